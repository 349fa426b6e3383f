"""What holds under every preset, on seeded random deals and games."""

import random
from contextlib import suppress

import pytest

from arbitre.belote import coinche
from arbitre.belote.events import FAULTS
from arbitre.core.fold import Impossible, record, replay
from arbitre.messages import render_json
from arbitre.rulebooks.values import BadRules
from arbitre.schemas.belote.coinche import COINCHE
from arbitre.schemas.games import shipped_rulebooks
from tests.belote.tables import PRESETS, acts, event, fault, random_deal, read_deal, result, sheet
from tests.support.dealing import SEATS

EVERY_PRESET = pytest.mark.parametrize("preset", PRESETS)
OPTIONS = coinche.GAME.rules.options()


def side_of(seat):
    return "NS" if seat in "NS" else "EW"


@EVERY_PRESET
def test_a_deal_adds_up_and_scores_the_same_by_cards_and_by_result(api, preset):
    rng = random.Random(7)
    for _ in range(100):
        deal, winners = random_deal(rng, preset)
        ruling = api.coinche(**deal)
        scored, takers = ruling["result"], side_of(deal["declarer"])
        assert ruling["legal"]
        assert [trick["winner"] for trick in ruling["tricks"]] == winners
        assert sum(scored["points"].values()) == 162
        for side, points in scored["score"].items():
            assert sum(each["points"] for each in scored["items"] if each["side"] == side) == points
        belotes = [
            side_of(seat)
            for suit in "SHDC"
            for seat, hand in deal["hands"].items()
            if ruling["contract"]["strain"] in (suit, "AT") and {suit + "K", suit + "Q"} <= {*hand}
        ]
        tricks = sum(side_of(winner) == takers for winner in winners)
        line = result(deal["contract"], deal["declarer"], scored["points"][takers])
        state = sheet(api, line | {"declarer_tricks": tricks, "belote": belotes}, rules=preset)
        assert state["totals"] == scored["score"]
        setup = {name: deal[name] for name in ("dealer", "hands", "contract", "declarer")}
        begun = event("deal", **setup), *acts("card", " ".join(deal["cards"][: rng.randrange(32)]))
        finished = sheet(api, *begun, line | {"declarer_tricks": tricks}, rules=preset)
        assert finished["totals"] == scored["score"]


def illegal_cards(deal):
    def legal_before(place):
        return read_deal(deal | {"cards": deal["cards"][:place]}).ruling()["next"]["cards"]

    return [card for place, card in enumerate(deal["cards"]) if card not in legal_before(place)]


@pytest.mark.parametrize("rise", OPTIONS["rise_over_partner_ruff"].choices)
@EVERY_PRESET
def test_a_renonce_is_found_exactly_when_a_card_was_not_among_the_legal_ones(preset, rise):
    rng, house_rules = random.Random(8), {"rise_over_partner_ruff": rise}
    for number in range(60):
        deal, _ = random_deal(rng, preset, house_rules, revoke_from=number % 2)
        found = [each["card"] for each in read_deal(deal).ruling()["findings"]]
        # Asking for the legal cards before every card is slow, so one deal in five gets it.
        if number % 10 < 2:
            assert found == illegal_cards(deal)
        else:
            assert len(found) <= number % 2
        unseen = deal | {"hands": None, "cards": deal["cards"][: rng.randrange(33)]}
        assert {each["card"] for each in read_deal(unseen).ruling()["findings"]} <= {*found}


def random_game(rng, preset):
    events = []
    for _ in range(2):
        deal, _ = random_deal(rng, preset, revoke_from=rng.choice([None, 3]))
        setup = {name: deal[name] for name in ("dealer", "hands", "contract", "declarer")}
        events += [event("deal", **setup), *acts("card", " ".join(deal["cards"]))]
        events.insert(-rng.randrange(1, 30), fault("table_talk", rng.choice(SEATS)))
        events += [fault(rng.choice(FAULTS), "N"), result("80S", "E", rng.randrange(20, 140))]
    return events


@EVERY_PRESET
def test_undo_restores_the_earlier_state(api, preset):
    rng = random.Random(9)
    events, rules = random_game(rng, preset), {"rules": preset, "house_rules": {"target": 9000}}
    for cut in range(0, len(events), 2):
        undone = min(rng.randint(1, 5), len(events) - cut)
        after = sheet(api, *events[: cut + undone], *[event("undo")] * undone, **rules)
        assert after | {"seq": cut} == sheet(api, *events[:cut], **rules)


