"""Replacing a withdrawn call (Laws 23 and 27B). What a call means is for the director to say."""

from dataclasses import dataclass

from arbitre.bridge.auction import rectifications
from arbitre.bridge.auction.duties import WithdrawnCall
from arbitre.bridge.auction.options import AuctionOption
from arbitre.bridge.auction.state import AuctionChoice, AuctionState, ProvisionalRuling
from arbitre.bridge.choices import ChoiceOption, Question
from arbitre.bridge.clauses import Clause
from arbitre.core.seats import SEATS, Seat

COMPARABILITY_RULINGS = ("comparable", "not_comparable")
# What the director may say of the cheapest bid in the strain first named (27B1, 27B2).
STRAIN_RULINGS = ("same_strain", *COMPARABILITY_RULINGS)


def replace_withdrawn(state: AuctionState, withdrawn: WithdrawnCall, call: str) -> None:
    """``call`` is about to stand in place of the withdrawn one."""
    bidding, irregular = state.bidding, withdrawn.irregular
    withdrawn.replaced_at, irregular.next_turn = len(bidding.calls), None
    if withdrawn.offence != "insufficient_bid":
        return
    if rectifications.is_cheapest_in_strain(withdrawn.call, call, bidding.rank):
        state.duties.settle(withdrawn)
        irregular.provisional_clause = "27B1(a)"
        irregular.assume("same_strain_shown", other=call)
        state.provisional = SameStrain(irregular, withdrawn)


@dataclass
class SameStrain(ProvisionalRuling):
    """27B1(a) goes by the strain shown, which is the one named unless somebody speaks up."""

    withdrawn: WithdrawnCall

    def on_attention(self, state: AuctionState) -> None:
        self.irregular.provisional_clause = None
        del self.irregular.assumptions["same_strain_shown"]
        self.withdrawn.strain_in_doubt = True
        state.duties.withdraw(self.withdrawn)

    def reopened_by(self, state: AuctionState, option: str) -> AuctionChoice | None:
        if option not in STRAIN_RULINGS:
            return None
        self.on_attention(state)
        due = comparabilities_due(state, self.irregular.seat)
        return next(each for each in due if each.withdrawn is self.withdrawn)


@dataclass
class Comparability(AuctionChoice):
    """The director says whether a replacement is comparable (23A).

    Calls may go on meanwhile, so this is never the state's ``pending`` choice. It is due until the
    offender's partner does anything but pass, or the lead is faced.
    """

    withdrawn: WithdrawnCall
    replacement: str
    position: int

    @property
    def is_barred_double(self) -> bool:
        return rectifications.is_barred_double(self.withdrawn.offence, self.replacement)

    def question(self, state: AuctionState) -> Question:
        offence, said = self.withdrawn.offence, self.irregular.say
        otherwise = rectifications.other_replacement(offence, self.replacement)
        cost = "double" if self.is_barred_double else otherwise.partner_passes or "lead"
        comparable: list[Clause] = ["23A", rectifications.COMPARABLE_UNDER[offence]]
        options = [
            ChoiceOption("comparable", comparable, said("ask.comparable.comparable")),
            ChoiceOption("not_comparable", otherwise.clauses[:1], said(f"ask.comparable.{cost}")),
        ]
        if self.withdrawn.strain_in_doubt:
            same_strain = ChoiceOption(
                "same_strain", ["27B1(a)"], said("ask.comparable.same_strain")
            )
            options.insert(0, same_strain)
        asked = said("ask.comparable.question", first=self.withdrawn.call, other=self.replacement)
        return Question(self.irregular.seat, asked, options, by_director=True)

    def apply(self, state: AuctionState, option: AuctionOption) -> None:
        state.duties.settle(self.withdrawn)
        if option == "same_strain":
            self.irregular.rule("27B1(a)")
        elif option == "comparable":
            rectification = rectifications.comparable_replacement(self.withdrawn.offence)
            self.irregular.rule(*rectification.clauses, other=self.replacement)
        else:
            self._not_comparable(state)

    def _not_comparable(self, state: AuctionState) -> None:
        """27B2, 27B3, 30B1(b)(ii), 31A2(b) and 32A2(b). The finding adds 26B if it applies."""
        rectification = rectifications.other_replacement(self.withdrawn.offence, self.replacement)
        if self.is_barred_double:
            state.strike_from(self.position)
            self.irregular.rule(*rectification.clauses)
        elif rectification.partner_passes == "throughout":
            self.irregular.rule(*rectification.clauses, other=self.replacement)
        elif rectification.partner_passes == "once":
            self.irregular.rule(*rectification.clauses, key="pass_once", other=self.replacement)
        state.duties.impose(self.irregular, rectification, self.position)

    def lapse(self, state: AuctionState) -> None:
        state.duties.settle(self.withdrawn)
        self.irregular.assume("comparability_not_ruled", other=self.replacement)


def comparabilities_open(state: AuctionState, *offenders: Seat) -> list[Comparability]:
    """The replacements by those players on which the director has not ruled."""
    calls = state.bidding.calls
    return [
        Comparability(each.irregular, each, calls[each.replaced_at][1], each.replaced_at)
        for seat in offenders
        for each in state.duties.withdrawn[seat]
        if each.replaced_at is not None
    ]


def comparabilities_due(state: AuctionState, *offenders: Seat) -> list[Comparability]:
    """Those on which a ruling would change something now."""
    replaced = comparabilities_open(state, *offenders)
    if not state.bidding.closed:
        return [each for each in replaced if each.withdrawn.offence != "other"]
    # Once the auction is over, a lead can still be restricted or a double cancelled.
    defenders = state.duties.defenders()
    return [each for each in replaced if each.irregular.seat in defenders or each.is_barred_double]


def doubles_in_doubt(state: AuctionState) -> list[Comparability]:
    """The doubles and redoubles that stand only if the director finds them comparable (27B3)."""
    return [each for each in comparabilities_due(state, *SEATS) if each.is_barred_double]
