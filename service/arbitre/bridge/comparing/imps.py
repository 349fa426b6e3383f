"""International match points (Law 78B)."""

from bisect import bisect_right
from fractions import Fraction

from arbitre.bridge.comparing.entries import CERTAIN, Outcomes

# The smallest difference that is worth 1 IMP, then 2, and so on.
STEPS = (
    *(20, 50, 90, 130, 170, 220, 270, 320, 370, 430, 500, 600),
    *(750, 900, 1100, 1300, 1500, 1750, 2000, 2250, 2500, 3000, 3500, 4000),
)


def imps(difference: int) -> int:
    count = bisect_right(STEPS, abs(difference))
    return count if difference > 0 else -count


def swing(ours: Outcomes, theirs: Outcomes) -> Fraction:
    """Outcomes become IMPs first and are weighted afterwards (12C1(c))."""
    total = sum(
        weight * share * imps(score - other) for score, weight in ours for other, share in theirs
    )
    return Fraction(total, CERTAIN**2)
