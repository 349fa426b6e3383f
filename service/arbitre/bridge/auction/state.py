"""The state of an irregular auction, and the two things in it that wait on the next event."""

from abc import abstractmethod
from copy import copy, deepcopy
from dataclasses import dataclass

from arbitre.bridge.auction.bidding import Bidding
from arbitre.bridge.auction.duties import AuctionDuties, WithdrawnCall
from arbitre.bridge.auction.irregular_call import IrregularCall
from arbitre.bridge.auction.made_calls import MadeCall, WithdrawnSlip
from arbitre.bridge.auction.options import AUCTION_OPTIONS, AuctionOption
from arbitre.bridge.choices import PendingChoice
from arbitre.bridge.clauses import Clause
from arbitre.core.assumptions import Assumption
from arbitre.core.codes import FindingCode
from arbitre.core.seats import Seat


class AuctionState:
    """Data only, so ``deepcopy`` gives an auction that can go its own way."""

    def __init__(self, bidding: Bidding, *, lead_faced: bool) -> None:
        self.bidding = bidding
        self.duties = AuctionDuties(bidding)
        self.lead_faced = lead_faced
        self.made = [MadeCall(seat, call, n, seat) for n, (seat, call) in enumerate(bidding.calls)]
        self.slip: WithdrawnSlip | None = None
        self.times_reopened = 0  # After a final pass.
        self.irregular_calls: list[IrregularCall] = []
        self.pending: AuctionChoice | None = None
        self.pointed_out: IrregularCall | None = None  # The last one, while its choice was due.
        self.provisional: ProvisionalRuling | None = None
        # By position among the calls that stand.
        self.accepted_out_of_turn: dict[int, IrregularCall] = {}
        # The table is known to have gone on to the lead without seeing an inadmissible double.
        self.doubles_unnoticed = False
        # The player whose pass the last ruling supplied. A record may spell that pass out too.
        self.pass_imposed_on: Seat | None = None
        # Calls that a ruling hands back to the referee: one to judge in place of a withdrawn
        # call, and those to take again as if they had just been made.
        self.substitute: tuple[Seat, str] | None = None
        self.calls_to_replay: list[tuple[Seat, str]] = []
        # The option that the last ruling applied unasked. A record may spell that out too.
        self.implied: AuctionOption | None = None
        self.assumed: list[Assumption] = []  # About calls that left no finding.

    @property
    def turn(self) -> Seat:
        """The player who is taken to make a call that names no seat."""
        if self.pending:
            return self.pending.next_caller(self)
        return self.slip.seat if self.slip else self.bidding.turn

    def note_call(self, seat: Seat, call: str) -> None:
        bidding, duties = self.bidding, self.duties
        made = MadeCall(seat, call, len(bidding.calls), None if bidding.closed else bidding.turn)
        made.had_to_pass = duties.must_pass(seat) is not None
        made.might_not_double = seat in duties.may_not_double
        self.made.append(made)

    def note_settled(self, seat: Seat, withdrawn: WithdrawnCall) -> None:
        """That player's last call is about to decide what follows from the withdrawn one."""
        self.last_made(seat).settled.append((copy(withdrawn), deepcopy(withdrawn.irregular)))

    def last_made(self, seat: Seat) -> MadeCall:
        return next(each for each in reversed(self.made) if each.seat == seat)

    def made_at(self, position: int) -> MadeCall:
        """The call that stands there, or the one that an imposed pass replaced."""
        place = self.bidding.calls[position][0], position
        return next(each for each in reversed(self.made) if (each.seat, each.position) == place)

    def made_since(self, made: MadeCall) -> list[MadeCall]:
        return self.made[self.made.index(made) + 1 :]

    def record(
        self, code: FindingCode, seat: Seat, call: str, *clauses: Clause, key: str = ""
    ) -> IrregularCall:
        """Add an irregular call, which makes any provisional ruling final."""
        self.provisional = None
        irregular = IrregularCall(code, seat, call, self.bidding.turn, clauses, key or code)
        self.irregular_calls.append(irregular)
        self.last_made(seat).irregular = irregular
        return irregular

    def strike_from(self, position: int, *, for_good: bool = True) -> None:
        """Cancel that call and all the later ones. Unless ``for_good``, a slip may undo this."""
        self.reopen_at(position, for_good=for_good)
        self.duties.bring_passes_forward(position)

    def reopen_at(self, position: int, *, for_good: bool = True) -> None:
        """As ``strike_from``, for turns that are taken again: a later one's pass stays there."""
        self.times_reopened += self.bidding.closed
        self.bidding.strike_from(position)
        self.duties.struck_from(position)
        self.provisional = None
        for each in self.made:
            each.overtaken |= for_good and each.position > position

    def take_pending(self) -> "AuctionChoice | None":
        choice, self.pending = self.pending, None
        return choice


@dataclass
class AuctionChoice(PendingChoice[AuctionState]):
    """A choice about an irregular call. If nobody makes it, the next call may settle it.

    It is taken off the state before an event is given to it, and puts itself back if still due.
    """

    irregular: IrregularCall

    def choose(self, state: AuctionState, option: str) -> None:
        self.apply(state, AUCTION_OPTIONS[option])

    @abstractmethod
    def apply(self, state: AuctionState, option: AuctionOption) -> None:
        """As ``choose``, with an option whose spelling the type check can see."""

    def offers(self, state: AuctionState, option: str) -> bool:
        return any(each.name == option for each in self.question(state).options)

    def is_skipped_by(self, option: str) -> bool:
        """Whether that option answers the question that follows if this one lapses."""
        return False

    def on_call(self, state: AuctionState, seat: Seat, call: str) -> bool:
        """Somebody calls before the choice is made. True if that call needs no more judging."""
        self.lapse(state)
        return False

    def on_attention(self, state: AuctionState) -> None:
        state.pending = self

    def next_caller(self, state: AuctionState) -> Seat:
        """The player who is taken to make a call that names no seat: the next in rotation."""
        return self.irregular.lho

    @property
    def next_caller_in_doubt(self) -> bool:
        """Whether such a call could as well be another player's."""
        return False

    @property
    def calls_held(self) -> int:
        """How many calls take their place in the auction if nobody speaks up."""
        return 0


@dataclass
class RefusedUnlessAccepted(AuctionChoice):
    """A call that stands only if the next player accepts it (25B, 29)."""

    def lapse(self, state: AuctionState) -> None:
        self.irregular.assume("taken_as_refused")
        self.apply(state, "refuse")


@dataclass
class ProvisionalRuling:
    """A ruling that holds nobody up, but that the next event can still change."""

    irregular: IrregularCall

    def cancels(self, state: AuctionState, seat: Seat, call: str) -> bool:
        """True if that call is cancelled with the irregular one, and needs no more judging."""
        return False

    def outlasts(self, state: AuctionState, seat: Seat, call: str) -> bool:
        """Take note of a call, and say whether the ruling can still change after it."""
        return False

    def on_attention(self, state: AuctionState) -> None:
        """By default, attention only confirms the ruling."""

    def reopened_by(self, state: AuctionState, option: str) -> AuctionChoice | None:
        """Put the question that an attention would, if that option answers it."""
        return None

    def on_lead(self, state: AuctionState) -> None:
        """By default, the ruling stands once the opening lead is faced."""
