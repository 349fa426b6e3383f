"""Deals and games for the coinche tests."""

from functools import partial

import pytest

from arbitre.belote import coinche
from arbitre.belote.play.duties import legal_cards
from arbitre.schemas.belote.coinche import COINCHE
from arbitre.schemas.deals import DealReader
from arbitre.schemas.games import shipped_rulebooks
from tests.support.dealing import SEATS, play_out, shuffled_hands

PRESETS = [book.rules.id for book in shipped_rulebooks().of_game("coinche")]
FFB, CONTREE = "ffb-coinche-2015", "ffb-contree-2016"
read_deal = partial(DealReader(COINCHE), rulebooks=shipped_rulebooks())

# West deals, and North leads against North's hearts.
HANDS = {
    "N": "SA SK SQ HJ H9 HA DA CA",
    "E": "ST S9 H8 D7 D8 D9 C7 C8",
    "S": "SJ S8 HK HQ HT DT DK CT",
    "W": "S7 H7 DJ DQ C9 CJ CQ CK",
}
# Legal under every preset. East's ten of spades takes the seventh trick (19 points) and West's
# king of clubs the last (27), so North-South have 116. South holds the belote.
WHOLE = (
    "HJ H8 HQ H7  H9 D7 HK C9  HA D8 HT CJ  SA S9 S8 S7 "
    "DA D9 DK DJ  CA C7 CT CQ  SK ST SJ DQ  C8 DT CK SQ"
)
with_and_without_hands = pytest.mark.parametrize("hands", [HANDS, None], ids=["hands", "no hands"])


def event(kind, seat=None, **fields):
    return {"type": kind, **({"seat": seat} if seat else {}), **fields}


def fault(kind, seat=None):
    return event("fault", seat, fault=kind)


def acts(kind, text):
    """Calls or cards as events. An exclamation mark is someone pointing a renonce out."""
    return [
        event("attention") if each == "!" else {"type": kind, kind: each} for each in text.split()
    ]


def result(contract, declarer, points, **more):
    return event("result", contract=contract, declarer=declarer, declarer_points=points, **more)


def new_deal(**more):
    return event("deal", dealer="W", hands=HANDS, contract="80H", declarer="N", **more)


def played(api, cards, *more, hands=HANDS, **fields):
    deal = {"dealer": "W", "hands": hands, "contract": "80H", "declarer": "N"}
    return api.coinche(**deal | fields, events=[*acts("card", cards), *more])


def sheet(api, *events, **rules):
    return api.post("/v1/coinche/sheet", {"events": list(events), **rules})


def score(api, contract, **fields):
    """North is the taker, so a score reads takers then defence."""
    return api.post("/v1/coinche/score", {"contract": contract, "declarer": "N", **fields})


def pair(by_side):
    return by_side["NS"], by_side["EW"]


def random_deal(rng, preset, house_rules=None, revoke_from=None):
    """A request for a whole deal, and the winner of each trick."""
    rules = shipped_rulebooks().resolve(coinche.GAME, preset, house_rules)
    special = rules.auction.sans_atout_tout_atout.value
    level = rng.choice([80, 80, 90, 100, 120, "capot"])
    any_strain = special == "always" or (special, level) == ("capot_only", "capot")
    strain = rng.choice([*"SHDC", *(["NT", "AT"] if any_strain else [])])
    closed = level == "capot" and rules.auction.capot_ends_auction.value
    doubling = "" if closed else rng.choice(["", "", "X", "XX"])

    def legal(hand, trick):
        cards = legal_cards(rules, strain, set(hand), trick)["cards"]
        assert cards, "a legal card always exists"
        return cards

    def strength(card, led):
        order = "78QKTA9J" if strain in (card[0], "AT") else "789JQKTA"
        return card[0] == strain, card[0] == led, order.index(card[1])

    hands, dealer = shuffled_hands(rng, "789TJQKA"), rng.randrange(4)
    cards, winners, _ = play_out(rng, hands, SEATS[(dealer + 1) % 4], legal, strength, revoke_from)
    request = {
        "rules": preset,
        "house_rules": house_rules or {},
        "dealer": SEATS[dealer],
        "hands": hands,
        "contract": f"{level}{strain}{doubling}",
        "declarer": rng.choice(SEATS),
        "cards": cards,
    }
    return request, winners
