"""Company documents, in any supported format, as sections. Each parser is imported when first needed."""

from dataclasses import replace
from functools import cache
from pathlib import PurePath

from ghinho.errors import InvalidInput, because
from ghinho.language.files import Languages
from ghinho.readers import sheets
from ghinho.readers.contents import Contents
from ghinho.readers.decoding import decode
from ghinho.readers.faq import read_faq_or_tables
from ghinho.readers.fonts import OldFonts
from ghinho.readers.limits import MAX_BYTES, check_size
from ghinho.readers.office import refuse_old_or_encrypted
from ghinho.readers.plain import read_plain
from ghinho.records import Section

__all__ = ["MAX_BYTES", "SUFFIXES", "read_document"]

SUFFIXES = (".pdf", ".docx", ".html", ".htm", ".md", ".markdown", ".txt", *sheets.SUFFIXES)


def read_document(name: str, data: bytes, languages: Languages) -> Contents:
    """At least one section, in the format that the name's suffix tells. Raises `InvalidInput` otherwise."""
    suffix = PurePath(name).suffix.lower()
    if suffix in (".doc", ".xls"):
        raise because(
            InvalidInput(f"the old {suffix} format is not read; save the file as {suffix}x"), "file_old_format"
        )
    if suffix not in SUFFIXES:
        raise because(InvalidInput(f"this kind of file is not read; use one of {', '.join(SUFFIXES)}"), "file_kind")
    check_size(data)
    refuse_old_or_encrypted(data)
    if suffix in sheets.SUFFIXES:
        contents = _read_sheets(suffix, data, languages)
    else:
        contents = _in_unicode(_read(suffix, data, languages))
    if contents.sections:
        return contents
    raise because(InvalidInput("the file has no text: it is empty, or holds only pictures"), "file_no_text")


def _read_sheets(suffix: str, data: bytes, languages: Languages) -> Contents:
    """Old fonts are converted first, since a FAQ is known by its header's words."""
    found = sheets.read_sheets(data, suffix, languages, as_shown=True)
    fonts = OldFonts({cell for sheet in found for row in sheet.rows for cell in row.cells})
    convert = cache(fonts.convert)
    for row in (row for sheet in found for row in sheet.rows):
        row.cells[:] = map(convert, row.cells)
    contents = read_faq_or_tables([sheet._replace(name=convert(sheet.name)) for sheet in found], languages)
    return replace(contents, fonts=fonts.found, unconverted=fonts.left)


def _in_unicode(contents: Contents) -> Contents:
    fonts = OldFonts(text for each in contents.sections for text in (each.heading, each.text))
    sections = [Section(fonts.convert(each.heading), fonts.convert(each.text)) for each in contents.sections]
    titles = [each._replace(text=fonts.convert(each.text)) for each in contents.titles]
    headless = list(map(fonts.convert, contents.headless))
    return Contents([each for each in sections if each.text.strip()], titles, headless, fonts.found, fonts.left)


def _read(suffix: str, data: bytes, languages: Languages) -> Contents:
    if suffix == ".txt":
        return read_plain(decode(data, languages, old_fonts=True))
    if suffix == ".pdf":
        from ghinho.readers.pdf import read_pdf

        return read_pdf(data)
    if suffix == ".docx":
        from ghinho.readers.word import read_docx

        return read_docx(data)
    from ghinho.readers.markup import read_html, read_markdown

    return read_html(data, languages) if suffix in (".html", ".htm") else read_markdown(data, languages)
