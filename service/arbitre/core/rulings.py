"""The ruling on a deal as an answer gives it: its JSON, with phrases for its prose."""

from collections.abc import Collection, Iterable, Sequence
from typing import Generic, Literal, NotRequired, TypedDict

from arbitre.core.assumptions import Assumption
from arbitre.core.calls import DoublingName
from arbitre.core.cards import Card
from arbitre.core.citations import Citation
from arbitre.core.findings import Finding
from arbitre.core.phrases import Phrase
from arbitre.core.results import ResultT
from arbitre.core.seats import Seat

Phase = Literal["auction", "play", "complete"]
ClaimStatus = Literal["agreed", "pending", "contested", "adjudicated", "played_on", "cancelled"]


class ContractReport(TypedDict):
    code: str
    declarer: Seat
    strain: str
    # Only where the contract is bid for.
    level: NotRequired[int | str]
    doubling: NotRequired[DoublingName]


class TrickReport(TypedDict):
    leader: Seat
    cards: list[Card]
    winner: Seat | None
    seats: NotRequired[list[Seat]]  # Only when the cards were not played in order.


class PenaltyCardReport(TypedDict):
    seat: Seat
    card: Card
    kind: Literal["major", "minor"]


class ClaimReport(TypedDict):
    seat: Seat
    declarer_tricks: int
    status: ClaimStatus
    clauses: list[Citation]
    message: Phrase


class Offer(TypedDict):
    """One option of a pending choice, in words to read aloud."""

    option: str
    clauses: list[Citation]
    message: Phrase


class SeatCalls(TypedDict):
    seat: Seat
    calls: list[str]


class Next(TypedDict):
    """Who acts now, with either his legal calls and cards or the options of a choice."""

    seat: Seat
    calls: NotRequired[list[str]]
    cards: NotRequired[list[Card] | None]
    out_of_turn: NotRequired[list[SeatCalls]]
    options: NotRequired[list[str]]
    by: NotRequired[Literal["player", "director"]]
    offers: NotRequired[list[Offer]]
    clauses: NotRequired[list[Citation]]
    message: NotRequired[Phrase]


class Ruling(TypedDict, Generic[ResultT]):
    rules: str
    phase: Phase
    legal: bool | None  # None in a spectator's view, which cannot tell.
    checked: Literal["full", "partial"]
    contract: ContractReport | None
    next: Next | None
    tricks: list[TrickReport]
    findings: list[Finding]
    result: ResultT | None
    assumptions: list[Assumption]
    penalty_cards: NotRequired[list[PenaltyCardReport]]
    claim: NotRequired[ClaimReport]


class LegalCards(TypedDict):
    """The cards that one hand may play to one trick, and why."""

    cards: list[Card]
    clauses: list[Citation]
    message: Phrase
    assumptions: NotRequired[list[Assumption]]


def drop_scoring_assumptions(ruling: Ruling[ResultT], codes: Collection[str]) -> None:
    """For a ruling on the auction alone: until a card is played, no score rests on these."""
    if not ruling["tricks"]:
        ruling["assumptions"] = [
            each for each in ruling["assumptions"] if each["code"] not in codes
        ]


def offer(option: str, clauses: Iterable[Citation], message: Phrase) -> Offer:
    return {"option": option, "clauses": list(clauses), "message": message}


def pending_choice(
    seat: Seat, question: Phrase, offers: Sequence[Offer], *, director: bool = False
) -> Next:
    """A ruling's ``next`` while a choice is due. The director's is about ``seat``."""
    return {
        "seat": seat,
        "options": [each["option"] for each in offers],
        "by": "director" if director else "player",
        "message": question,
        "offers": list(offers),
    }
