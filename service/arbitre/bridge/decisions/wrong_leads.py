"""A lead out of turn (Laws 53 to 56)."""

from typing import Literal, NamedTuple

from arbitre.bridge.clauses import Clause


class RefusedLead(NamedTuple):
    clauses: tuple[Clause, ...]
    penalty_card: bool  # If not, it goes back to the hand.


def kind_of_lead(
    *, first_trick: bool, last_trick: bool, by_defender: bool
) -> Literal["last", "no_lead", "opening", "later"]:
    """Nobody accepts one at the last trick (53A), or the declaring side's at the first (54E)."""
    if last_trick:
        return "last"
    if first_trick:
        return "opening" if by_defender else "no_lead"
    return "later"


def later_lead_clause(*, by_defender: bool) -> Clause:
    return "56" if by_defender else "55A"


def refused_lead(*, first_trick: bool, by_defender: bool) -> RefusedLead:
    if not by_defender:
        return RefusedLead(("55B",), penalty_card=False)
    return RefusedLead(("54D", "50B") if first_trick else ("50B",), penalty_card=True)
