"""Finding the QR codes in a photo."""

from collections.abc import Iterator

import zxingcpp
from PIL import Image, ImageFilter, ImageOps

_QR = zxingcpp.BarcodeFormats(zxingcpp.BarcodeFormat.QRCode)
_LONGEST_ENLARGED = 4200


def qr_codes(photo: Image.Image) -> Iterator[bytes]:
    """Their raw bytes, since a guessed encoding garbles Vietnamese. Each further attempt is made only if asked for."""
    for attempt in _attempts(ImageOps.autocontrast(photo.convert("L"))):
        yield from (code.bytes for code in zxingcpp.read_barcodes(attempt, _QR))


def _attempts(grey: Image.Image) -> Iterator[Image.Image]:
    yield grey
    for scale in (1, 2, 3):
        if max(grey.size) * scale <= _LONGEST_ENLARGED:
            larger = grey.resize((grey.width * scale, grey.height * scale), Image.Resampling.BICUBIC)
            yield larger.filter(ImageFilter.UnsharpMask(2 * scale, 200, 0))
