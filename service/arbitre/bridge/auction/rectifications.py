"""What follows from an irregular call: who must pass, for how long, and under which clause.

These are functions of plain facts, and need no record of the auction.
"""

from typing import Literal, NamedTuple

from arbitre.bridge.auction.bidding import DOUBLES
from arbitre.bridge.clauses import Clause
from arbitre.bridge.contract import BID_RANK, STRAINS
from arbitre.core.calls import PASS
from arbitre.core.findings import ForcedPass

OutOfTurnOffence = Literal["pass_out_of_turn", "bid_out_of_turn", "double_out_of_turn"]
# Why a call was withdrawn. An "other" one binds nobody in the auction, but may restrict the lead.
Offence = Literal["insufficient_bid", OutOfTurnOffence, "other"]
# At his next turn the offender must pass, must repeat his call if the player before him passes,
# or is free to make any legal call.
NextTurn = Literal["pass", "repeat", "free"]


class Rectification(NamedTuple):
    clauses: tuple[Clause, ...]  # The first is the one that rules.
    offender_passes: ForcedPass | None = None
    partner_passes: ForcedPass | None = None
    offender_may_not_double: bool = False
    # Whether Law 26B applies, should the offender become a defender.
    lead: Literal["free", "restricted", "restricted_unless_comparable"] = "free"


# Laws 23, 26 and 27B: the call that replaces a withdrawn one.

COMPARABLE_UNDER: dict[Offence, Clause] = {
    "insufficient_bid": "27B1(b)",
    "pass_out_of_turn": "30B1(b)(i)",
    "bid_out_of_turn": "31A2(a)",
    "double_out_of_turn": "32A2(a)",
    "other": "26A",
}
_PASS_ONCE_UNDER: dict[OutOfTurnOffence, Clause] = {
    "pass_out_of_turn": "30B1(b)(ii)",
    "bid_out_of_turn": "31A2(b)",
    "double_out_of_turn": "32A2(b)",
}


def is_cheapest_in_strain(insufficient: str, replacement: str, last_bid_rank: int) -> bool:
    """27B1(a): whether the replacement is the lowest sufficient bid in the strain first named."""
    if replacement not in BID_RANK or replacement[1:] != insufficient[1:]:
        return False
    return 0 < BID_RANK[replacement] - last_bid_rank <= len(STRAINS)


def is_barred_double(offence: Offence, replacement: str) -> bool:
    """27B3: a double or redouble may replace an insufficient bid only if it is comparable."""
    return offence == "insufficient_bid" and replacement in DOUBLES


def comparable_replacement(offence: Offence) -> Rectification:
    """Nobody is restricted, though the director may still adjust the score."""
    adjustment: Clause = "27D" if offence == "insufficient_bid" else "23C"
    return Rectification(("23A", COMPARABLE_UNDER[offence], "26A", adjustment))


def other_replacement(offence: Offence, replacement: str) -> Rectification:
    """The replacement is not comparable."""
    if is_barred_double(offence, replacement):
        return _call_again("27B3", "72C")
    if offence == "insufficient_bid":
        return Rectification(("27B2", "72C"), partner_passes="throughout", lead="restricted")
    if offence == "other":
        return Rectification(("26B",), lead="restricted")
    clauses: tuple[Clause, ...] = (_PASS_ONCE_UNDER[offence], "72C")
    return Rectification(clauses, partner_passes="once", lead="restricted")


def second_insufficient_bid() -> Rectification:
    """One insufficient bid was replaced by another, which is not accepted either."""
    return _call_again("27B4", "27B3", "72C")


def _call_again(*clauses: Clause) -> Rectification:
    """27B3: the offender bids or passes, and whichever he does his partner passes throughout."""
    return Rectification(
        clauses, partner_passes="throughout", offender_may_not_double=True, lead="restricted"
    )


# Laws 30 to 32: a call out of turn that is not accepted.


class RefusedCall(NamedTuple):
    offence: OutOfTurnOffence
    clause: Clause
    next_turn: NextTurn


def refused_out_of_turn(call: str, *, at_rho_turn: bool) -> RefusedCall:
    """``at_rho_turn``: the offender's right-hand opponent should have called."""
    if call == PASS:
        if at_rho_turn:
            return RefusedCall("pass_out_of_turn", "30A", "pass")
        return RefusedCall("pass_out_of_turn", "30B1", "free")
    if call in DOUBLES:
        if at_rho_turn:
            return RefusedCall("double_out_of_turn", "32A", "repeat")
        return RefusedCall("double_out_of_turn", "32B", "free")
    if at_rho_turn:
        return RefusedCall("bid_out_of_turn", "31A", "repeat")
    return RefusedCall("bid_out_of_turn", "31B", "free")


def repeat_clause(offence: Offence) -> Clause:
    """Under which the withdrawn call is repeated, once the right-hand opponent has passed."""
    return "32A1" if offence == "double_out_of_turn" else "31A1"


# Laws 36 to 39. ``lho_called``: the offender's left-hand opponent called before any ruling.


def inadmissible_double(*, lho_called: bool) -> Rectification:
    if lho_called:
        return Rectification(("36A",))
    return Rectification(
        ("36B", "72C"), partner_passes="throughout", lead="restricted_unless_comparable"
    )


def forced_pass_ignored(*, lho_called: bool) -> Rectification:
    return Rectification(("37A",)) if lho_called else _both_pass("37B", "72C")


def bid_above_seven() -> Rectification:
    """Law 38D lifts the lead restriction if the next player called before the ruling."""
    return _both_pass("38B", "38C")


def call_after_final_pass(call: str, *, by_defender: bool, lho_called: bool) -> Rectification:
    if by_defender and call != PASS and not lho_called:
        return Rectification(("39C",), lead="restricted")
    return Rectification(("39B",))


def _both_pass(*clauses: Clause) -> Rectification:
    return Rectification(
        clauses, offender_passes="throughout", partner_passes="throughout", lead="restricted"
    )
