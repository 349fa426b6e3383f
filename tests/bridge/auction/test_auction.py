import pytest

from tests.support.client import codes


def auction(api, calls):
    return api.post("/v1/bridge/auction", {"dealer": "N", "calls": calls.split()})


@pytest.mark.parametrize(
    ("calls", "contract", "declarer"),
    [
        pytest.param("1S P 4S P P P", "4S", "N", id="first to name the strain declares"),
        pytest.param("1H 2H P 4H P P P", "4H", "E", id="an opponent's bid does not count"),
        pytest.param("P P P 1NT X XX P P P", "1NTXX", "W", id="redoubled"),
        pytest.param("1S X 2S P P P", "2S", "N", id="a bid wipes out a double"),
        pytest.param("1S P P X P P P", "1SX", "N", id="doubled in the pass-out seat"),
    ],
)
def test_contract_and_declarer(api, calls, contract, declarer):
    ruling = auction(api, calls)
    assert (ruling["legal"], ruling["phase"]) == (True, "play")
    assert (ruling["contract"]["code"], ruling["contract"]["declarer"]) == (contract, declarer)


def test_four_passes_end_the_board(api):
    ruling = auction(api, "P P P P")
    assert (ruling["phase"], ruling["contract"], ruling["next"]) == ("complete", None, None)
    assert ruling["result"]["score"] == {"NS": 0, "EW": 0}


def test_next_lists_the_legal_calls(api):
    assert auction(api, "7H")["next"] == {
        "seat": "E",
        "calls": ["pass", "X", "7S", "7NT"],
        "cards": [],
    }
    assert auction(api, "7NT X")["next"]["calls"] == ["pass", "XX"]
    assert auction(api, "7NT P")["next"]["calls"] == ["pass"]


@pytest.mark.parametrize(
    ("calls", "code", "seat"),
    [
        pytest.param("1S 1H", "insufficient_bid", "E", id="a lower bid"),
        pytest.param("1S 1S", "insufficient_bid", "E", id="the same bid"),
        pytest.param("X", "inadmissible_double", "N", id="double with no bid"),
        pytest.param("1S P X", "inadmissible_double", "S", id="double of partner's bid"),
        pytest.param("1S X P X", "inadmissible_double", "W", id="second double"),
        pytest.param("1S XX", "inadmissible_redouble", "E", id="redouble with no double"),
        pytest.param("7NT 8C", "inadmissible_bid", "E", id="bid of eight"),
        pytest.param("S:1H", "out_of_turn", "S", id="opening at partner's turn"),
        pytest.param("1S P P P N:2S", "call_after_auction", "N", id="bid after the final pass"),
    ],
)
def test_an_illegal_call_is_recorded(api, calls, code, seat):
    ruling = auction(api, calls)
    assert not ruling["legal"]
    assert [(each["code"], each["seat"]) for each in ruling["findings"]] == [(code, seat)]


def test_after_an_accepted_insufficient_bid_the_auction_may_go_down(api):
    ruling = auction(api, "2S 1H 1S P P P")
    assert codes(ruling["findings"]) == ["insufficient_bid"]
    assert ruling["contract"]["code"] == "1S"


def test_a_missing_dealer_is_a_listed_assumption(api):
    ruling = api.post("/v1/bridge/auction", {"calls": ["E:1S"]})
    assert (ruling["legal"], codes(ruling["assumptions"])) == (True, ["dealer"])
