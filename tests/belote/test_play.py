import random

import pytest

from tests.support.client import codes
from tests.support.dealing import coinche_deal, without_hands


@pytest.mark.parametrize(
    ("strain", "trick", "hand", "legal", "reading"),
    [
        pytest.param("H", "DJ HT H7", "DT SA H8", "DT", None, id="follow despite a ruff"),
        pytest.param("H", "DJ", "C7 HA", "HA", None, id="ruff"),
        pytest.param("H", "DJ HT", "C7 H8 HA", "HA", None, id="overtrump"),
        pytest.param("H", "CT H9", "HT S7", "HT", "undertrump", id="undertrump"),
        pytest.param("H", "DJ DA D8", "H8 C7", "H8 C7", None, id="partner is winning"),
        pytest.param("H", "H9 H7", "HJ H8", "HJ", None, id="rise over partner's trump lead"),
        pytest.param(
            "H", "SA HT SK", "HJ H7 D7", "HJ D7", "rise_over_partner_ruff", id="partner's ruff"
        ),
        pytest.param("H", "SA H7 SK", "H9 D7", "H9 D7", None, id="partner's ruff forces none"),
        pytest.param("S", "HA S7", "SJ DA C7", "SJ", None, id="partner led but is not winning"),
        pytest.param("S", "S7 SA", "SJ S8", "SJ", None, id="rise on a trump lead"),
        pytest.param("AT", "SA", "S9 SK HJ", "S9", None, id="rise in every suit at tout atout"),
        pytest.param("NT", "SK", "SA S7 HJ", "SA S7", None, id="no duty to rise at sans atout"),
    ],
)
def test_legal_cards(api, strain, trick, hand, legal, reading):
    body = {"strain": strain, "trick": trick.split(), "hand": hand.split()}
    answer = api.post("/v1/coinche/legal-cards", body)
    assert answer["cards"] == legal.split()
    assert codes(answer["assumptions"]) == ([reading] if reading else [])


def test_a_legal_deal_is_never_accused(api):
    rng = random.Random(3)
    for _ in range(200):
        deal = coinche_deal(rng)
        cut = {"cards": deal.request["cards"][: rng.randrange(32)]}
        for request in (deal.request, without_hands(deal.request)):
            ruling = api.coinche(**request)
            assert ruling["legal"]
            assert [trick["winner"] for trick in ruling["tricks"]] == deal.winners
            assert api.coinche(**request | cut)["legal"]


def test_a_planted_renonce_is_always_found_and_its_side_scores_nothing(api):
    rng = random.Random(4)
    deals = [coinche_deal(rng, revoke_from=rng.randint(1, 7)) for _ in range(1000)]
    duties = set()
    for deal in (deal for deal in deals if deal.revoke):
        for request in (deal.request, without_hands(deal.request)):
            ruling = api.coinche(**request)
            (renonce,) = ruling["findings"]
            assert (renonce["seat"], renonce["trick"], renonce["card"]) == deal.revoke
            assert renonce["card"] not in renonce["legal_cards"]
            assert ruling["result"]["score"]["NS" if renonce["seat"] in "NS" else "EW"] == 0
            duties.add(renonce["duty"])
    assert duties == {"follow_suit", "ruff", "overtrump", "undertrump"}


def test_a_later_card_proves_a_renonce_in_an_unfinished_deal(api):
    cards = ["SA", "D7", "S8", "S9", "SK", "ST"]
    ruling = api.coinche(dealer="W", contract="80H", declarer="N", cards=cards)
    (renonce,) = ruling["findings"]
    assert (renonce["seat"], renonce["duty"], renonce["legal_cards"]) == ("E", "follow_suit", None)
    assert ruling["checked"] == "partial"


def test_a_card_out_of_turn_is_recorded(api):
    ruling = api.coinche(dealer="W", contract="80H", declarer="N", cards=["SA", "S:S7"])
    assert [(each["code"], each["seat"]) for each in ruling["findings"]] == [("out_of_turn", "S")]
    assert ruling["next"]["seat"] == "E"


@pytest.mark.parametrize(
    ("strain", "cards", "winner"),
    [
        pytest.param("S", "CJ DK DA HA", "N", id="a discard never wins"),
        pytest.param("NT", "S9 ST HA SJ", "E", id="the plain order at sans atout"),
        pytest.param("AT", "HK DJ S9 HQ", "N", id="no ruff at tout atout"),
        pytest.param("AT", "HA H9 DJ HT", "E", id="the trump order at tout atout"),
        pytest.param("C", "HA HK DK C7", "W", id="the lowest trump beats an ace"),
    ],
)
def test_who_wins_a_trick(api, strain, cards, winner):
    ruling = api.coinche(dealer="W", contract=f"capot{strain}", declarer="N", cards=cards)
    assert ruling["tricks"][0]["winner"] == winner


@pytest.mark.parametrize(
    ("strain", "option", "choice", "points"),
    [
        # North-South take every trick but the first, which is the four jacks or the four aces.
        pytest.param("NT", "sans_atout_values", "ace_19", 162 - 76, id="sans atout, ace 19"),
        pytest.param(
            "NT", "sans_atout_values", "scaled", round(76 * 152 / 120) + 10, id="sans atout, scaled"
        ),
        pytest.param("AT", "tout_atout_values", "jack_13", 162 - 52, id="tout atout, jack 13"),
        pytest.param("AT", "tout_atout_values", "jack_14", 162 - 56, id="tout atout, jack 14"),
        pytest.param(
            "AT",
            "tout_atout_values",
            "scaled",
            round(168 * 152 / 248) + 10,
            id="tout atout, scaled",
        ),
        pytest.param(
            "AT",
            "tout_atout_values",
            "scaled_with_last_trick",
            round(178 * 162 / 258),
            id="tout atout, last trick scaled too",
        ),
    ],
)
def test_card_values_without_a_trump_suit(api, strain, option, choice, points):
    top = "A" if strain == "NT" else "J"
    first = [f"E:D{top}", f"S:C{top}", f"W:H{top}", f"N:S{top}"]
    rest = [
        f"{seat}:{suit}{rank}"
        for rank in "AKQJT987".replace(top, "")
        for seat, suit in zip("NESW", "SDCH", strict=True)
    ]
    deal = {"dealer": "N", "contract": f"capot{strain}", "declarer": "N", "cards": first + rest}
    assert api.coinche(**deal, house_rules={option: choice})["result"]["points"]["NS"] == points
