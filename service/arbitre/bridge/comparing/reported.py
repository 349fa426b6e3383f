"""A traveller's entries as they are reported, and the scores that they come to."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import NamedTuple

from arbitre.bridge.board import marked_vulnerability
from arbitre.bridge.comparing.entries import (
    AWARD_IMPS,
    CERTAIN,
    Award,
    Entry,
    Outcomes,
    Score,
    certain,
)
from arbitre.bridge.comparing.errors import ImpossibleResults, InvalidResults
from arbitre.bridge.comparing.warnings import ResultsWarnings
from arbitre.bridge.contract import Contract
from arbitre.bridge.scoring import duplicate
from arbitre.bridge.scoring.outcomes import WEIGHT_DECIMALS, makes_a_whole
from arbitre.core.assumptions import Assumption
from arbitre.core.calls import PASS
from arbitre.core.phrases import say
from arbitre.core.seats import SIDES, Seat, Side, Vulnerable


class ReportedMarkings(NamedTuple):
    """A board's number and vulnerability, as far as they are given."""

    board: int | None = None
    vulnerable: Vulnerable | None = None
    borrowed: bool = False  # From another table's entry, which is too weak a ground for a refusal.

    def or_else(self, other: "ReportedMarkings") -> "ReportedMarkings":
        board, vulnerable = self.board or other.board, self.vulnerable or other.vulnerable
        return ReportedMarkings(board, vulnerable, other.borrowed)

    def with_those_of(self, entries: Iterable["ReportedEntry"]) -> "ReportedMarkings":
        """The entries are of one board, so the first to give a missing marking supplies it."""
        board, vulnerable = self.board, self.vulnerable
        for each in entries:
            board = board or each.board
            if each.board in (None, board):
                vulnerable = vulnerable or each.vulnerable
        return ReportedMarkings(board, vulnerable)


@dataclass(slots=True, kw_only=True)
class ReportedOutcome:
    score_ns: int | None = None
    contract: str | None = None
    declarer: Seat | None = None
    declarer_tricks: int | None = None
    weight: float = 100  # Within a weighted score.


@dataclass(slots=True, kw_only=True)
class ReportedSide(ReportedOutcome):
    """One side's part of a split score."""

    weighted: Sequence[ReportedOutcome] | None = None
    artificial: Award | None = None


@dataclass(slots=True, kw_only=True)
class ReportedEntry(ReportedOutcome):
    ns: str | None = None
    ew: str | None = None
    artificial: Mapping[Side, Award] | None = None
    weighted: Sequence[ReportedOutcome] | None = None
    split: Mapping[Side, ReportedSide] | None = None
    bye: bool | None = None
    board: int | None = None
    vulnerable: Vulnerable | None = None

    @property
    def markings(self) -> ReportedMarkings:
        return ReportedMarkings(self.board, self.vulnerable)


class OneBoard:
    """Warns of entries that are compared, but are not marked as the same board (Law 2)."""

    def __init__(self, warnings: ResultsWarnings, number: int | None, marked: Vulnerable | None):
        self._warnings = warnings
        self._number = number
        self._vulnerable = marked  # Failing that, the first entry's.

    def check(self, entry: ReportedEntry, board: ReportedMarkings, at: str) -> None:
        """``board`` has the markings that the entry is scored with, where it gives none."""
        if entry.board not in (None, self._number):
            place = f"{at}/board"
            self._warnings.add(place, "different_boards", board=self._number, other=entry.board)
            return
        stated, number = entry.vulnerable or board.vulnerable, entry.board or board.board
        if entry.bye or not (stated or number):
            return
        vulnerable, _ = marked_vulnerability(stated, number)
        self._vulnerable = self._vulnerable or vulnerable
        if vulnerable != self._vulnerable:
            place = f"{at}/vulnerable" if entry.vulnerable else at
            self._warnings.add(place, "different_vulnerability")


