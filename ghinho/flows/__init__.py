"""The bundled flows, and the Python that they name."""