def rough_deal(rng):
    """Any preset and house rules, with all that a table can do to a record."""
    house_rules = {
        name: rng.choice(OPTIONS[name].choices)
        for name in ("caught_at_once", "late_misdeal", "late_fault", "annonces", "belote")
    }
    deal, _ = random_deal(rng, rng.choice(PRESETS), house_rules, rng.choice([None, 1, 4]))
    holder = {card: seat for seat, hand in deal["hands"].items() for card in hand}
    named = rng.random() < 0.7
    events = [
        event("card", holder[card] if named else None, card=card) for card in deal.pop("cards")
    ]
    for _ in range(rng.randrange(5)):
        place, seat = rng.randrange(32), rng.choice(SEATS)
        noise = rng.choice(
            [
                [event("attention")],
                [fault(rng.choice(FAULTS), seat)],
                [event("belote", seat)],
                [event("annonce", seat, cards="SA SK SQ")],
                [events[rng.randrange(place, 32)]],
                [events[rng.randrange(place, 32)], event("attention")],
                [events[rng.randrange(place, 32)], fault("renonce", seat)],
            ]
        )
        events[place:place] = noise
    return deal | {"events": events} | ({"hands": None} if rng.random() < 0.5 else {})


def test_the_fast_path_and_judging_between_events_change_nothing():
    rng, finished = random.Random(10), 0
    for _ in range(300):
        deal = read_deal(rough_deal(rng))
        slow, taken = deal.game.table(deal.rules, deal.setup), []
        with suppress(Impossible):
            for each in deal.events:
                slow.step(each)
                taken.append(each)
                ruling = slow.judge()
        fast = deal.game.table(deal.rules, deal.setup)
        record(fast, taken)
        assert fast.judge() == ruling
        assert render_json(ruling, "fr") != render_json(ruling, "en") or not ruling["findings"]
        finished += ruling["phase"] == "complete"
    assert finished > 100


def other_readings(rules):
    for name, reading in rules.readings.items():
        for value in OPTIONS[name].choices or (reading["value"] + 10,):
            with suppress(BadRules):
                yield name, shipped_rulebooks().resolve(coinche.GAME, rules.id, {name: value})


def verdict(rules, facts):
    scored = COINCHE.score(rules, facts)
    return scored["made"], scored["score"]


@EVERY_PRESET
def test_a_score_lists_every_assumed_option_that_would_change_it(preset):
    rng, rules = random.Random(11), shipped_rulebooks().resolve(coinche.GAME, preset)
    others = list(other_readings(rules))
    for _ in range(150):
        facts = {
            "contract": rng.choice(["80H", "100H", "100HX", "120HXX", "capotH"]),
            "declarer": "N",
            "belote": rng.choice([(), "NS", "EW"]),
            "annonces": rng.choice([{}, {}, {"NS": 20}, {"EW": 50}]),
            "late_faults": rng.choice([(), (), ["NS"], ["EW"]]),
            **rng.choice(
                [{"declarer_points": rng.randrange(60, 130)}] * 3
                + [{"declarer_tricks": 0}, {"declarer_tricks": 8}]
            ),
        }
        listed = {each["code"] for each in COINCHE.score(rules, facts)["assumptions"]}
        ours = verdict(rules, facts)
        deciding = {name for name, other in others if verdict(other, facts) != ours}
        assert deciding <= listed, facts


@EVERY_PRESET
def test_an_auction_lists_every_assumed_option_that_would_change_it(preset):
    rng, rules = random.Random(12), shipped_rulebooks().resolve(coinche.GAME, preset)
    others = list(other_readings(rules))
    words = [
        *["P"] * 9,
        "X",
        "W:X",
        "XX",
        "80H",
        "80S",
        "90H",
        "170D",
        "90NT",
        "capotS",
        "generaleH",
    ]

    def outcome(rules, deal):
        ruling = replay(deal.game, rules, deal.setup, deal.events)
        found = [(each["code"], each["seat"]) for each in ruling["findings"]]
        listed = {each["code"] for each in ruling["assumptions"]}
        return (ruling["phase"], ruling["contract"], ruling["next"], found), listed

    for _ in range(25):
        calls = rng.choices(words, k=rng.randrange(12))
        deal = read_deal({"dealer": "W", "calls": calls})
        ours, listed = outcome(rules, deal)
        assert {name for name, other in others if outcome(other, deal)[0] != ours} <= listed, calls
