"""More than one card from a hand to one trick (Laws 58B, 67A2 and 67B2)."""

from typing import NamedTuple

from arbitre.bridge.clauses import Clause


class ExtraCard(NamedTuple):
    clauses: tuple[Clause, ...]
    penalty_card: bool  # If not, it goes back to the hand.
    player_picks: bool = False  # He says which of the cards is played.


def two_cards_shown(*, by_defender: bool) -> ExtraCard:
    """Both faces could be seen, and it is noticed before both sides play to the next trick."""
    clauses: tuple[Clause, ...] = ("58B2", "50B") if by_defender else ("58B2",)
    return ExtraCard(clauses, penalty_card=by_defender, player_picks=True)


def extra_card_found_in_time() -> ExtraCard:
    """Its face was not seen, and one side at least has yet to play to the next trick."""
    return ExtraCard(("67A2", "58B1"), penalty_card=False)


def extra_card_found_late() -> ExtraCard:
    """It counts as held all along, so its player may have revoked since."""
    return ExtraCard(("67B2",), penalty_card=False)


def extra_card_of_unknown_trick() -> ExtraCard:
    """It was found in time or late, and goes back either way."""
    return ExtraCard(("67A2", "67B2"), penalty_card=False)
