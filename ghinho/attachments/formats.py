"""Telling a file's format by its content. Its name says nothing."""

from typing import Literal

from ghinho.limits import MAX_FILE_BYTES

Format = Literal["jpeg", "png", "webp", "pdf"]
Fault = Literal["too_large", "wrong_type", "heic", "damaged"]
_HEIF_BRANDS = (b"heic", b"heix", b"heim", b"heis", b"hevc", b"mif1", b"msf1", b"avif")
_PDF_TAIL = 4096  # bytes, within which a whole PDF has its end mark


class Refused(Exception):
    def __init__(self, fault: Fault) -> None:
        self.fault = fault


def format_of(data: bytes) -> Format:
    """Raises Refused."""
    if len(data) > MAX_FILE_BYTES:
        raise Refused("too_large")
    if data.startswith(b"\xff\xd8\xff"):
        return "jpeg"
    if data.startswith(b"\x89PNG\r\n\x1a\n"):
        return "png"
    if data.startswith(b"RIFF") and data[8:12] == b"WEBP":
        return "webp"
    if data[:64].removeprefix(b"\xef\xbb\xbf").lstrip().startswith(b"%PDF-"):
        if b"%%EOF" not in data.rstrip(b"\0")[-_PDF_TAIL:]:
            raise Refused("damaged")
        return "pdf"
    if data[4:8] == b"ftyp" and data[8:12] in _HEIF_BRANDS:
        raise Refused("heic")
    raise Refused("wrong_type" if data else "damaged")
