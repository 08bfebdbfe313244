"""The demo's tool, over an invented order table."""

import csv
from pathlib import Path

from langchain_core.tools import tool

_FOUND = {"vi": "đơn #{number} ({items_vi}) {status_vi}", "en": "order #{number} ({items_en}) {status_en}"}
_NOT_FOUND = {"vi": "không có đơn #{number}", "en": "there is no order #{number}"}


@tool
def order_status(number: str, language: str) -> str:
    """What an order holds, and where it is."""
    language = language if language in _FOUND else "en"
    with Path(__file__).with_suffix(".csv").open(encoding="utf-8") as table:
        order = next((row for row in csv.DictReader(table) if row["number"] == number), None)
    return _FOUND[language].format(**order) if order else _NOT_FOUND[language].format(number=number)
