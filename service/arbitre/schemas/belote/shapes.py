"""The fields that every game of the belote family adds to a request."""

from collections.abc import Mapping
from typing import Any, TypeVar

from arbitre.belote.contract import ForbiddenContract
from arbitre.belote.events import BELOTE_WORDS, FAULTS, Annonce, Belote
from arbitre.belote.options import BeloteRules
from arbitre.belote.play.duties import legal_cards
from arbitre.belote.play.values import ALL_POINTS, TRICKS
from arbitre.core.cards import SUITS, Card
from arbitre.core.events import Attention, Fault
from arbitre.core.fold import Impossible
from arbitre.core.phrases import say
from arbitre.core.rulings import LegalCards
from arbitre.notation.seats import read_seat, read_seat_or_side, read_side
from arbitre.schemas.fields import (
    Field,
    Reader,
    keyed,
    listed,
    one_of,
    refuse,
    switch,
    whole_number,
)
from arbitre.schemas.game_schema import EventShapes, Shape
from arbitre.schemas.notation_parsers import NotationParsers
from arbitre.schemas.uneven_hands import hands_reader

ListT = TypeVar("ListT")
OneT = TypeVar("OneT")

_MAX_ANNONCES = 8


class _SeatedFault(Fault):
    """Only a misdeal, which is the dealer's, may leave its seat out."""

    @classmethod
    def of(cls, fields: Mapping[str, object]) -> Any:
        if "seat" not in fields and fields["fault"] != "misdeal":
            raise refuse(say("coinche.impossible.fault_needs_seat"), "seat")
        if "found" in fields and fields["fault"] not in ("misdeal", "renonce"):
            raise refuse(say("coinche.impossible.never_late"), "found")
        return Fault.of(fields)


def _list_or(read_list: Reader[ListT], read_one: Reader[OneT]) -> Reader[ListT | OneT]:
    return lambda value: read_list(value) if isinstance(value, list) else read_one(value)


def setup_shape(parsers: NotationParsers) -> Shape:
    return {
        "hands": Field(hands_reader(parsers)),
        "shuffled": Field(switch),
        "cutter": Field(read_seat),
        "packets": Field(listed(whole_number(1, TRICKS), TRICKS)),
        "annonces": Field(keyed(read_seat, listed(parsers.cards, _MAX_ANNONCES))),
        "late_faults": Field(listed(read_side, 2)),
        "first_deal": Field(switch),
        "earlier_slips": Field(keyed(read_seat, whole_number(0, 100_000))),
    }


def event_shapes(parsers: NotationParsers) -> EventShapes:
    def read_suit(value: object) -> str:
        return one_of(*SUITS)(parsers.strain(value))

    return {
        Attention: {},
        _SeatedFault: {
            "fault": Field(one_of(*FAULTS), required=True),
            "found": Field(one_of("late", "after_play")),
        },
        Belote: {
            "seat": Field(read_seat, required=True),
            "said": Field(one_of(*BELOTE_WORDS)),
            "suit": Field(read_suit),
        },
        Annonce: {
            "seat": Field(read_seat, required=True),
            "cards": Field(parsers.cards, required=True),
        },
    }


def score_shape(parsers: NotationParsers) -> Shape:
    annonces = _list_or(listed(parsers.cards, _MAX_ANNONCES), whole_number(0, 1000))
    return {
        "contract": Field(parsers.contract_or_level, required=True),
        "declarer": Field(read_seat_or_side),
        "made": Field(switch),
        "declarer_points": Field(whole_number(0, ALL_POINTS)),
        "defence_points": Field(whole_number(0, ALL_POINTS)),
        "declarer_tricks": Field(whole_number(0, TRICKS)),
        "declarer_alone": Field(switch),
        "belote": Field(_list_or(listed(read_side, len(SUITS)), read_side)),
        "annonces": Field(keyed(read_side, annonces)),
        "false_annonces": Field(keyed(read_side, whole_number(0, 1000))),
        "late_faults": Field(listed(read_side, 2)),
    }


def playable(rules: BeloteRules, strain: str, hand: list[Card], trick: list[Card]) -> LegalCards:
    return legal_cards(rules, strain, set(hand), trick)


def barring_option(error: Impossible) -> str | None:
    return error.option if isinstance(error, ForbiddenContract) else None
