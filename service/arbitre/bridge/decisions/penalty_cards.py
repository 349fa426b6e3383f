"""Which cards a defender has to leave on the table, and as what (Laws 50B, 52A and 62B)."""

from arbitre.bridge.clauses import Clause


def is_major(*, honour: bool, deliberate: bool, several: bool) -> bool:
    """Only a single small card, shown by accident, is a minor penalty card."""
    return honour or deliberate or several


def withdrawal_clause(*, new_penalty_card: bool) -> Clause:
    return "62B1" if new_penalty_card else "62B2"


def unestablished_revoke(*, by_defender: bool, penalty_card_due: bool) -> tuple[Clause, ...]:
    """The card is corrected, unless it took a penalty card's place: declarer then chooses."""
    if penalty_card_due:
        return ("52A",)
    return "62A", withdrawal_clause(new_penalty_card=by_defender)
