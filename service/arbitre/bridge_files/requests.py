"""The requests that an import writes, ready for the deal, traveller and match routes."""

from collections.abc import Mapping
from typing import TypedDict

from arbitre.bridge.comparing.conditions import Method
from arbitre.bridge.results import AdjustedOutcome, ArtificialScore
from arbitre.core.cards import Card
from arbitre.core.seats import Seat, Side, Vulnerable


class DealRequest(TypedDict, total=False):
    board: int
    dealer: Seat
    vulnerable: Vulnerable
    hands: dict[Seat, list[Card]]
    calls: list[str]
    contract: str
    declarer: Seat
    cards: list[str]
    declarer_tricks: int


class SideEntry(TypedDict, total=False):
    """One side's part of a split score."""

    score_ns: int
    weighted: list[AdjustedOutcome]
    artificial: ArtificialScore


class TravellerEntry(TypedDict, total=False):
    ns: str
    ew: str
    contract: str
    declarer: Seat
    declarer_tricks: int
    score_ns: int
    artificial: Mapping[str, ArtificialScore]
    weighted: list[AdjustedOutcome]
    split: dict[Side, SideEntry]
    bye: bool


class BoardMarkings(TypedDict, total=False):
    board: int
    vulnerable: Vulnerable


class TravellerHeader(BoardMarkings, total=False):
    method: Method


class TravellerRequest(TravellerHeader):
    results: list[TravellerEntry]


class MatchBoard(BoardMarkings):
    open: TravellerEntry
    closed: TravellerEntry


class MatchRequest(TypedDict):
    boards: list[MatchBoard]
