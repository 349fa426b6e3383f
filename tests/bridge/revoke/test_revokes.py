import random

import pytest

from tests.support.dealing import bridge_deal, without_hands


def transfers(api, cards, **more):
    ruling = api.bridge(board=1, contract="4S", declarer="S", cards=cards.split(), **more)
    return [(each["seat"], each["transfer"], each["clauses"][1]) for each in ruling["findings"]]


@pytest.mark.parametrize(
    ("cards", "table", "expected"),
    [
        pytest.param(
            "H2 HA H3 D2  HK H4 H5 H6",
            13,
            [("S", 1, "64A2")],
            id="a trick won in dummy is not won by declarer",
        ),
        pytest.param(
            "H2 S2 H3 H4  H5 H6 HA H7", 10, [("N", 0, "64B3")], id="dummy's revoke moves nothing"
        ),
        pytest.param(
            "HA H2 D2 H3  HK H4 D3 H5  HQ H6 H7 H8",
            8,
            [("E", 1, "64A2"), ("E", 0, "64B2")],
            id="a repeat in the same suit is free",
        ),
        pytest.param(
            "HA H2 S2 H3  H4 H5 HK H6  DA D2 C2 D3  DK D4 D5 D6",
            6,
            [("E", 2, "64A1"), ("E", 1, "64A2")],
            id="two suits can cost three tricks",
        ),
        pytest.param(
            "H2 HA D2 H3  CA C2 C3 D3  HK H4 H5 H6  CK C4 C5 C6",
            12,
            [("E", 1, "64A2"), ("W", 0, "64A2")],
            id="no trick moves twice",
        ),
        pytest.param(
            "HA H2 S2 S3  H3 H4 H5 H6",
            9,
            [("E", 0, "64B7"), ("S", 0, "64B7")],
            id="both sides revoke",
        ),
    ],
)
def test_transfers(api, cards, table, expected):
    assert transfers(api, cards, declarer_tricks=table) == expected


def test_the_transfer_is_null_while_later_tricks_can_change_it(api):
    assert transfers(api, "HK HA D5 H5  H2 H7 HQ H6") == [("E", None, "64A2")]


def test_the_offenders_claim_establishes_it_and_the_opponents_claim_does_not(api):
    for claimer, established in (("W", True), ("S", False)):
        ruling = api.bridge(
            contract="4S",
            declarer="S",
            hands={"E": "32.7.AKQJT.AKQJT"},
            cards=["HK", "HA", "CT", "H5"],
            events=[{"type": "claim", "seat": claimer, "declarer_tricks": 9}],
        )
        assert ruling["findings"][0]["established"] is established
        assert (ruling["result"] is not None) is established


def test_a_legal_deal_is_never_accused(api):
    rng = random.Random(1)
    for _ in range(150):
        deal = bridge_deal(rng)
        cut = {"cards": deal.request["cards"][: rng.randrange(52)]}
        for request in (deal.request, without_hands(deal.request)):
            ruling = api.bridge(**request)
            assert (ruling["legal"], ruling["checked"]) == (True, "full")
            assert [trick["winner"] for trick in ruling["tricks"]] == deal.winners
            assert api.bridge(**request | cut)["legal"]


def law_64(deal, dummy):
    seat, trick, _ = deal.revoke
    side = "NS" if seat in "NS" else "EW"
    won = sum(winner in side for winner in deal.winners[trick - 1 :])
    if seat == dummy or trick == 12:
        return 0
    return min(won, 2 if deal.winners[trick - 1] == seat else 1)


def test_a_planted_revoke_is_always_found_with_or_without_hands(api):
    rng = random.Random(2)
    deals = [bridge_deal(rng, revoke_from=rng.randint(1, 12)) for _ in range(400)]
    planted = [deal for deal in deals if deal.revoke]
    assert any(deal.revoke[1] == 12 for deal in planted)
    for deal in planted:
        for request in (deal.request, without_hands(deal.request)):
            ruling = api.bridge(**request)
            (revoke,) = ruling["findings"]
            dummy = "SWNE"["NESW".index(ruling["contract"]["declarer"])]
            assert (revoke["seat"], revoke["trick"], revoke["card"]) == deal.revoke
            assert revoke["transfer"] == law_64(deal, dummy)


@pytest.mark.parametrize(
    ("trick", "cards", "clause"),
    [
        pytest.param([], ["SA", "H7", "H2"], "44A", id="on lead"),
        pytest.param(["HK"], ["H7", "H2"], "44C", id="following suit"),
        pytest.param(["DK", "S2"], ["SA", "H7", "H2"], "44D", id="void"),
    ],
)
def test_legal_cards(api, trick, cards, clause):
    body = {"strain": "S", "hand": ["H2", "SA", "H7"], "trick": trick}
    answer = api.post("/v1/bridge/legal-cards", body)
    assert (answer["cards"], answer["clauses"]) == (cards, [clause])
