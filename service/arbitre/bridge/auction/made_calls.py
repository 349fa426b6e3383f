"""Each call as it was made, whether it stands or not, with what is needed to take it back."""

from dataclasses import dataclass, field

from arbitre.bridge.auction.duties import DutyPositions, WithdrawnCall
from arbitre.bridge.auction.irregular_call import IrregularCall
from arbitre.core.seats import Seat


@dataclass(frozen=True)
class CancelledPasses:
    """The auction as it was before a closing pass sent it back to a missed turn (17D3)."""

    position: int
    passes: list[tuple[Seat, str]]  # From that position, without the closing one.
    out_of_turn: IrregularCall
    ruling: IrregularCall  # A copy of that call, as it had been ruled on until then.
    duties: DutyPositions


@dataclass(eq=False)
class MadeCall:
    seat: Seat
    call: str
    position: int  # How many calls stood before it.
    turn: Seat | None  # Who should have called: nobody, after the final pass.
    had_to_pass: bool = False
    might_not_double: bool = False
    irregular: IrregularCall | None = None
    # The withdrawn calls that it settled, each with a copy of its ruling, as they were before.
    settled: list[tuple[WithdrawnCall, IrregularCall]] = field(default_factory=list)
    ruled_on: bool = False  # The director has answered a question about it.
    overtaken: bool = False  # A ruling has since cancelled an earlier call.
    cancelled: CancelledPasses | None = None
    # It came in place of a call that had to be repeated (31A1), so it is judged again after that.
    instead_of_repeat: bool = False
    lho_call: str | None = None  # Made over an earlier slip, which this call was to replace.
    # The bid above seven that it was cancelled with, and a copy of that bid's ruling before (38D).
    cancelled_with: tuple[IrregularCall, IrregularCall] | None = None

    @property
    def in_turn(self) -> bool:
        return self.seat == self.turn


@dataclass(frozen=True)
class WithdrawnSlip:
    """A slip that is off the table, until its maker says what he meant."""

    seat: Seat
    lho_call: str | None  # Made over the slip.
