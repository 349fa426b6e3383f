"""What is fixed before the first call: the board's markings (Law 2) and the hands."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from arbitre.core.assumptions import Assumption, assumption
from arbitre.core.cards import Hands
from arbitre.core.seats import SEATS, SIDE, Seat, Vulnerable

TRICKS = 13
LAST_BOARD = 1_000_000
VULNERABILITIES: tuple[Vulnerable, ...] = ("none", "NS", "EW", "both")


@dataclass(frozen=True, slots=True, kw_only=True)
class Setup:
    dealer: Seat | None = None
    vulnerable: Vulnerable | None = None
    board: int | None = None
    hands: Hands = field(default_factory=dict)
    contract: str | None = None
    declarer: Seat | None = None
    declarer_tricks: int | None = None
    # The record shows a trick played to its first card, so that is the lead, whoever's it is.
    first_card_led: bool = False
    # A contract came beside the calls, so those are whole even if their closing passes are not.
    contract_stated: bool = False


def dealer_of(board: int) -> Seat:
    return SEATS[(board - 1) % 4]


def vulnerability_of(board: int) -> Vulnerable:
    # The cycle of four starts one step later with each group of four boards.
    group, place = divmod(board - 1, 4)
    return VULNERABILITIES[(group + place) % 4]


def marked_dealer(dealer: Seat | None, board: int | None) -> Seat | None:
    """The dealer who is given, or else the one that the board's number shows."""
    return dealer or (dealer_of(board) if board else None)


def marked_vulnerability(
    vulnerable: Vulnerable | None, board: int | None
) -> tuple[Vulnerable, list[Assumption]]:
    """A board is played as marked, even when its number says otherwise."""
    if vulnerable:
        return vulnerable, []
    if board:
        return vulnerability_of(board), []
    return "none", [assumption("nobody_vulnerable")]


def is_vulnerable(seat: Seat, vulnerable: Vulnerable) -> bool:
    return vulnerable in ("both", SIDE[seat])


def totals_in_reach(declarer: Seat, winners: Iterable[Seat | None]) -> range:
    """What declarer can still end with. A trick that is unfinished has no winner."""
    sides = [SIDE[winner] for winner in winners if winner]
    won = sides.count(SIDE[declarer])
    return range(won, won + TRICKS - len(sides) + 1)
