"""What is in a file, before any flow has a say."""

import struct
import unicodedata
import zlib
from io import BytesIO

import pytest
from cards import ADDRESS, BIRTH, CAMERA, NAME, NUMBER, card_code, card_photo
from PIL import ExifTags, Image, ImageFile
from PIL.PngImagePlugin import PngInfo

from ghinho.attachments.cards import card_in
from ghinho.dialogue.wanting import Wanted
from ghinho.language import files
from ghinho.runtime.verdicts import Judge

CARD = {"name": NAME, "number": NUMBER, "birth": BIRTH, "address": ADDRESS}
PHOTO = card_photo()


def judged(data, **wanted):
    judge = Judge(Wanted(**wanted or {"card": "card", "lacks_card": True, "awaits_card": True}), files.load())
    verdict = judge.verdict(data)
    return verdict, judge.kept.get(verdict.file)


def saved(image, kind, **options):
    image.save(data := BytesIO(), kind, **options)
    return data.getvalue()


@pytest.mark.parametrize(
    "code",
    [
        card_code(),
        card_code() + "||||",  # the 2024 card
        card_code().replace("025123456", ""),
        card_code().replace(" ", "\xa0"),
        unicodedata.normalize("NFD", card_code()),
        f"\ufeff{card_code()}\r\n",
    ],
)
def test_a_cards_code_is_read(code):
    assert card_in(code.encode()) == CARD


def test_an_impossible_birth_date_leaves_the_rest():
    assert card_in(card_code(birth="1950-00-00").encode()).keys() == {"name", "number", "address"}


@pytest.mark.parametrize(
    "code",
    [
        b"7912345678|4e677579e1bb856e205468e1bb8b204c616e|15/01/1990|2|3132|79 - 001|01/01/2021|-|10/05/2021|$",
        b"00020101021238570010A00000072701270006970436011300110012345670208QRIBFTTA53037045802VN6304ABCD",
        card_code().rpartition("|")[0].encode(),
        card_code().encode("utf-16"),
    ],
)
def test_another_code_is_no_card(code):
    assert card_in(code) is None


@pytest.mark.parametrize("how", [{"side": 130}, {"angle": 97}, {"angle": 215}, {"blur": 1.4, "quality": 50}])
def test_a_small_turned_or_blurred_photo_is_read(how):
    assert judged(card_photo(**how))[0].card == CARD


@pytest.mark.parametrize(("kind", "mode"), [("PNG", "RGBA"), ("PNG", "P"), ("WEBP", "RGB"), ("JPEG", "CMYK")])
def test_other_formats_are_read(kind, mode):
    assert judged(saved(Image.open(BytesIO(PHOTO)).convert(mode), kind))[0].card == CARD


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
def test_only_upright_pixels_are_kept(kind):
    exif, text = Image.open(BytesIO(PHOTO)).getexif(), PngInfo()
    exif[ExifTags.Base.Orientation] = 6
    text.add_text("Comment", CAMERA)
    mark = CAMERA.encode()
    data = saved(Image.new("RGB", (40, 20)), kind, exif=exif, comment=mark, xmp=mark, icc_profile=mark, pnginfo=text)
    _, kept = judged(data + mark, staff=True)
    assert mark not in kept and Image.open(BytesIO(kept)).size == (20, 40) and not Image.open(BytesIO(kept)).getexif()


@pytest.mark.parametrize(
    ("data", "verdict"),
    [
        (PHOTO + bytes(10 * 2**20), "too_large"),
        (PHOTO[: len(PHOTO) // 2], "damaged"),
        (PHOTO[:20], "damaged"),
        (b"", "damaged"),
        (b"%PDF-1.7\n1 0 obj", "damaged"),
        (b"<html><script>alert(1)</script>%PDF-1.4 %%EOF", "wrong_type"),
        (b"<svg xmlns='http://www.w3.org/2000/svg'/>", "wrong_type"),
        (saved(Image.new("P", (9, 9)), "GIF"), "wrong_type"),
        (b"\0\0\0\x18ftypheic\0\0\0\0mif1heic", "heic"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_a_bad_file_is_refused(data, verdict):
    found, kept = judged(data, fields=("payslip",))
    assert (found.verdict, kept) == (verdict, None)


def test_a_bomb_is_refused_by_its_header(monkeypatch):
    png, jpeg = bytearray(saved(Image.new("1", (8, 8)), "PNG")), bytearray(saved(Image.new("L", (8, 8)), "JPEG"))
    png[16:24] = struct.pack(">II", 9000, 9000)
    png[29:33] = struct.pack(">I", zlib.crc32(png[12:29]))
    frame = jpeg.index(b"\xff\xc0") + 5
    jpeg[frame : frame + 4] = struct.pack(">HH", 60000, 60000)
    monkeypatch.setattr(ImageFile.ImageFile, "load", None)
    assert [judged(bytes(each))[0].verdict for each in (png, jpeg)] == ["too_large"] * 2
