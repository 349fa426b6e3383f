"""An irregularity as an answer gives it: its JSON, with phrases for its prose."""

from collections.abc import Iterable
from typing import Literal, NotRequired, TypedDict, Unpack

from arbitre.core.cards import Card, Suit
from arbitre.core.citations import Citation
from arbitre.core.codes import DutyCode, FaultKind, FindingCode
from arbitre.core.phrases import Phrase
from arbitre.core.seats import Seat, Side

Fate = Literal["pending", "accepted", "cancelled"]
ForcedPass = Literal["once", "throughout"]
RevokeAction = Literal["correct", "corrected", "play_on", "director"]
EquityUnavailable = Literal[
    "hands_unknown",
    "no_library",
    "over_budget",
    "busy",
    "solver_failed",
    "irregular_play",
    "other_duty",
    "corrected",
]


class ReferralReading(TypedDict):
    reading: str
    clauses: list[Citation]
    message: Phrase


class Referral(TypedDict):
    """A point that is the director's to settle, with what follows from each reading of it."""

    point: str
    message: Phrase
    readings: list[ReferralReading]


class Equity(TypedDict):
    """Double-dummy advice on whether a revoke's transfer makes up for it."""

    without_revoke: int | None
    after_revoke: int | None
    baseline: int | None
    review: bool | None
    unavailable: NotRequired[EquityUnavailable]
    clauses: list[Citation]
    message: Phrase


class CallFacts(TypedDict, total=False):
    call: str
    fate: Fate
    must_pass: dict[Seat, ForcedPass]
    may_forbid: list[Suit]
    withdrawn: bool


class CardFacts(TypedDict, total=False):
    trick: int
    card: Card
    suit: Suit | None
    duty: DutyCode
    noticed: bool
    cards: list[Card]
    legal_cards: list[Card] | None


class RevokeFacts(TypedDict, total=False):
    established: bool | None
    action: RevokeAction
    transfer: int | None
    transfer_range: list[int]
    referral: Referral
    equity: Equity


class WonDeal(TypedDict):
    """A deal that was won before its misdeal was found, in a record that goes on to the next."""

    side: Side
    points: int
    next_dealer: Seat


class FaultFacts(TypedDict, total=False):
    """What a sheet needs to charge a fault of the belote family."""

    fault: FaultKind
    late: bool
    seconds: float
    void: bool
    on_ladder: bool
    won: WonDeal
    breach: Literal["shuffle", "cutter", "packets"]
    after_deal: bool
    seq: int  # On a sheet, the number of the ``fault`` event that reported it.


class Facts(CallFacts, CardFacts, RevokeFacts, FaultFacts):
    """A finding has those that apply to its code."""


class Finding(Facts):
    code: FindingCode
    seat: Seat
    clauses: list[Citation]
    message: Phrase


def finding(
    code: FindingCode,
    seat: Seat,
    clauses: Iterable[Citation],
    message: Phrase,
    **facts: Unpack[Facts],
) -> Finding:
    """An irregularity, with who committed it and what follows."""
    return {"code": code, "seat": seat, **facts, "clauses": list(clauses), "message": message}
