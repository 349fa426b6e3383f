"""Law 64: the tricks that established revokes cost. It needs no cards, only facts."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from arbitre.core.seats import SIDE, Seat, Side

WonBy = Literal["offender", "partner", "opponent"]
Noticed = Literal["in_time", "after_next_call", "after_round"]

TWELFTH_TRICK = 12


class Transfer(NamedTuple):
    tricks: int
    clauses: tuple[str, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class Circumstances:
    """What can lift the automatic transfer."""

    trick: int
    repeat: bool = False
    faced_card: bool = False  # The card not played was dummy's, or a penalty card.
    noticed: Noticed = "in_time"
    both_sides: bool = False


def exemptions(facts: Circumstances) -> tuple[str, ...]:
    """Every clause from 64B2 to 64B7 that applies."""
    tests = (
        ("64B2", facts.repeat),
        ("64B3", facts.faced_card),
        ("64B4", facts.noticed == "after_next_call"),
        ("64B5", facts.noticed == "after_round"),
        ("64B6", facts.trick == TWELFTH_TRICK),
        ("64B7", facts.both_sides),
    )
    return tuple(clause for clause, applies in tests if applies)


def equity_clause(clauses: Collection[str]) -> str:
    """The part of Law 64C for a revoke that was ruled under these clauses."""
    return "64C2(b)" if "64B7" in clauses else "64C2(a)" if "64B2" in clauses else "64C1"


def automatic_transfer(won_by: WonBy, later_tricks: int) -> Transfer:
    """For one revoke with no exemption. A trick won in dummy is won by ``partner``."""
    if won_by == "offender":
        return Transfer(2 if later_tricks else 1, ("64A1",))
    if won_by == "partner" or later_tricks:
        return Transfer(1, ("64A2",))
    return Transfer(0, ("64B1",))


class Charge(NamedTuple):
    """An established revoke with no exemption."""

    seat: Seat
    trick: int
    won_it: bool


def share_out(charges: Sequence[Charge], winners: Sequence[Side]) -> list[Transfer]:
    """Each revoke, in order of time, takes the earliest tricks it can. None moves twice."""
    moved: set[int] = set()
    transfers = []
    for seat, trick, won_it in charges:
        won = [n for n, side in enumerate(winners, 1) if n >= trick and side == SIDE[seat]]
        won_by: WonBy = "offender" if won_it else "partner" if trick in won else "opponent"
        owed = automatic_transfer(won_by, sum(n > trick for n in won))
        taken = [n for n in won if n not in moved][: owed.tricks]
        moved.update(taken)
        transfers.append(Transfer(len(taken), owed.clauses))
    return transfers
