"""Small files, built in memory."""

import unicodedata
import zipfile
import zlib
from io import BytesIO

import openpyxl
import pytest

from ghinho.errors import InvalidInput
from ghinho.language.files import load
from ghinho.readers.documents import read_document


def read(name, content):
    data = content.encode() if isinstance(content, str) else content
    return [(section.heading, section.text) for section in read_document(name, data, load()).sections]


def refusal(name, content):
    with pytest.raises(InvalidInput) as caught:
        read(name, content)
    return str(caught.value)


def windows_1258(text):
    """Windows writes a tone as a separate mark after its vowel."""
    out = ""
    for letter in text:
        parts = unicodedata.normalize("NFD", letter)
        tone = "".join(part for part in parts if part in "\u0300\u0301\u0303\u0309\u0323")
        out += unicodedata.normalize("NFC", parts.replace(tone, "")) + tone
    return out.encode("cp1258")


ENCODINGS = {
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16-be without a mark": lambda text: text.encode("utf-16-be"),
    "utf-32": lambda text: text.encode("utf-32"),
    "nfd": lambda text: unicodedata.normalize("NFD", text).encode(),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "windows-1258": windows_1258,
}


def saved(document):
    out = BytesIO()
    document.save(out)
    return out.getvalue()


def workbook(rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    return book


def rezipped(data, part, change):
    out = BytesIO()
    with zipfile.ZipFile(BytesIO(data)) as old, zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as new:
        for name in old.namelist():
            new.writestr(name, change(old.read(name)) if name == part else old.read(name))
    return out.getvalue()


def put(x, y, text):
    return f"BT /F 10 Tf {x} {y} Td ({text}) Tj ET\n"


def pdf(*pages, page_keys="", trailer=""):
    """Each page is its drawing commands, or those already deflated. Letters are Courier, 6 points wide."""
    kids = " ".join(f"{4 + 2 * index} 0 R" for index in range(len(pages)))
    objects = [
        b"<</Type/Catalog/Pages 2 0 R>>",
        f"<</Type/Pages/Count {len(pages)}/Kids[{kids}]>>".encode(),
        b"<</Type/Font/Subtype/Type1/BaseFont/Courier/Encoding/WinAnsiEncoding>>",
    ]
    for page in pages:
        stream = page if isinstance(page, bytes) else zlib.compress(page.encode("cp1252"))
        keys = f"/MediaBox[0 0 600 800]/Resources<</Font<</F 3 0 R>>>>/Contents {len(objects) + 2} 0 R{page_keys}"
        objects.append(f"<</Type/Page/Parent 2 0 R{keys}>>".encode())
        objects.append(b"<</Filter/FlateDecode/Length %d>>stream\n%s\nendstream" % (len(stream), stream))
    out, table = b"%PDF-1.4\n", "0000000000 65535 f \n"
    for number, body in enumerate(objects, 1):
        table += f"{len(out):010} 00000 n \n"
        out += b"%d 0 obj\n%s\nendobj\n" % (number, body)
    size = len(objects) + 1
    end = f"xref\n0 {size}\n{table}trailer\n<</Root 1 0 R/Size {size}{trailer}>>\nstartxref\n{len(out)}\n%%EOF"
    return out + end.encode()
