"""The zip archive inside a DOCX or XLSX file, checked before a parser sees it."""

import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO

from ghinho.errors import InvalidInput, because
from ghinho.readers.limits import MEGABYTE, Budget

MAX_XML_BYTES = 100 * MEGABYTE
MAX_PARTS = 10_000
_MAX_RATIO = 300  # real XML shrinks 5 to 100 times, and padding 1,000 times
_COMPOUND_FILE = b"\xd0\xcf\x11\xe0"  # Office 97-2003, and the wrapper of an encrypted file


def refuse_old_or_encrypted(data: bytes) -> None:
    if not data.startswith(_COMPOUND_FILE):
        return
    if "EncryptedPackage".encode("utf-16-le") in data:
        raise because(InvalidInput("the file is encrypted; save a copy without its password"), "file_encrypted")
    raise because(
        InvalidInput("the file is in the old Office 97-2003 format; save it as .docx or .xlsx"), "file_old_format"
    )


@contextmanager
def parsing(kind: str) -> Iterator[None]:
    """Turn whatever a parser raises on a damaged file into a refusal."""
    try:
        yield
    except InvalidInput:
        raise
    except Exception as error:  # third-party parsers raise anything on damaged input
        raise because(InvalidInput(f"the file is corrupt, or is not {kind}"), "file_corrupt") from error


def unpack(data: bytes, max_tags: int) -> BytesIO:
    """An uncompressed copy of the archive with only its XML filled in.

    The parsers read a part whole, which inflates all of it even when its declared size is small.
    In a copy, every size is true.
    """
    refuse_old_or_encrypted(data)
    copy, tags = BytesIO(), Budget(max_tags, "XML tags")
    with zipfile.ZipFile(BytesIO(data)) as archive, zipfile.ZipFile(copy, "w") as checked:
        parts = {part.filename: part for part in archive.infolist()}
        xml = {name: part for name, part in parts.items() if name.lower().endswith((".xml", ".rels"))}
        size = sum(part.file_size for part in xml.values())
        if len(parts) > MAX_PARTS or size > min(MAX_XML_BYTES, max(5 * MEGABYTE, _MAX_RATIO * len(data))):
            unpacked = f"the file unpacks to {size // MEGABYTE:,} MB in {len(parts):,} parts"
            raise because(InvalidInput(f"{unpacked}: it is too large, or a zip bomb"), "file_too_long")
        for name, part in parts.items():
            content = _read_xml(archive, part) if name in xml else b""
            tags.spend(content.count(b"<"))
            checked.writestr(name, content)
    return copy


def _read_xml(archive: zipfile.ZipFile, part: zipfile.ZipInfo) -> bytes:
    if part.flag_bits & 1:
        raise because(InvalidInput("the file is encrypted; save a copy without its password"), "file_encrypted")
    if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise because(
            InvalidInput("the file uses a compression that Office does not write; save it again"), "file_corrupt"
        )
    with archive.open(part) as stream:
        content = stream.read(part.file_size + 1)
    if b"<!DOCTYPE" in content.replace(b"\0", b""):  # in UTF-16 too
        raise because(
            InvalidInput("the file declares XML entities, which Office never writes; save it again"), "file_corrupt"
        )
    return content
