"""One table's line on a traveller: a result, or the director's score in its place (Law 12C)."""

from fractions import Fraction
from typing import Literal, NamedTuple

from arbitre.core.seats import Side

# Weights are whole millionths, so that adding thousands of them stays cheap.
CERTAIN = 1_000_000

# North-South's possible scores, each with its weight. A table result is the only outcome.
Outcomes = tuple[tuple[int, int], ...]

AdjustmentKind = Literal["artificial", "weighted", "split"]

SIGN: dict[Side, int] = {"NS": 1, "EW": -1}


class Award(NamedTuple):
    """An artificial score (12C2)."""

    percent: Fraction
    follows_session: bool = False  # The pair's other boards may replace it (12C2(c)).


AWARDS = {
    "A+": Award(Fraction(60), follows_session=True),
    "A": Award(Fraction(50)),
    "A-": Award(Fraction(40), follows_session=True),
}
AWARD_IMPS = {Fraction(60): 3, Fraction(50): 0, Fraction(40): -3}

Score = Outcomes | Award


class Entry(NamedTuple):
    """One table's pairs, each with its score, since those need not balance. A bye has none."""

    names: dict[Side, str]
    scores: dict[Side, Score]

    @property
    def score_ns(self) -> int | None:
        """The one score that both sides have, if there is one."""
        score = self.scores.get("NS", ())
        if isinstance(score, Award) or len(score) != 1 or score != self.scores["EW"]:
            return None
        return score[0][0]


def certain(score_ns: int) -> Outcomes:
    return ((score_ns, CERTAIN),)


def adjustments(entry: Entry) -> set[AdjustmentKind]:
    """The kinds of adjusted score that an entry holds."""
    scores = entry.scores.values()
    assigned = {each for each in scores if not isinstance(each, Award)}
    kinds: dict[AdjustmentKind, bool] = {
        "artificial": any(isinstance(each, Award) for each in scores),
        "weighted": any(len(each) > 1 for each in assigned),
        "split": bool(assigned) and len(set(scores)) > 1,
    }
    return {kind for kind, held in kinds.items() if held}
