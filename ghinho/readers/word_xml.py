"""Reading settings from Word's XML."""

from typing import Any

from docx.oxml.ns import qn

Element = Any  # lxml's, which has no type stubs
W = qn("w:p").removesuffix("p")


def value(element: Element, path: str) -> str | None:
    """The setting at a path such as "pPr/pStyle": None when it is absent, and "1" when it is just switched on."""
    found = None if element is None else element.find(W + path.replace("/", "/" + W))
    return None if found is None else str(found.get(W + "val", "1"))


def is_on(element: Element, path: str) -> bool:
    return value(element, path) in ("1", "true", "on")
