"""A sheet exported as CSV."""

import csv
import io

import pytest

from tests.core.sheets import (
    COUNTED,
    DOWN,
    LITIGE,
    award,
    typed,
)
from tests.live.tables import Table, strike


@pytest.mark.parametrize(
    ("lang", "separator", "contract"), [("en", ",", "100 in hearts"), ("fr", ";", "100 à cœur")]
)
def test_the_spreadsheet(api, lang, separator, contract):
    table = Table(api, "coinche", teams={"NS": "=1+1", "EW": "Zoé;@x,-y"}, players={"N": "+33"})
    table.add(COUNTED, award("EW", -80, note='\t=cmd|"a"'), DOWN, strike(3), typed(10, 20))
    response = table.get(f"?lang={lang}", table.spectator | {"Accept": "text/csv"})
    assert response.data.startswith(b"\xef\xbb\xbf")
    text = response.data.decode("utf-8-sig")
    rows = list(csv.reader(io.StringIO(text), delimiter=separator))
    assert rows[1][5] == contract
    assert [row[7:11] for row in rows[1:]] == [
        ["100", "0", "100", "0"],
        ["0", "-80", "100", "-80"],
        ["10", "20", "110", "-60"],
    ]
    for delimiter in ",;\t":  # Even when it is opened in the wrong language.
        for row in csv.reader(io.StringIO(text), delimiter=delimiter):
            cells = (cell.strip(' "') for cell in row)
            assert not [c for c in cells if c.startswith(tuple("=+-@")) and not c[1].isdigit()]
    assert rows[1][4] == "'+33"


def test_the_export_counts_held_points_that_go_back_at_the_end(api):
    body = {"events": [LITIGE, {"type": "end"}]}
    text = api.client.post("/v1/belote/sheet", json=body, headers={"Accept": "text/csv"}).text
    *_, details, ns, ew, total_ns, total_ew, _ = [*csv.reader(io.StringIO(text))][-1]
    assert (ns, ew, total_ns, total_ew) == ("81", "0", "81", "81")
    assert "81 held points go back" in details
