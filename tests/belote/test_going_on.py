"""A table that goes on from an illegal call, or from a card shown during the auction."""

import pytest

from tests.belote.shorthand import charged, log


@pytest.mark.parametrize(
    ("text", "contract", "fault"),
    [
        ("N:90H S:80S W:P N:P E:P S:P N:HJ", "90H", "S out_of_turn"),
        ("N:90H S:80S E:P W:P N:P N:HJ", "90H", "S out_of_turn"),
        ("N:90H E:80S S:P W:P N:P N:HJ", "90H", "E insufficient_bid"),
        ("N:90H E:80S S:100H W:P", "100H", "E insufficient_bid"),
        ("N:90H E:P S:X W:P N:P N:HJ", "90H", "S inadmissible_double"),
        ("N:90H E:80S S:P W:P N:P E:P N:SA E:S9 S:SJ W:S7 S:CT", "80S", "E insufficient_bid"),
        ("N:SA N:80H E:P S:P W:P N:P N:HJ", "80H", "N auction_not_closed"),
        ("N:HJ ! N:80H E:P S:P W:P N:P E:H8", "80H", "N auction_not_closed"),
        ("N:P E:D7 ! E:80H", "80H", "E auction_not_closed"),
    ],
)
def test_only_the_player_who_erred_is_named(api, text, contract, fault):
    ruling = api.coinche(dealer="W", events=log(text))
    assert (ruling["contract"]["code"], charged(ruling)) == (contract, [fault])


@pytest.mark.parametrize(
    ("text", "fault"),
    [("N:S E:pass S:H", "N inadmissible_bid"), ("N:SA N:pass E:pass S:H", "N auction_not_closed")],
)
def test_classic_belote_goes_on_alike(api, text, fault):
    ruling = api.post("/v1/belote/deal", {"dealer": "W", "turned": "HK", "events": log(text)})
    assert (ruling["contract"]["declarer"], charged(ruling)) == ("S", [fault])


def test_nobody_is_named_for_a_bare_card_shown_before_any_bid(api):
    ruling = api.coinche(dealer="W", events=log("N:P D7 E:P"))
    assert (ruling["findings"], ruling["next"]["by"]) == ([], "director")
