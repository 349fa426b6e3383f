"""Law 64: the tricks that established revokes cost. It needs no cards, only facts."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from enum import IntEnum, auto
from typing import Literal, NamedTuple

from arbitre.bridge.clauses import Clause
from arbitre.bridge.events import Noticed
from arbitre.core.seats import SIDE, Seat, Side

WonBy = Literal["offender", "partner", "opponent"]

TWELFTH_TRICK = 12


class TransferReason(IntEnum):
    """Why tricks move or stay, in the order of Law 64."""

    OFFENDER_WON = auto()
    SIDE_WON = auto()
    NO_TRICK_WON = auto()
    REPEAT = auto()
    FACED_CARD = auto()
    AFTER_NEXT_CALL = auto()
    AFTER_ROUND = auto()
    TWELFTH_TRICK = auto()
    BOTH_SIDES = auto()
    BOTH_CORRECTED = auto()


Reasons = tuple[TransferReason, ...]

_CLAUSES: dict[TransferReason, Clause] = {
    TransferReason.OFFENDER_WON: "64A1",
    TransferReason.SIDE_WON: "64A2",
    TransferReason.NO_TRICK_WON: "64B1",
    TransferReason.REPEAT: "64B2",
    TransferReason.FACED_CARD: "64B3",
    TransferReason.AFTER_NEXT_CALL: "64B4",
    TransferReason.AFTER_ROUND: "64B5",
    TransferReason.TWELFTH_TRICK: "64B6",
    TransferReason.BOTH_SIDES: "64B7",
    TransferReason.BOTH_CORRECTED: "64B8",
}


def reason_clauses(reasons: Iterable[TransferReason]) -> list[Clause]:
    return [_CLAUSES[reason] for reason in reasons]


class Transfer(NamedTuple):
    tricks: int
    reasons: Reasons


@dataclass(frozen=True, slots=True, kw_only=True)
class Circumstances:
    """What can lift the automatic transfer."""

    trick: int
    repeat: bool = False
    faced_card: bool = False  # The card not played was dummy's, or a penalty card.
    noticed: Noticed = "in_time"
    both_sides: bool = False


def exemptions(facts: Circumstances) -> Reasons:
    """Every reason from 64B2 to 64B7 that applies."""
    tests = (
        (TransferReason.REPEAT, facts.repeat),
        (TransferReason.FACED_CARD, facts.faced_card),
        (TransferReason.AFTER_NEXT_CALL, facts.noticed == "after_next_call"),
        (TransferReason.AFTER_ROUND, facts.noticed == "after_round"),
        (TransferReason.TWELFTH_TRICK, facts.trick == TWELFTH_TRICK),
        (TransferReason.BOTH_SIDES, facts.both_sides),
    )
    return tuple(reason for reason, applies in tests if applies)


def equity_clause(reasons: Collection[TransferReason]) -> Clause:
    """The part of Law 64C for a revoke that was ruled for these reasons."""
    if TransferReason.BOTH_SIDES in reasons:
        return "64C2(b)"
    return "64C2(a)" if TransferReason.REPEAT in reasons else "64C1"


def automatic_transfer(won_by: WonBy, later_tricks: int) -> Transfer:
    """The transfer for one revoke with no exemption. Dummy counts as declarer's ``partner``."""
    if won_by == "offender":
        return Transfer(2 if later_tricks else 1, (TransferReason.OFFENDER_WON,))
    if won_by == "partner" or later_tricks:
        return Transfer(1, (TransferReason.SIDE_WON,))
    return Transfer(0, (TransferReason.NO_TRICK_WON,))


class Charge(NamedTuple):
    """An established revoke with no exemption."""

    seat: Seat
    trick: int
    won_it: bool


def share_out(charges: Sequence[Charge], winners: Sequence[Side]) -> list[Transfer]:
    """The transfer for each revoke. In turn, each takes the earliest tricks not yet moved."""
    moved: set[int] = set()
    transfers = []
    for seat, trick, won_it in charges:
        won = [n for n, side in enumerate(winners, 1) if n >= trick and side == SIDE[seat]]
        won_by: WonBy = "offender" if won_it else "partner" if trick in won else "opponent"
        owed = automatic_transfer(won_by, sum(n > trick for n in won))
        taken = [n for n in won if n not in moved][: owed.tricks]
        moved.update(taken)
        transfers.append(Transfer(len(taken), owed.reasons))
    return transfers
