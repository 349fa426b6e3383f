"""True answers give the ruling that the full record does."""

from random import Random

import pytest

from tests.belote.disputes.asking import RULEBOOKS, interviewed
from tests.simulator.coinche.table import PLAIN_POINTS, TRUMP_POINTS
from tests.simulator.stories import faults_of, story

PACK = [suit + rank for suit in "SHDC" for rank in PLAIN_POINTS]


def turn_in_words(trump, hand, trick):
    """The answers to `must_play`, and the trumps that would win the trick."""
    led = trick[0][0]

    def strength(card):
        order = list(TRUMP_POINTS if card[0] == trump else PLAIN_POINTS)
        return card[0] == trump, card[0] == led, order.index(card[1])

    best, suits = max(trick, key=strength), {card[0] for card in hand}
    higher = {card for card in hand if card[0] == trump and strength(card) > strength(best)}
    winner = "partner" if trick[-2:-1] == [best] else "opponent"
    return {
        "led": "trumps" if led == trump else "plain_suit",
        "holds": "suit_led" if led in suits else "trumps" if trump in suits else "neither",
        "winning": winner + "_ruffed" * (best[0] != led),
        "can_beat": bool(higher),
        "only_trumps": suits == {trump},
    }, higher


def mistake_with(card, trump, hand, trick):
    led = trick[0][0]
    if card[0] != led and any(each[0] == led for each in hand):
        return "did_not_follow"
    return "did_not_rise" if card[0] == trump else "did_not_ruff"


@pytest.mark.parametrize(
    ("game", "rules", "house"),
    [
        *((*each, {}) for each in RULEBOOKS),
        (
            "coinche",
            "pagat",
            {
                "rise_over_partner_ruff": "only_trumps_left",
                "rise_over_partner_on_trump_lead": False,
            },
        ),
    ],
)
def test_the_duty_in_words_allows_the_cards_that_the_hand_does(api, game, rules, house):
    rng, table, seen = Random(1), {"rules": rules, "house_rules": house}, set()
    for _ in range(3000):
        cards = rng.sample(PACK, 7)
        hand, trick = cards[: rng.randint(1, 4)], cards[4 : rng.randint(5, 7)]
        truth, higher = turn_in_words("D", hand, trick)
        if str(truth) in seen:
            continue
        seen.add(str(truth))
        ruling, _ = interviewed(game, table | {"situation": "must_play"}, truth)
        trumps = {card for card in hand if card[0] == "D"}
        allowed = {
            "follow_suit": {card for card in hand if card[0] == trick[0][0]},
            "ruff": trumps,
            "undertrump": trumps,
            "overtrump": higher
            | (set(hand) - trumps if "may discard" in ruling["message"] else set()),
        }.get(ruling["outcome"]["duty"], set(hand))
        position = table | {"strain": "D", "hand": hand, "trick": trick}
        assert allowed == set(api.post(f"/v1/{game}/legal-cards", position)["cards"]), position
    assert len(seen) > 25


SLIP = {"situation": "bid_slip"}
MISDEAL = {"situation": "misdeal", "mistake": "cards"}
OUT_OF_TURN = {"situation": "renonce", "mistake": "out_of_turn"}
ANSWERS = {
    "wrong_cutter": MISDEAL | {"mistake": "cutter"},
    "insufficient_bid": SLIP | {"mistake": "insufficient"},
    "sans_atout_below_capot": SLIP | {"mistake": "sans_atout"},
    "bid_out_of_turn": SLIP | {"mistake": "out_of_turn"},
    "coinche_of_partner": SLIP | {"mistake": "coinched_partner"},
    "bid_withdrawn": SLIP | {"mistake": "regretted", "next_spoke": False},
    "call_after_the_auction": SLIP | {"mistake": "after_auction"},
    "late_surcoinche": {
        "situation": "late_coinche",
        "call": "surcoinche",
        "since": "nothing",
        "over_time": True,
    },
    "misdeal_before_the_lead": MISDEAL | {"found": "in_time"},
    "misdeal_during_the_play": MISDEAL | {"found": "during_play"},
    "misdeal_after_the_play": MISDEAL | {"found": "after_play"},
    "illegal_card_caught": {"situation": "renonce", "seen_at_once": True},
    "illegal_card_found_late": {"situation": "renonce", "seen_at_once": False},
    "out_of_turn_caught": OUT_OF_TURN | {"seen_at_once": True},
    "second_card_caught": OUT_OF_TURN | {"seen_at_once": True},
    "wrong_lead_played_to": OUT_OF_TURN | {"seen_at_once": False},
    "table_talk": {"situation": "table_talk", "remark": "about_cards"},
    "signalling": {"situation": "table_talk", "remark": "signal"},
    "belote_called": {"situation": "belote", "announced": True},
    "slow_play": {"situation": "slow_play", "waiting_for": "card", "over_time": True},
}


def true_answers(told, planted):
    truth = ANSWERS[planted.kind] | {"seat": planted.seat}
    if planted.kind.startswith("illegal_card"):
        tricks, seat = told.truth.tricks[planted.trick - 1 :], planted.seat
        hand, trump = [trick[seat] for trick in tricks], told.truth.contract.rstrip("X")[-1]
        before = list(tricks[0].values())[: list(tricks[0]).index(seat)]
        truth |= turn_in_words(trump, hand, before)[0]
        truth["mistake"] = mistake_with(planted.facts["card"], trump, hand, before)
    return truth


@pytest.mark.parametrize("kind", ANSWERS)
def test_a_planted_fault_gets_the_sanction_that_its_record_gets(api, kind):
    kinds = [fault.__name__ for fault in faults_of("coinche")]
    for turn in range(6):
        told = story("coinche", 2 * turn * len(kinds) + kinds.index(kind))
        (planted,), earlier = told.planted, turn % 3
        ladders = ("bid_slip", "misdeal", "renonce", "table_talk", "slow_play")
        # The simulated table withdraws a slip, which it may do only once.
        earlier *= kind != "bid_withdrawn"
        events = [{"type": "fault", "fault": each, "seat": planted.seat} for each in ladders]
        events = [*events * earlier, {"type": "deal", **told.setup, "hands": told.hands}]
        state = api.client.post("/v1/coinche/sheet", json={"events": events + told.events}).json
        lines = [
            each for each in state["faults"][5 * earlier :] if each["fault"] != "irregular_deal"
        ]
        truth = true_answers(told, planted) | {"earlier_faults": earlier}
        outcome = (ruling := interviewed("coinche", {}, truth)[0])["outcome"]
        points = {side: outcome.get(f"points_{side}", 0) for side in ("NS", "EW")}
        ruled = [(outcome["fault"], outcome["sanction"], points)] if ruling["events"] else []
        assert ruled == [(each["fault"], each["sanction"], each["points"]) for each in lines]
        assert all(set(each["clauses"]) <= set(ruling["clauses"]) for each in lines), truth
