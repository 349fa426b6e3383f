"""colver is an independent engine, and plays the contrée rules."""

import random

import colver

from tests.belote.tables import read_deal
from tests.support.dealing import SEATS, shuffled_hands

CARDS = [suit + rank for suit in "SHDC" for rank in "789JQKTA"]
ITS_WAY = {"undertrump": False, "rise_over_partner_ruff": "never"}


def test_legal_cards_and_trick_points_equal_colvers(api):
    rng = random.Random(5)
    for _ in range(100):
        hands, dealer, suit = shuffled_hands(rng, "789JQKTA"), rng.randrange(4), rng.randrange(4)
        dealt = [[CARDS.index(card) for card in hands[seat]] for seat in SEATS]
        engine = colver.Env.deal_with_hands(dealer, dealt)
        for action in (1 + suit, 0, 0, 0):
            engine.step(action)
        deal = {
            "house_rules": ITS_WAY,
            "dealer": SEATS[dealer],
            "hands": hands,
            "contract": f"80{'SHDC'[suit]}",
            "declarer": SEATS[(dealer + 1) % 4],
            "cards": [],
        }
        for _ in range(32):
            theirs = engine.legal_actions()
            ours = read_deal(deal).ruling()["next"]["cards"]
            assert set(ours) == {CARDS[each] for each in theirs}
            engine.step(action := rng.choice(theirs))
            deal["cards"].append(CARDS[action])
        ruling = api.coinche(**deal)
        # colver counts the last trick of a capot as 100.
        north_south, east_west = (min(points, 162) for points in engine.get_points())
        assert ruling["legal"]
        assert ruling["result"]["points"] == {"NS": north_south, "EW": east_west}


ITS_SCORING = {
    "failed_contract": 162,
    "surcoinche_multiplier": 3,
    "coinched_made": "bid_multiplied",
    "coinched_failure": "bid_multiplied",
    "coinched_sweep": "sweep_points",
    "capot": 250,
    "capot_scoring": "as_a_bid",
    "rounding": "none",
    "after_coinche": "three_passes",
    "sans_atout_tout_atout": "never",
}
LEVELS = [*range(80, 170, 10)]
CALLS = [
    "pass",
    *(f"{level}{suit}" for level in (*LEVELS, "capot") for suit in "SHDC"),
    "X",
    "XX",
]


def test_auctions_and_scores_equal_colvers(api):
    rng, seen = random.Random(6), set()
    for number in range(600):
        hands, dealer = shuffled_hands(rng, "789JQKTA"), rng.randrange(4)
        if number % 4 == 0:  # Random hands hardly ever take every trick.
            best, rest = [card for card in CARDS if card[0] == "S"], CARDS[8:]
            rng.shuffle(rest)
            hands = dict(zip(SEATS, (best, rest[:8], rest[8:16], rest[16:]), strict=True))
        dealt = [[CARDS.index(card) for card in hands[seat]] for seat in SEATS]
        engine, calls, cards = colver.Env.deal_with_hands(dealer, dealt), [], []
        while not engine.is_terminal():
            legal = engine.legal_actions()
            if engine.phase() == 0:
                wanted = [0, 0, 0, 0, 41, 42, rng.choice([1, 1, 5, 37]), rng.randint(1, 12)]
                action = rng.choice([each for each in wanted if each in legal])
                calls.append(CALLS[action])
            else:
                cards.append(CARDS[action := rng.choice(legal)])
            engine.step(action)
        deal = {"dealer": SEATS[dealer], "hands": hands, "calls": calls, "cards": cards}
        ruling = api.coinche(rules="ffb-contree-2016", house_rules=ITS_SCORING, **deal)
        score = ruling["result"]["score"]
        assert ruling["legal"], deal
        assert [score["NS"], score["EW"]] == list(engine.rewards()), deal
        seen |= {item["code"] for item in ruling["result"]["items"]}
    assert seen >= {"belote", "capot_bonus", "whole_pack", "failed_bid", "coinche", "surcoinche"}
