"""Readers for one game's cards, calls and hands, in one notation."""

import re
from collections.abc import Callable, Mapping
from functools import partial
from operator import itemgetter
from typing import Any, TypeVar

from arbitre.core.cards import Card
from arbitre.core.events import Call, Play
from arbitre.core.seats import SEATS, Seat
from arbitre.notation.calls import (
    call_table,
    read_call,
    read_contract,
    read_contract_or_level,
    read_strain,
)
from arbitre.notation.cards import card_table, read_card
from arbitre.notation.hands import checked_hands, read_dotted_hand, read_pbn_deal
from arbitre.notation.seats import read_seat, split_actor
from arbitre.notation.text import Unreadable
from arbitre.schemas.fields import Reader, keyed, listed

T = TypeVar("T")

# The longest legal bridge auction has 319 calls; the rest is room for irregular ones.
MAX_CALLS = 500
MAX_CARDS = 100

_SEPARATORS = re.compile(r"[\s,;]+")


def _single(tidy: Mapping[str, T], read: Reader[T]) -> Reader[T]:
    """Tidy input costs a single look-up."""
    return lambda value: tidy[value] if isinstance(value, str) and value in tidy else read(value)


def _sequence(tidy: Mapping[str, T], read: Reader[T], maximum: int) -> Reader[list[T]]:
    """A list, or one string of them. Tidy input costs a single look-up an item."""
    read_each = listed(_single(tidy, read), maximum)

    def read_sequence(value: object) -> list[T]:
        if isinstance(value, str):
            value = [word for word in _SEPARATORS.split(value) if word]
        if isinstance(value, list) and 1 < len(value) <= maximum:
            try:
                return list(itemgetter(*value)(tidy))
            except (KeyError, TypeError):
                pass
        return read_each(value)

    return read_sequence


def _with_seats(tidy: Mapping[str, str], act: Callable[[Seat | None, str], T]) -> dict[str, T]:
    """Events are immutable, so each spelling can stand for one that is built in advance."""
    seats: dict[str, Seat | None] = {"": None} | {f"{seat}:": seat for seat in SEATS}
    acts = {(seat, code): act(seat, code) for seat in seats.values() for code in tidy.values()}
    return {
        prefix + text: acts[seat, code]
        for prefix, seat in seats.items()
        for text, code in tidy.items()
        if text.isascii()
    }


def _four_canonical_hands(value: Any, pack: frozenset[Card]) -> dict[Seat, list[Card]] | None:
    """What programs nearly always send, recognised without reading it card by card."""
    try:
        north, east, south, west = value["N"], value["E"], value["S"], value["W"]
        cards = north + east + south + west
        even = len(north) == len(east) == len(south) == len(west)
        whole = even and len(cards) == len(pack) and pack == set(cards)
    except (KeyError, TypeError):
        return None
    return value if whole and len(value) == len(SEATS) else None


class NotationParsers:
    def __init__(self, game: str, pack: frozenset[Card], notation: str) -> None:
        self.pack = pack
        self._notation = notation
        cards, calls = card_table(pack, notation), call_table(game, notation)
        self.card = _single(cards, partial(read_card, pack=pack, notation=notation))
        self.call: Reader[str] = partial(read_call, game=game, notation=notation)
        self.contract: Reader[str] = partial(read_contract, game=game, notation=notation)
        self.contract_or_level: Reader[str] = partial(
            read_contract_or_level, game=game, notation=notation
        )
        self.strain: Reader[str] = partial(read_strain, game=game, notation=notation)
        self.cards = _sequence(cards, self.card, MAX_CARDS)
        plays = _with_seats(cards, lambda seat, card: Play(seat=seat, card=card))
        self.plays = _sequence(plays, self.play, MAX_CARDS)
        spoken = _with_seats(calls, lambda seat, call: Call(seat=seat, call=call))
        self.calls = _sequence(spoken, self.spoken_call, MAX_CALLS)
        self._by_seat = keyed(read_seat, self.hand)

    def play(self, value: object) -> Play:
        seat, card = split_actor(value)
        return Play(seat=seat, card=self.card(card))

    def spoken_call(self, value: object) -> Call:
        seat, call = split_actor(value)
        return Call(seat=seat, call=self.call(call))

    def hand(self, value: object) -> list[Card]:
        if isinstance(value, str) and "." in value:
            return read_dotted_hand(value, self.pack, self._notation)
        return self.cards(value)

    def hands(self, value: object) -> dict[Seat, list[Card]]:
        if self._notation == "en" and (tidy := _four_canonical_hands(value, self.pack)):
            return tidy
        if not isinstance(value, str):
            return checked_hands(self._by_seat(value), self.pack)
        try:
            return checked_hands(read_pbn_deal(value, self.pack, self._notation), self.pack)
        except Unreadable as error:
            error.place = ()  # A string has no parts to point at.
            raise
