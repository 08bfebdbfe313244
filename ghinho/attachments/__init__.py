"""What is in a customer's file: its type, a copy without metadata, and an ID card's QR code. Nothing here stores.

Pillow and zxing-cpp belong to the `server` extra, so `photos` and `codes` are imported only when a file is read.
"""

from importlib import import_module

from ghinho.errors import missing_extra


def require() -> None:
    try:
        import_module("ghinho.attachments.photos")
        import_module("ghinho.attachments.codes")
    except ImportError as error:
        raise missing_extra("Reading attachments", "server") from error
