"""What a rectification leaves behind: forced passes, calls to replace, lead restrictions."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import NamedTuple

from arbitre.bridge.auction.bidding import DOUBLES, Bidding
from arbitre.bridge.auction.irregular_call import IrregularCall
from arbitre.bridge.auction.rectifications import Offence, Rectification
from arbitre.bridge.contract import BID_RANK
from arbitre.core.calls import PASS
from arbitre.core.cards import SUITS, Suit
from arbitre.core.findings import ForcedPass
from arbitre.core.seats import RIGHT, SEATS, SIDE, Seat


@dataclass(eq=False)
class WithdrawnCall:
    """A call taken back, until it is known whether its replacement is comparable (23A)."""

    irregular: IrregularCall
    call: str
    offence: Offence
    # For a call made at the right-hand opponent's turn: the position of that opponent's call.
    rho_calls_at: int | None = None
    replaced_at: int | None = None
    # Somebody doubts that the replacement shows the same strain (27B1(a)).
    strain_in_doubt: bool = False
    # How many calls stood when the table last stopped over the double that replaces it (27B3).
    stopped_at: int | None = None


@dataclass
class OwedPass:
    """A pass that is later cancelled is owed again."""

    cause: IrregularCall | None  # None for a card that partner showed.
    duration: ForcedPass
    after: int  # The position from which a single pass is owed.


class DutyPositions(NamedTuple):
    """The positions that change when calls are struck."""

    passes: list[tuple[OwedPass, int]]
    replacements: list[tuple[WithdrawnCall, int | None]]


class AuctionDuties:
    """A position is an index into the calls that stand."""

    def __init__(self, bidding: Bidding) -> None:
        self._bidding = bidding
        self.withdrawn: dict[Seat, list[WithdrawnCall]] = {seat: [] for seat in SEATS}
        # Offenders under 27B3, who owe a call that is not a double.
        self.may_not_double: set[Seat] = set()
        # The calls that restrict partner's lead if their maker becomes a defender (26B).
        self.restricting_lead: list[IrregularCall] = []
        # The suits that a player showed, where the director has said so.
        self.suits_shown: dict[Seat, tuple[Suit, ...]] = {}
        self._passes: dict[Seat, list[OwedPass]] = {seat: [] for seat in SEATS}

    def impose(
        self, irregular: IrregularCall, rectification: Rectification, position: int | None = None
    ) -> None:
        """Put a rectification into force, from that position or else from now."""
        if passes := rectification.offender_passes:
            self.force_pass(irregular, irregular.seat, passes, position)
        if passes := rectification.partner_passes:
            self.force_pass(irregular, irregular.partner, passes, position)
        if rectification.offender_may_not_double:
            self.may_not_double.add(irregular.seat)
        if rectification.lead == "restricted":
            self.restricting_lead.append(irregular)
        elif rectification.lead == "restricted_unless_comparable":
            self.withdraw(WithdrawnCall(irregular, irregular.call, "other"))

    def force_pass(
        self, irregular: IrregularCall, seat: Seat, passes: ForcedPass, position: int | None = None
    ) -> None:
        irregular.must_pass[seat] = passes
        after = len(self._bidding.calls) if position is None else position
        self._passes[seat].append(OwedPass(irregular, passes, after))

    def pass_for_shown_card(self, seat: Seat, calls_held: int) -> None:
        """It binds no call made before the card, though some may not stand yet."""
        self._passes[seat].append(OwedPass(None, "once", len(self._bidding.calls) + calls_held))

    def excuse_from_shown_cards(self, seat: Seat, position: int) -> None:
        """The call at that position was chosen before partner's card was seen."""
        for each in self._passes[seat]:
            if each.cause is None and each.after == position:
                each.after += 1

    def lift(self, irregular: IrregularCall, keeping: Collection[Seat] = ()) -> None:
        """Drop all that is owed because of that call, but for the passes of those players."""
        for seat in SEATS:
            if seat not in keeping:
                self._passes[seat] = [e for e in self._passes[seat] if e.cause is not irregular]
        withdrawn = self.withdrawn[irregular.seat]
        withdrawn[:] = [each for each in withdrawn if each.irregular is not irregular]
        self.restricting_lead = [each for each in self.restricting_lead if each is not irregular]

    def must_pass(self, seat: Seat) -> ForcedPass | None:
        owed, calls = self._passes[seat], self._bidding.calls
        if any(each.duration == "throughout" for each in owed):
            return "throughout"
        after = max((each.after for each in owed if each.after <= len(calls)), default=None)
        if after is None or any(calls[n][0] == seat for n in range(after, len(calls))):
            return None
        return "once"

    def withdraw(self, withdrawn: WithdrawnCall) -> None:
        self.withdrawn[withdrawn.irregular.seat].append(withdrawn)

    def settle(self, withdrawn: WithdrawnCall) -> None:
        """Nothing more is to be asked about this call."""
        self.withdrawn[withdrawn.irregular.seat].remove(withdrawn)

    def to_replace(self, seat: Seat) -> list[WithdrawnCall]:
        return [each for each in self.withdrawn[seat] if each.replaced_at is None]

    def to_repeat(self, seat: Seat) -> WithdrawnCall | None:
        """The call out of turn, once the opponent whose turn it was has passed (31A1, 32A1)."""
        calls = self._bidding.calls
        if calls and calls[-1] == (RIGHT[seat], PASS):
            for each in self.to_replace(seat):
                # A change of call in between can have left nothing to double.
                void = each.call in DOUBLES and not self._bidding.allows(seat, each.call)
                if each.rho_calls_at == len(calls) - 1 and not void:
                    return each
        return None

    def bring_passes_forward(self, index: int) -> None:
        """The auction starts again from that position, so a player's next turn comes sooner."""
        for owed in self._passes.values():
            for each in owed:
                each.after = min(each.after, index)

    def struck_from(self, index: int) -> None:
        """The calls from that position on were cancelled, so what they replaced is owed again."""
        for calls in self.withdrawn.values():
            for each in calls:
                if each.replaced_at is not None and each.replaced_at >= index:
                    each.replaced_at = None

    def positions(self) -> DutyPositions:
        return DutyPositions(
            [(each, each.after) for owed in self._passes.values() for each in owed],
            [(each, each.replaced_at) for calls in self.withdrawn.values() for each in calls],
        )

    def restore(self, positions: DutyPositions) -> None:
        for owed, after in positions.passes:
            owed.after = after
        for withdrawn, replaced_at in positions.replacements:
            withdrawn.replaced_at = replaced_at

    def defenders(self) -> list[Seat]:
        """Empty until the auction has ended in a contract."""
        contract = self._bidding.contract if self._bidding.closed else None
        return [seat for seat in SEATS if contract and SIDE[seat] != SIDE[contract.declarer]]

    def restricting_defenders_lead(self) -> list[IrregularCall]:
        """The defenders' calls that no comparable call replaced (26B)."""
        return [
            irregular
            for seat in self.defenders()
            for irregular in (
                *self.restricting_lead,
                *(each.irregular for each in self.to_replace(seat)),
            )
            if irregular.seat == seat
        ]

    def suits_not_shown(self, seat: Seat) -> tuple[Suit, ...]:
        named = [call[1:] for by, call in self._bidding.calls if by == seat and call in BID_RANK]
        return tuple(suit for suit in SUITS if suit not in self.suits_shown.get(seat, named))

    def lead_restrictions(self) -> dict[Seat, tuple[Suit, ...]]:
        offenders = dict.fromkeys(irregular.seat for irregular in self.restricting_defenders_lead())
        return {seat: suits for seat in offenders if (suits := self.suits_not_shown(seat))}
