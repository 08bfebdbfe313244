"""The routes under /desk/, which the console alone calls. They are no part of the public API."""
