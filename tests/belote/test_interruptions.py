"""What an early lead, a renonce or a misdeal does to the clock and to a result."""

import pytest

from tests.belote.shorthand import charged, log
from tests.belote.tables import pair, sheet

OVERBID = "N:80H@0 E:pass@5 S:pass@10 N:HJ@15 W:90D@50 N:pass@60 E:pass@70 S:pass@80 W:pass@90"
CLOSED = "80H pass pass pass pass"
DEAL = {"type": "deal", "dealer": "W"}


@pytest.mark.parametrize(
    ("text", "slow"),
    [
        (f"{OVERBID} E:H7@95", False),
        (f"{OVERBID} E:H7@151", True),
        ("N:80H@0 E:X@5 N:HJ@6 S:XX@14 E:H7@68", False),
        (f"{CLOSED} N:HJ@0 S:HQ@5 !@50 E:H8@100", False),
        (f"{CLOSED} N:HJ@0 E:pass@50 E:H8@100", True),
    ],
)
def test_the_minute_runs_from_when_a_player_could_play(api, text, slow):
    """IV.5."""
    found = charged(api.coinche(dealer="W", events=log(text)))
    assert [each for each in found if "slow_play" in each] == ["E slow_play"] * slow


def test_a_result_may_give_a_surcoinche_over_an_early_lead(api):
    """I.7, II.4."""
    state = sheet(api, DEAL, *log("80H E:X@0 N:HJ@2 =80HXX/N/120"))
    assert pair(state["totals"]) == (320, 0)
    assert "contract_as_entered" in [each["code"] for each in state["deals"][0]["assumptions"]]


@pytest.mark.parametrize("text", ["N:HJ@11 =80HXX/N/120", "N:HJ@2 =90H/N/120", "N:HJ@2 =80H/N/120"])
def test_a_result_gives_nothing_that_a_coinche_has_ruled_out(api, text):
    api.post("/v1/coinche/sheet", {"events": [DEAL, *log(f"80H E:X@0 {text}")]}, 422)


def test_a_result_after_a_misdeal_is_said_to_be_the_new_deals(api):
    state = sheet(api, DEAL, *log(f"{CLOSED} HJ #misdeal =100H/W/120"))
    assert pair(state["totals"]) == (0, 100)
    assert "reading_taken" in [each["code"] for each in state["deals"][-1]["assumptions"]]
