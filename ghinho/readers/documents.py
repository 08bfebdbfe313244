"""Company documents, in any supported format, as sections. Each parser is imported when first needed."""

from pathlib import PurePath

from ghinho.errors import InvalidInput
from ghinho.language.files import Languages
from ghinho.readers import sheets
from ghinho.readers.contents import Contents
from ghinho.readers.decoding import decode
from ghinho.readers.faq import read_faq_or_tables
from ghinho.readers.limits import MAX_BYTES, check_size
from ghinho.readers.office import refuse_old_or_encrypted
from ghinho.readers.plain import read_plain

__all__ = ["MAX_BYTES", "SUFFIXES", "read_document"]

SUFFIXES = (".pdf", ".docx", ".html", ".htm", ".md", ".markdown", ".txt", *sheets.SUFFIXES)


def read_document(name: str, data: bytes, languages: Languages) -> Contents:
    """At least one section, in the format that the name's suffix tells. Raises `InvalidInput` otherwise."""
    suffix = PurePath(name).suffix.lower()
    if suffix in (".doc", ".xls"):
        raise InvalidInput(f"the old {suffix} format is not read; save the file as {suffix}x")
    if suffix not in SUFFIXES:
        raise InvalidInput(f"this kind of file is not read; use one of {', '.join(SUFFIXES)}")
    check_size(data)
    refuse_old_or_encrypted(data)
    if (contents := _read(suffix, data, languages)).sections:
        return contents
    raise InvalidInput("the file has no text: it is empty, or holds only pictures")


def _read(suffix: str, data: bytes, languages: Languages) -> Contents:
    if suffix == ".txt":
        return read_plain(decode(data, languages))
    if suffix in sheets.SUFFIXES:
        return read_faq_or_tables(sheets.read_sheets(data, suffix, languages, as_shown=True), languages)
    if suffix == ".pdf":
        from ghinho.readers.pdf import read_pdf

        return read_pdf(data)
    if suffix == ".docx":
        from ghinho.readers.word import read_docx

        return read_docx(data)
    from ghinho.readers.markup import read_html, read_markdown

    return read_html(data, languages) if suffix in (".html", ".htm") else read_markdown(data, languages)
