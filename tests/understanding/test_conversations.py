from pathlib import Path

import pytest
import yaml

from ghinho.fields import Field
from ghinho.language.files import load
from ghinho.understanding import Situation, understand

CASES = yaml.safe_load(Path(__file__).with_name("conversations.yaml").read_bytes())
FIELDS = (Field("customer", "name"), Field("cccd", "cccd"), Field("address", "address"), Field("tax", "tax_code"))


def on_file_after(turns, prompted=False):
    """Each reply asks for the first field that is neither known nor put off."""
    known, deferred, recent = {}, set(), ()
    for text in turns:
        asked = next((field.name for field in FIELDS if field.name not in {*known, *deferred}), None)
        reading = understand(text, Situation(FIELDS, known, asked, prompted, recent), load())
        known, deferred, prompted = {**known, **reading.values}, deferred | reading.deferred, True
        recent = (*reading.values, *reading.refused, *recent)[:3]
    return known


@pytest.mark.parametrize("case", CASES["conversations"])
def test_what_is_on_file_at_the_end(case):
    assert on_file_after(case["turns"]) == case["expect"]


@pytest.mark.parametrize(("reply", "name"), CASES["names"].items())
def test_replies_to_a_request_for_a_name(reply, name):
    assert on_file_after([reply], prompted=True).get("customer") == name
