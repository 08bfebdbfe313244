import csv
from io import StringIO

from hypothesis import given
from hypothesis import strategies as st

from ghinho.spreadsheet import unescape, write_csv

cells = st.lists(st.text("=+-@'\";, \t\r\n01a", max_size=8), min_size=2, max_size=3)


def parse(data, separator=","):
    return list(csv.reader(StringIO(data.decode("utf-8-sig"), newline=""), delimiter=separator))


def test_what_is_written():
    data = write_csv(["=tên"], [["Mẫu", "079188004321", "123456789012", "1990-02-01", "42", "+84 9"]])
    assert data.startswith(b"\xef\xbb\xbf")
    assert parse(data) == [["'=tên"], ["Mẫu", "079188004321\t", "123456789012\t", "1990-02-01\t", "42", "'+84 9\t"]]


@given(cells, cells)
def test_no_cell_is_a_formula_whichever_separator_excel_expects(header, row):
    for separator in ",;":
        for parsed in parse(write_csv(header, [row]), separator):
            assert not any(cell.lstrip().startswith(tuple("=+-@")) for cell in parsed)


@given(cells)
def test_escaping_can_be_undone(row):
    assert [unescape(cell) for cell in parse(write_csv(row, []))[0]] == row
