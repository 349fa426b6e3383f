"""One board of a pairs event: matchpoints (Law 78A), Butler or cross-IMPs."""

from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction

from arbitre.bridge.clauses import Clause, cite
from arbitre.bridge.comparing.answers import PairNames, TravellerHeading, TravellerLine
from arbitre.bridge.comparing.conditions import Conditions
from arbitre.bridge.comparing.entries import (
    AWARD_IMPS,
    SIGN,
    AdjustmentKind,
    Award,
    Entry,
    Outcomes,
    Score,
    adjustments,
    certain,
)
from arbitre.bridge.comparing.figures import shown
from arbitre.bridge.comparing.frequencies import Frequencies
from arbitre.bridge.comparing.imps import swing
from arbitre.bridge.comparing.limits import Pacer
from arbitre.core.assumptions import Assumption, assumption
from arbitre.core.citations import Citation
from arbitre.core.codes import ComparingAssumption
from arbitre.core.seats import SIDES, Side

_ADJUSTMENT_CLAUSES: dict[AdjustmentKind, Clause] = {
    "weighted": "12C1(c)",
    "split": "12C1(f)",
    "artificial": "12C2",
}


def tables_of(entries: Iterable[Entry]) -> int:
    return sum(bool(entry.scores) for entry in entries)


def clauses_for(scale: Clause, adjusted: set[AdjustmentKind]) -> list[Citation]:
    return cite(scale, *(each for kind, each in _ADJUSTMENT_CLAUSES.items() if kind in adjusted))


def _compared(entries: Iterable[Entry], side: Side) -> Iterable[Outcomes]:
    scores = (entry.scores[side] for entry in entries if entry.scores)
    return (score for score in scores if not isinstance(score, Award))


class Traveller:
    """The results of one board, compared.

    A score's ``rate`` is its percentage, or its IMPs, and ``worth`` turns a rate into points.
    Each direction is compared apart, since a split score gives them different fields.
    """

    def __init__(self, entries: Sequence[Entry], conditions: Conditions, paced: Pacer) -> None:
        self.entries = entries
        self._conditions = conditions
        self._method = conditions.scoring
        self._fields = {side: Frequencies(_compared(paced(entries), side)) for side in SIDES}
        self._rates: dict[tuple[Side, Score], Fraction] = {}
        self._expected = conditions.expected or tables_of(entries)
        self._counts = {field.tables for field in self._fields.values()}
        self._drop = 1 if conditions.drop is None else conditions.drop
        self._datums = {
            side: field.datum(min(self._drop, (field.tables - 1) // 2))
            for side, field in self._fields.items()
            if field.tables and self._method == "butler"
        }
        most_tables = max(self._counts)
        unfactored = conditions.factoring == "none" and most_tables > 1
        self.top = 2 * max(0, (most_tables if unfactored else self._expected) - 1)
        if conditions.factoring == "ascherman":
            self.top = 2 * self._expected
        self.worth = Fraction(1)
        if self._method == "matchpoints":
            self.worth = Fraction(self.top, 100)
        elif self._method == "cross_imps" and conditions.average is False:
            self.worth = Fraction(max(1, most_tables - 1))
        self.adjusted: set[AdjustmentKind] = set()
        for entry in paced({tuple(each.scores.values()): each for each in paced(entries)}.values()):
            self.adjusted |= adjustments(entry)

    def rate(self, side: Side, score: Score) -> Fraction:
        if (side, score) not in self._rates:
            self._rates[side, score] = self._rate(side, score)
        return self._rates[side, score]

    def _rate(self, side: Side, score: Score) -> Fraction:
        if isinstance(score, Award):
            matchpoints = self._method == "matchpoints"
            return score.percent if matchpoints else Fraction(AWARD_IMPS[score.percent])
        field = self._fields[side]
        if self._method == "butler":
            return SIGN[side] * swing(score, certain(self._datums[side]))
        if field.tables == 1:
            return Fraction(50 if self._method == "matchpoints" else 0)
        if self._method == "cross_imps":
            return SIGN[side] * field.cross_imps(score) / (field.tables - 1)
        lead = SIGN[side] * field.wins_less_losses(score)
        if self._conditions.factoring in (None, "neuberg"):
            # Neuberg's (raw + 1) × E / A − 1, measured from the average instead of from zero.
            return 50 + 50 * lead * self._expected / (field.tables * (self._expected - 1))
        if self._conditions.factoring == "ascherman":
            return 50 + 50 * lead / field.tables
        return 50 + 50 * lead / (field.tables - 1)

    def rates(self, entry: Entry) -> dict[Side, Fraction]:
        return {side: self.rate(side, score) for side, score in entry.scores.items()}

    def line(self, entry: Entry, rates: Mapping[Side, Fraction]) -> TravellerLine:
        names: PairNames = {}
        if "NS" in entry.names:
            names["ns"] = entry.names["NS"]
        if "EW" in entry.names:
            names["ew"] = entry.names["EW"]
        percent = {side: shown(rate) for side, rate in rates.items()}
        return {
            **names,
            "score_ns": entry.score_ns,
            "points": {side: shown(rate * self.worth) for side, rate in rates.items()} or None,
            "percent": percent if percent and self._method == "matchpoints" else None,
        }

    def heading(self) -> TravellerHeading:
        heading: TravellerHeading = {
            "method": self._method,
            "top": self.top if self._method == "matchpoints" else None,
            "datum": self._datums.get("NS"),
        }
        if "EW" in self._datums and self._datums["EW"] != heading["datum"]:
            heading["datum_ew"] = self._datums["EW"]
        return heading

    def clauses(self) -> list[Citation]:
        return clauses_for("78A" if self._method == "matchpoints" else "78B", self.adjusted)

    def assumptions(self) -> list[Assumption]:
        given, method, counts = self._conditions, self._method, self._counts - {0}
        short = method == "matchpoints" and any(1 < count < self._expected for count in counts)
        applies: dict[ComparingAssumption, bool] = {
            "matchpoints": given.method is None,
            "neuberg": short and given.factoring is None,
            "lone_result": 1 in counts,
            "datum_drop": method == "butler" and given.drop is None and any(n > 2 for n in counts),
            "datum_few_results": method == "butler" and any(n <= 2 * self._drop for n in counts),
            "datum_rounding": bool(self._datums),
            "cross_imps_averaged": method == "cross_imps" and given.average is None,
            "weighted_frequencies": "weighted" in self.adjusted,
            "split_fields": "split" in self.adjusted,
            "artificial_percent": "artificial" in self.adjusted and method == "matchpoints",
            "artificial_imps": "artificial" in self.adjusted and method != "matchpoints",
        }
        return [assumption(code) for code, applied in applies.items() if applied]
