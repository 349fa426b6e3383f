"""What a rectification leaves behind: forced passes, calls to replace, lead restrictions."""

from dataclasses import dataclass
from typing import NamedTuple

from arbitre.bridge.auction.bidding import DOUBLES, Bidding
from arbitre.bridge.auction.irregular_call import IrregularCall
from arbitre.bridge.contract import BID_RANK
from arbitre.core.calls import PASS
from arbitre.core.cards import SUITS, Suit
from arbitre.core.seats import RIGHT, SEATS, SIDE, Seat


class Terms(NamedTuple):
    """The clauses for a replacement that is comparable, and for one that is not."""

    comparable: str
    otherwise: str


INSUFFICIENT = Terms("27B1(b)", "27B2")
PASS_OUT_OF_TURN = Terms("30B1(b)(i)", "30B1(b)(ii)")
BID_OUT_OF_TURN = Terms("31A2(a)", "31A2(b)")
DOUBLE_OUT_OF_TURN = Terms("32A2(a)", "32A2(b)")
LEAD_ONLY = Terms("26A", "26B")


@dataclass(eq=False)
class WithdrawnCall:
    """A call taken back, until it is known whether its replacement is comparable (23A)."""

    case: IrregularCall
    call: str
    terms: Terms
    # Made at the right-hand opponent's turn, when this many calls stood.
    jumped_at: int | None = None
    replaced_at: int | None = None
    strain_in_doubt: bool = False


class AuctionDuties:
    def __init__(self, bidding: Bidding) -> None:
        self._bidding = bidding
        self.withdrawn: dict[Seat, list[WithdrawnCall]] = {seat: [] for seat in SEATS}
        # Offenders under 27B3, who owe a call that is not a double.
        self.may_not_double: set[Seat] = set()
        self.restricted: list[IrregularCall] = []
        self.shown: dict[Seat, str] = {}
        self._silenced: set[Seat] = set()
        # By position, so that a forced pass which is later cancelled is owed again.
        self._pass_after: dict[Seat, int] = {}

    def silence(self, case: IrregularCall, *seats: Seat) -> None:
        self._silenced.update(seats)
        case.must_pass.update(dict.fromkeys(seats, "throughout"))

    def pass_once(self, seat: Seat, after: int) -> None:
        self._pass_after[seat] = max(after, self._pass_after.get(seat, 0))

    def release(self, seat: Seat) -> None:
        del self._pass_after[seat]

    def must_pass(self, seat: Seat) -> str | None:
        if seat in self._silenced:
            return "throughout"
        if seat not in self._pass_after:
            return None
        calls = self._bidding.calls
        done = any(calls[n][0] == seat for n in range(self._pass_after[seat], len(calls)))
        return None if done else "once"

    def withdraw(self, withdrawn: WithdrawnCall) -> None:
        self.withdrawn[withdrawn.case.seat].append(withdrawn)

    def settle(self, withdrawn: WithdrawnCall) -> None:
        self.withdrawn[withdrawn.case.seat].remove(withdrawn)

    def to_replace(self, seat: Seat) -> list[WithdrawnCall]:
        return [each for each in self.withdrawn[seat] if each.replaced_at is None]

    def to_repeat(self, seat: Seat) -> WithdrawnCall | None:
        """The call out of turn, once the opponent whose turn it was has passed (31A1, 32A1)."""
        calls = self._bidding.calls
        if calls and calls[-1] == (RIGHT[seat], PASS):
            for each in self.to_replace(seat):
                # A change of call in between can have left nothing to double.
                void = each.call in DOUBLES and not self._bidding.allows(seat, each.call)
                if each.jumped_at == len(calls) - 1 and not void:
                    return each
        return None

    def struck_from(self, index: int) -> None:
        self._pass_after = {seat: min(at, index) for seat, at in self._pass_after.items()}
        for calls in self.withdrawn.values():
            for each in calls:
                if each.replaced_at is not None and each.replaced_at >= index:
                    each.replaced_at = None

    def defenders(self) -> list[Seat]:
        """None until the auction has ended in a contract."""
        contract = self._bidding.contract if self._bidding.closed else None
        return [seat for seat in SEATS if contract and SIDE[seat] != SIDE[contract.declarer]]

    def restricting(self) -> list[IrregularCall]:
        """The defenders' calls that no comparable call replaced (26B)."""
        return [
            case
            for seat in self.defenders()
            for case in (*self.restricted, *(each.case for each in self.to_replace(seat)))
            if case.seat == seat
        ]

    def suits_not_shown(self, seat: Seat) -> tuple[Suit, ...]:
        named = [call[1:] for by, call in self._bidding.calls if by == seat and call in BID_RANK]
        return tuple(suit for suit in SUITS if suit not in self.shown.get(seat, named))

    def lead_restrictions(self) -> dict[Seat, tuple[Suit, ...]]:
        offenders = dict.fromkeys(case.seat for case in self.restricting())
        return {seat: suits for seat in offenders if (suits := self.suits_not_shown(seat))}
