"""While a deal is open, nothing that a spectator gets depends on a concealed card."""

import random
import re

import pytest

from tests.live.tables import UNDO, Table, events_of
from tests.support.client import codes
from tests.support.dealing import DEALERS, bridge_deal, without_hands

ATTENTION = {"type": "attention"}


def seen(table):
    """All that the spectator's token can get, less the game's id."""
    stream = table.api.client.get(f"{table.path}/stream", headers=table.spectator)
    chunks = iter(stream.response)
    streamed = next(chunks) + next(chunks)
    stream.close()
    texts = [table.get(suffix, table.spectator).text for suffix in ("", "?lang=fr", "/events")]
    return re.sub(
        r"\d{4}-[\d-]+T[\d:]+Z", "", " ".join([*texts, streamed.decode()]).replace(table.id, "")
    )


def cards_in(text):
    return set(re.findall(r'"([SHDC][AKQJT2-9])"', text))


def with_a_revoke(deal, seed):
    rng = random.Random(seed)
    while not (played := deal(rng, 2)).revoke or played.revoke[1] > 4:
        pass
    return played


def reshuffled(rng, hands, played):
    """The same cards played by the same seats, and the rest dealt again."""
    rest = [card for hand in hands.values() for card in hand if card not in played]
    rng.shuffle(rest)
    return {
        seat: [card if card in played else rest.pop() for card in hand]
        for seat, hand in hands.items()
    }


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize(("game", "deal"), DEALERS.items())
def test_other_hands_would_look_just_the_same(api, game, deal, seed):
    request, _, (_, _, revoke) = with_a_revoke(deal, seed)
    played = request["cards"][: request["cards"].index(revoke) + 1 + 2 * seed]
    request = request | {"cards": played}
    twin = request | {"hands": reshuffled(random.Random(seed), request["hands"], played)}
    blind = without_hands(request)
    tables = [Table(api, game) for _ in range(3)]
    states = [
        table.add(*events_of(each))
        for table, each in zip(tables, (request, twin, blind), strict=True)
    ]
    assert "revoke" in codes(states[0]["current"]["findings"])
    assert seen(tables[0]) == seen(tables[1]) == seen(tables[2])
    assert cards_in(seen(tables[0])) == set(played)


@pytest.mark.parametrize(("game", "deal"), DEALERS.items())
def test_a_revoke_shows_once_the_deal_ends_and_hides_if_it_is_reopened(api, game, deal):
    request = with_a_revoke(deal, 1).request
    table = Table(api, game)
    finished = table.add(*events_of(request), {"type": "deal"})
    assert table.get(headers=table.spectator).json["deals"] == finished["deals"]
    assert "revoke" in codes(finished["deals"][0]["findings"])
    table.add(*[UNDO] * 9)
    assert "revoke" not in seen(table)
    assert cards_in(seen(table)) == set(request["cards"][:-8])


@pytest.mark.parametrize("later", [0, 8], ids=["at once", "too late"])
@pytest.mark.parametrize(("game", "deal"), DEALERS.items())
def test_a_revoke_shows_once_it_is_pointed_out(api, game, deal, later):
    request, _, (seat, _, revoke) = with_a_revoke(deal, 2)
    played = request["cards"][: request["cards"].index(revoke) + 1 + later]
    table = Table(api, game)
    table.add(*events_of(request | {"cards": played}), ATTENTION)
    (finding,) = table.get(headers=table.spectator).json["current"]["findings"]
    assert (finding["code"], finding["seat"], finding["card"]) == ("revoke", seat, revoke)
    assert cards_in(seen(table)) == set(played)


def test_a_claim_that_waits_on_an_unnoticed_revoke_does_not_give_it_away(api):
    cards = [{"type": "card", "card": card} for card in ("HK", "H2", "S3")]
    play = [*cards, {"type": "claim", "seat": "S", "declarer_tricks": 10}]
    views, open_deals = [], []
    for east in ("432.43.5432.5432", "65432..5432.5432"):
        table = Table(api)
        deal = {"type": "deal", "contract": "4S", "declarer": "S", "hands": {"E": east}}
        open_deals.append(table.add(deal, *play)["current"] is not None)
        views.append(seen(table))
    assert (open_deals, views[0]) == ([True, False], views[1])


def test_an_undone_deal_stays_hidden(api):
    request = bridge_deal(random.Random(3)).request
    table = Table(api)
    table.add(events_of(request)[0], UNDO)
    assert table.log(table.spectator) == [{"type": "deal"}, UNDO]
    assert cards_in(seen(table)) == set()
    assert len(cards_in(table.get("/events").text)) == 52


def test_what_is_declared_at_coinche_gives_no_card_away(api):
    hands = {
        seat: [suit + rank for rank in "AKQJT987"]
        for seat, suit in zip("NESW", "SHDC", strict=True)
    }
    true, false = ["SA", "SK", "SQ"], ["HA", "HK", "HQ"]
    views = []
    for cards in (true, false):
        table = Table(api, "coinche", house_rules={"annonces": True})
        deal = {"type": "deal", "dealer": "N", "hands": hands, "contract": "80S", "declarer": "N"}
        state = table.add(deal, {"type": "annonce", "seat": "N", "cards": cards})
        views.append(seen(table))
    assert codes(state["current"]["findings"]) == ["false_annonce"]
    assert (views[0], cards_in(views[0])) == (views[1], set())


def test_a_belote_that_was_not_called_does_not_name_its_holder(api):
    table = Table(api, "coinche", rules="ffb-coinche-2015")
    deal = {"type": "deal", "contract": "80S", "declarer": "N"}
    table.add(deal, {"type": "belote", "seat": "S", "said": "nothing"})
    assert table.log(table.spectator)[-1] == {"type": "belote"}
