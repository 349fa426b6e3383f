"""The parts of a sheet's state that a dispute takes, in the form that the state gives them."""

from arbitre.belote.disputes.setting import ScoredLine, SheetFacts
from arbitre.belote.events import FAULTS
from arbitre.core.seats import Seat
from arbitre.core.sheet.sheet import MAX_DEALS
from arbitre.notation.seats import read_seat
from arbitre.schemas.fields import (
    Field,
    Fields,
    json_object,
    keyed,
    listed,
    one_of,
    whole_number,
    within,
)
from arbitre.schemas.game_schema import Shape
from arbitre.schemas.notation_parsers import NotationParsers

_read_count = whole_number(0, 100_000)


def _read_dealer(value: object) -> Seat | None:
    dealer = json_object(value).get("dealer")
    return None if dealer is None else within("dealer", read_seat, dealer)


def _read_line(value: object) -> ScoredLine | None:
    """None for a deal with no score to rule on again: passed out, or void."""
    line = json_object(value)
    number = within("number", whole_number(1, MAX_DEALS), line.get("number"))
    entry = within("entry", json_object, line["entry"]) if line.get("entry") else None
    by_hand = line.get("entered") == "score" or bool(line.get("adjusted"))
    scored = by_hand or line.get("contract")
    return ScoredLine(number, _read_dealer(line), entry, by_hand) if scored else None


def sheet_shape(_parsers: NotationParsers) -> Shape:
    return {
        "tolerances": Field(keyed(read_seat, keyed(one_of(*FAULTS), _read_count))),
        "fault_counts": Field(keyed(one_of(*FAULTS), keyed(read_seat, _read_count))),
        "next_deal": Field(_read_dealer),
        "current": Field(json_object),
        "deals": Field(listed(_read_line, MAX_DEALS)),
    }


def sheet_facts(fields: Fields) -> SheetFacts:
    current = fields.get("current")
    return SheetFacts(
        tolerances=fields.get("tolerances", {}),
        fault_counts=fields.get("fault_counts"),
        dealer=fields.get("next_deal"),
        deal_open=current is not None,
        contract_known=bool(current and current.get("phase") == "play"),
        card_led=bool(current and current.get("tricks")),
        last_deal=fields["deals"][-1] if fields.get("deals") else None,
    )
