"""Seeded deals and games, checked against players and an engine that share no code with ours."""

import random
from functools import partial

import pytest
from belote import game as belote_cli

from arbitre.schemas.belote.classic import BELOTE
from arbitre.schemas.deals import DealReader
from arbitre.schemas.games import shipped_rulebooks
from tests.belote.classic.tables import CONCOURS, PASS_OUT, sheet, standing, took
from tests.live.tables import events_of
from tests.support.dealing import SEATS, belote_deal, without_hands

read_deal = partial(DealReader(BELOTE), rulebooks=shipped_rulebooks())
PRESETS = ["ffb-belote-2016", CONCOURS]


def our_card(card):
    return card.suit.name[0] + card.rank.value.replace("10", "T")


def test_legal_cards_equal_belote_clis():
    """It is an oracle for this alone: it leaves the belote out when it compares the sides."""
    rng = random.Random(7)
    for _ in range(100):
        state = belote_cli.start_round(belote_cli.new_game(), rng)
        turned, waits = state.up_card, rng.randrange(4)
        for bid in (*[None] * waits, turned.suit):
            state = belote_cli.place_bid(state, bid)
        # Its seats are numbered in the order of play, as ours are listed.
        deal = {
            "dealer": SEATS[state.dealer.value],
            "hands": {
                seat: [*map(our_card, hand)] for seat, hand in zip(SEATS, state.hands, strict=True)
            },
            "turned": our_card(turned),
            "calls": ["pass"] * waits + [our_card(turned)[0]],
            "cards": [],
        }
        for _ in range(32):
            theirs, ours = (
                belote_cli.legal_cards(state, state.turn),
                read_deal(deal).ruling()["next"],
            )
            assert (ours["seat"], set(ours["cards"])) == (
                SEATS[state.turn.value],
                set(map(our_card, theirs)),
            )
            state = belote_cli.play_card(state, card := rng.choice(theirs))
            deal["cards"].append(our_card(card))


@pytest.mark.parametrize("preset", PRESETS)
def test_a_planted_renonce_is_always_found_and_a_legal_deal_never_accused(preset):
    rng, planted = random.Random(8), 0
    for number in range(400):
        request, winners, revoke = belote_deal(rng, rng.randint(1, 7) if number % 2 else None)
        planted += bool(revoke)
        for deal in (request, without_hands(request)):
            ruling = read_deal(deal | {"rules": preset}).ruling()
            found = [(each["seat"], each["trick"], each["card"]) for each in ruling["findings"]]
            assert found == ([revoke] if revoke else [])
            assert [trick["winner"] for trick in ruling["tricks"]] == winners
        part = without_hands(request) | {"cards": request["cards"][: rng.randrange(32)]}
        assert revoke or read_deal(part).ruling()["legal"]
    assert planted > 150


def random_deal(rng):
    """The events of one deal, and the points that it holds."""
    kind = rng.randrange(8)
    if kind == 0:
        return [PASS_OUT], 0
    if kind == 1:
        request, winners, _ = belote_deal(rng)
        honours = {request["calls"][-1] + rank for rank in "KQ"}
        belote = any(honours <= set(hand) for hand in request["hands"].values())
        capot = set(winners) <= set("NS") or set(winners) <= set("EW")
        return events_of(request), 162 + 20 * belote + 90 * capot
    belote = rng.choice([[], ["NS"], ["EW"]])
    if kind == 2:
        capot = took(rng.choice(SEATS), declarer_tricks=rng.choice([0, 8]), belote=belote)
        return [capot], 252 + 20 * len(belote)
    points = rng.choice([71, 81, 91, rng.randrange(20, 143)])
    return [took(rng.choice(SEATS), points, belote=belote)], 162 + 20 * len(belote)


@pytest.mark.parametrize("seed", range(30))
def test_totals_and_held_points_add_up_to_all_that_was_dealt(api, seed):
    rng = random.Random(seed)
    options = BELOTE.game.rules.options()
    open_points = [name for name in options if "litige" in name or name.endswith("tie")]
    house_rules = {name: rng.choice(options[name].choices) for name in open_points}
    rules = {"rules": rng.choice(PRESETS), "house_rules": house_rules if seed % 2 else {}}
    events, dealt = [], 0
    for _ in range(14):
        more, points = random_deal(rng)
        events, dealt = events + more, dealt + points
        state = sheet(api, *events, **rules)
        assert sum(standing(state)) == dealt
        if state["finished"]:
            break