class EntryScorer:
    """Scores the entries of one request, and keeps what it had to assume and what looks wrong.

    In each method, ``at`` is the JSON Pointer of what is being scored, for an error to name.
    """

    def __init__(self, *, at_imps: bool) -> None:
        self._at_imps = at_imps
        self.assumptions: list[Assumption] = []
        self.warnings = ResultsWarnings()

    def entry(self, given: ReportedEntry, board: ReportedMarkings, at: str) -> Entry:
        _check_one_form(given, at, given.artificial, given.weighted, given.split, given.bye)
        names = {side: name for side, name in zip(SIDES, (given.ns, given.ew), strict=True) if name}
        if given.bye:
            return Entry(names, {})
        markings = given.markings.or_else(board)
        if given.artificial is None and given.split is None:
            return Entry(names, dict.fromkeys(SIDES, self._outcomes(given, markings, at)))
        scores: dict[Side, Score] = {}
        for side in SIDES:
            place = f"{at}/{'artificial' if given.split is None else 'split'}/{side}"
            if given.split and side in given.split:
                scores[side] = self._side_score(given.split[side], markings, place)
            elif given.artificial and side in given.artificial:
                scores[side] = self._award(given.artificial[side], place)
            else:
                raise InvalidResults(place, say("invalid.required"))
        return Entry(names, scores)

    def _side_score(self, given: ReportedSide, markings: ReportedMarkings, at: str) -> Score:
        _check_one_form(given, at, given.artificial, given.weighted)
        if given.artificial:
            return self._award(given.artificial, f"{at}/artificial")
        return self._outcomes(given, markings, at)

    def _award(self, award: Award, at: str) -> Award:
        if self._at_imps and award.percent not in AWARD_IMPS:
            raise InvalidResults(at, say("comparing.percent_at_imps"))
        return award

    def _outcomes(
        self, given: ReportedEntry | ReportedSide, markings: ReportedMarkings, at: str
    ) -> Outcomes:
        if given.weighted is None:
            return certain(self._score_ns(given, markings, at))
        shares = [round(Fraction(each.weight), WEIGHT_DECIMALS) for each in given.weighted]
        total = sum(shares)
        if not makes_a_whole(float(total)):
            reason = say("comparing.weights", total=f"{float(total):g}")
            raise InvalidResults(f"{at}/weighted", reason)
        weights: dict[int, int] = {}
        running, allotted = Fraction(0), 0
        for index, (each, share) in enumerate(zip(given.weighted, shares, strict=True)):
            # A contract beside the list holds for each outcome that gives tricks and names none.
            if each.declarer_tricks is not None:
                contract, declarer = (
                    each.contract or given.contract,
                    each.declarer or given.declarer,
                )
                each = replace(each, contract=contract, declarer=declarer)
            place = f"{at}/weighted/{index}"
            _check_one_form(each, place)
            score = self._score_ns(each, markings, place)
            # The running total is rounded, so that the weights add up to exactly CERTAIN.
            running += share
            weight = round(running * CERTAIN / total) - allotted
            weights[score] = weights.get(score, 0) + weight
            allotted += weight
        return tuple(sorted(weights.items()))

    def _score_ns(self, given: ReportedOutcome, markings: ReportedMarkings, at: str) -> int:
        stated, tricks = given.score_ns, given.declarer_tricks
        if given.contract == PASS:
            if tricks:
                raise ImpossibleResults(f"{at}/declarer_tricks", say("impossible.passed_out"))
            score = 0
        elif stated is not None and (given.contract is None or tricks is None):
            vulnerable, assumed = marked_vulnerability(markings.vulnerable, markings.board)
            self.warnings.check_score(f"{at}/score_ns", stated, None if assumed else vulnerable)
            return stated
        elif given.contract is None or given.declarer is None:
            raise InvalidResults(f"{at}/declarer", say("impossible.no_declarer"))
        elif tricks is None:
            raise InvalidResults(f"{at}/declarer_tricks", say("bridge.score.no_tricks"))
        else:
            contract = Contract.of(given.contract, given.declarer)
            score = self._contract_score(contract, tricks, stated, markings)
            if markings.borrowed and stated not in (None, score):
                score = self._contract_score(contract, tricks, stated, ReportedMarkings())
                self.warnings.add(f"{at}/score_ns", "different_vulnerability")
        if stated not in (None, score):
            reason = say("comparing.score_differs", stated=stated, score=score)
            raise ImpossibleResults(f"{at}/score_ns", reason)
        return score

    def _contract_score(
        self, contract: Contract, tricks: int, stated: int | None, markings: ReportedMarkings
    ) -> int:
        vulnerable, assumed = marked_vulnerability(markings.vulnerable, markings.board)
        if assumed and stated is not None:
            # On an unmarked board, the stated score shows the vulnerability.
            if duplicate.score_ns(contract, "both", tricks) == stated:
                return stated
        else:
            self.assumptions = self.assumptions or assumed
        return duplicate.score_ns(contract, vulnerable, tricks)


def _check_one_form(
    given: ReportedOutcome,
    at: str,
    artificial: object = None,
    weighted: object = None,
    split: object = None,
    bye: object = None,
) -> None:
    """A score is given in exactly one way. A contract may come with its score or its outcomes."""
    values = {"artificial": artificial, "weighted": weighted, "split": split, "bye": bye}
    forms = [form for form, value in values.items() if value is not None]
    heads_outcomes = forms in (["weighted"], ["split"]) and given.contract != PASS
    if given.contract and not (heads_outcomes and given.score_ns is None):
        forms.insert(0, "contract")
    elif given.score_ns is not None:
        forms.insert(0, "score_ns")
    if len(forms) > 1:
        reason = say("invalid.either", one=forms[0], another=forms[1])
        raise InvalidResults(f"{at}/{forms[1]}", reason)
    if not forms:
        raise InvalidResults(at, say("comparing.no_score"))
