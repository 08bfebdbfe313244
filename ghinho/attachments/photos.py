"""Decoding a photo within bounds, and encoding its pixels alone."""

from io import BytesIO

from PIL import Image, ImageOps
from PIL.JpegImagePlugin import JpegImageFile
from PIL.PngImagePlugin import PngImageFile
from PIL.WebPImagePlugin import WebPImageFile

from ghinho.attachments.formats import Refused

LONGEST_SIDE = 4096  # of what is read and kept
# Each format's decoder, and the most pixels that it is given. A JPEG is decoded at a fraction of its size.
_DECODERS = {
    "jpeg": (JpegImageFile, 65_000_000),
    "png": (PngImageFile, 25_000_000),
    "webp": (WebPImageFile, 25_000_000),
}


def decode(data: bytes, kind: str) -> Image.Image:
    """Upright, in RGB and with no metadata. Raises Refused, for a bomb on reading its header."""
    decoder, most_pixels = _DECODERS[kind]
    try:
        image: Image.Image = decoder(BytesIO(data))
        if image.width * image.height > most_pixels:
            raise Refused("too_large")
        image.thumbnail((LONGEST_SIDE, LONGEST_SIDE), reducing_gap=1)
        image.load()
        image = _on_white(_upright(image))
    except Refused:
        raise
    except Exception as error:  # Pillow's decoders raise many kinds for a broken file
        raise Refused("damaged") from error
    image.info.clear()
    return image


def encode(image: Image.Image) -> bytes:
    image.save(encoded := BytesIO(), "JPEG", quality=90)
    return encoded.getvalue()


def _upright(image: Image.Image) -> Image.Image:
    try:
        return ImageOps.exif_transpose(image)
    except Exception:  # noqa: BLE001 - broken EXIF is no reason to refuse the pixels
        return image


def _on_white(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):  # 16 bits of grey, which `convert` would clip
        image = image.point(lambda level: level / 256).convert("L")
    if not image.has_transparency_data:
        return image.convert("RGB")
    paper, image = Image.new("RGB", image.size, "white"), image.convert("RGBA")
    paper.paste(image, mask=image)
    return paper
