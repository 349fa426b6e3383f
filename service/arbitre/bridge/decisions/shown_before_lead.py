"""A card that partner could see before the opening lead (Laws 16D, 24 and 54E)."""

from typing import NamedTuple

from arbitre.bridge.clauses import Clause


class ShownCard(NamedTuple):
    clauses: tuple[Clause, ...]
    stays_face_up: bool  # If so, it is a penalty card for a player who defends.
    partner_passes_once: bool = False


def shown_before_first_call() -> ShownCard:
    """Law 24 starts with the first call. Until then the sight of a card is only information."""
    return ShownCard(("16D",), stays_face_up=False)


def shown_in_auction(*, honour: bool, led: bool, several: bool) -> ShownCard:
    if several:
        return ShownCard(("24C",), stays_face_up=True, partner_passes_once=True)
    if honour or led:
        return ShownCard(("24B",), stays_face_up=True, partner_passes_once=True)
    return ShownCard(("24A",), stays_face_up=True)


def shown_after_final_pass(*, by_defender: bool, led: bool) -> ShownCard:
    if by_defender:
        return ShownCard(("24E",), stays_face_up=True)
    return ShownCard(("54E", "24D") if led else ("24D",), stays_face_up=False)
