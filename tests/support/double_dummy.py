"""Two oracles for equity: endplay, and a plain search that needs no library."""

import random
from functools import cache

import pytest

from tests.support.dealing import BRIDGE_RANKS, SEATS, bridge_deal


def deals_with_a_revoke(count, first, last, seed=1):
    """Deals played out, each with one revoke from trick ``first`` to trick ``last``."""
    rng, deals = random.Random(seed), []
    while len(deals) < count:
        deal = bridge_deal(rng, rng.randint(first, last))
        if deal.revoke and deal.revoke[1] <= last:
            deals.append(deal)
    return deals


def figures(deal, solve):
    """Declarer's total just before and just after the revoke."""
    place = deal.request["cards"].index(deal.revoke[2])
    return [_total(deal, played, solve) for played in (place, place + 1)]


def _total(deal, played, solve):
    hands, cards = deal.request["hands"], deal.request["cards"]
    holder = {card: SEATS.index(seat) for seat, hand in hands.items() for card in hand}
    strain = next(call for call in deal.request["calls"] if call != "pass")[1:]
    defenders, done = holder[cards[0]] % 2, played // 4
    left = tuple(frozenset(hands[seat]).difference(cards[: done * 4]) for seat in SEATS)
    north_south = solve(left, strain, holder[cards[done * 4]], tuple(cards[done * 4 : played]))
    north_south += sum(winner in "NS" for winner in deal.winners[:done])
    return north_south if defenders else 13 - north_south


def by_endplay(hands, strain, leader, trick):
    """North-South's tricks. The hands are as they were before the cards of ``trick``."""
    pytest.importorskip("endplay")
    from endplay.dds import solve_board
    from endplay.types import Deal, Denom, Player

    deal = Deal(first=Player(leader), trump=Denom.find(strain))
    for seat, hand in enumerate(hands):
        deal[Player(seat)].extend(hand)
    for card in trick:
        deal.play(card)
    best = max(tricks for _, tricks in solve_board(deal))
    return len(hands[0]) - best if (leader + len(trick)) % 2 else best


@cache
def by_search(hands, strain, leader, trick):
    if len(trick) == 4:
        power = [(c[0] == strain, c[0] == trick[0][0], BRIDGE_RANKS.index(c[1])) for c in trick]
        winner = (leader + power.index(max(power))) % 4
        left = tuple(hand.difference(trick) for hand in hands)
        return (winner % 2 == 0) + (by_search(left, strain, winner, ()) if left[0] else 0)
    turn = (leader + len(trick)) % 4
    legal = [card for card in hands[turn] if trick and card[0] == trick[0][0]] or hands[turn]
    totals = [by_search(hands, strain, leader, (*trick, card)) for card in legal]
    return min(totals) if turn % 2 else max(totals)
