"""PDF."""

from io import BytesIO

import pypdf

from ghinho.errors import InvalidInput
from ghinho.readers.office import parsing
from ghinho.readers.outline import Outline
from ghinho.readers.plain import unwrap
from ghinho.records import Section


def read_pdf(data: bytes) -> list[Section]:
    outline = Outline()
    with parsing("a PDF"):
        reader = pypdf.PdfReader(BytesIO(data))
        if reader.is_encrypted and not reader.decrypt(""):
            raise InvalidInput("the file is encrypted; save a copy without its password")
        for number, page in enumerate(reader.pages, 1):
            if text := page.extract_text().strip():
                outline.heading(1, f"page {number}")
                for line in unwrap([line.strip() for line in text.splitlines()]):
                    outline.line(line)
    return outline.sections()
