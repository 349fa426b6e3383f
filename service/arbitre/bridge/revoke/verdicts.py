"""What each revoke of a board costs (Law 64), given all the others."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from arbitre.bridge.board import TRICKS
from arbitre.bridge.contract import Contract
from arbitre.bridge.play_state.revokes import Revoke
from arbitre.bridge.revoke.findings import revoke_finding
from arbitre.bridge.revoke.referrals import Point
from arbitre.bridge.revoke.transfer import (
    TWELFTH_TRICK,
    Charge,
    Circumstances,
    Reasons,
    Transfer,
    TransferReason,
    exemptions,
    share_out,
)
from arbitre.core.assumptions import Assumption, assumption
from arbitre.core.findings import Finding
from arbitre.core.seats import OPPONENTS, SIDE, Side
from arbitre.core.tricks import CardPlay, best_card

# The exemptions that may not hold for a missing card, as opposed to a wrong one.
_DOUBTFUL_IF_DEFECTIVE = {
    TransferReason.REPEAT,
    TransferReason.FACED_CARD,
    TransferReason.TWELFTH_TRICK,
}


class RuledRevoke(NamedTuple):
    revoke: Revoke
    exemptions: Reasons
    charged: bool  # It pays if its side wins a trick.
    finding: Finding


class RevokeVerdicts(NamedTuple):
    revokes: list[RuledRevoke]
    assumptions: list[Assumption]
    gained: int  # Tricks that declarer's side receives; negative when it pays.

    @property
    def hold_up_the_score(self) -> bool:
        return any(each.revoke.outstanding for each in self.revokes)


def rule_on_revokes(
    revokes: Sequence[Revoke], contract: Contract, play: CardPlay, total: int | None, agreed: bool
) -> RevokeVerdicts:
    """Rule on all the revokes of a board.

    ``total`` is declarer's at the table, or None while the play goes on. ``agreed`` says that
    both sides have accepted it.
    """
    assumptions = []
    if any(not (revoke.notice or revoke.corrected or revoke.accepted_by) for revoke in revokes):
        assumptions.append(assumption("noticed_in_time"))
    if agreed and any(_by_agreement(revoke) for revoke in revokes):
        assumptions.append(assumption("result_agreed"))
        revokes = [
            replace(each, established_by="agreement") if _by_agreement(each) else each
            for each in revokes
        ]
    cancelled = [each for each in revokes if each.corrected and each.corrected.kind == "both_sides"]
    counted = [
        revoke
        for revoke in revokes
        if (revoke.established_by or _charged_anyway(revoke)) and revoke not in cancelled
    ]
    exempt = {revoke: _exemptions(revoke, counted) for revoke in counted}
    exempt.update(dict.fromkeys(cancelled, (TransferReason.BOTH_CORRECTED,)))
    charged = [revoke for revoke in counted if not (exempt[revoke] or revoke.waived)]
    if any(each.faced_as_far_as_seen and each.duty == "follow_suit" for each in counted):
        assumptions.append(assumption("no_honour_held"))
    if total is not None and any(_winning_open_trick(revoke, play) for revoke in charged):
        assumptions.append(assumption("open_trick_won"))
    possible = _possible_transfers(charged, contract, play, total)
    ruled, gained = [], 0
    for revoke in revokes:
        reasons = exempt.get(revoke, ())
        transfers = possible.get(revoke) or [Transfer(0, reasons)]
        point = _point_to_refer(revoke, counted, reasons)
        found = revoke_finding(revoke, contract, min(transfers), max(transfers), point)
        ruled.append(RuledRevoke(revoke, reasons, revoke in possible, found))
        ours = SIDE[revoke.seat] == SIDE[contract.declarer]
        gained += (found["transfer"] or 0) * (-1 if ours else 1)
    return RevokeVerdicts(ruled, assumptions, gained)


def _by_agreement(revoke: Revoke) -> bool:
    return revoke.outstanding and not revoke.notice


def _charged_anyway(revoke: Revoke) -> bool:
    """Declarer corrects his card, and still pays as if it were established (43B2(b))."""
    return revoke.speaker == "dummy_without_rights_asking_declarer"


def _earlier_in_the_suit(revoke: Revoke, counted: Sequence[Revoke]) -> list[Revoke]:
    earlier = counted[: counted.index(revoke)] if revoke.suit and revoke in counted else ()
    return [each for each in earlier if (each.seat, each.suit) == (revoke.seat, revoke.suit)]


def _exemptions(revoke: Revoke, counted: Sequence[Revoke]) -> Reasons:
    earlier = _earlier_in_the_suit(revoke, counted)
    return exemptions(
        Circumstances(
            trick=revoke.trick,
            repeat=any(each.duty == revoke.duty and not each.accepted_by for each in earlier),
            faced_card=revoke.faced,
            noticed=revoke.notice.when if revoke.notice else "in_time",
            both_sides=any(SIDE[each.seat] != SIDE[revoke.seat] for each in counted),
        )
    )


def _point_to_refer(revoke: Revoke, counted: Sequence[Revoke], exempt: Reasons) -> Point | None:
    if revoke.doubt and revoke.outstanding:
        return revoke.doubt
    if revoke.accepted_by:
        return "accepted_card"
    if revoke.duty == "play_a_card" and _DOUBTFUL_IF_DEFECTIVE.intersection(exempt):
        return "defective_trick"
    if not exempt and _earlier_in_the_suit(revoke, counted):
        return "unlike_repeat"
    theirs = [each for each in counted if SIDE[each.seat] != SIDE[revoke.seat]]
    theirs_are_free = all(each.faced or each.trick == TWELFTH_TRICK for each in theirs)
    if exempt == (TransferReason.BOTH_SIDES,) and theirs_are_free:
        return "both_sides"
    return None


def _winning_open_trick(revoke: Revoke, play: CardPlay) -> bool:
    trick = play.open
    if trick is None or revoke.trick != len(play.tricks):
        return False
    return play.played[best_card(trick.cards, play.order)] == revoke.seat


def _possible_transfers(
    charged: Sequence[Revoke], contract: Contract, play: CardPlay, total: int | None
) -> dict[Revoke, list[Transfer]]:
    """The transfer for each revoke; or, while some tricks are open, its two extremes."""
    ours = SIDE[contract.declarer]
    played = [SIDE[trick.winner] for trick in play.tricks if trick.winner]
    left = TRICKS - len(played)
    possible: dict[Revoke, list[Transfer]] = {revoke: [] for revoke in charged}
    for share in (0, left) if total is None else (total - played.count(ours),):
        rest: list[Side] = [ours] * share + [OPPONENTS[ours]] * (left - share)
        for revoke in charged:
            if _winning_open_trick(revoke, play):
                rest.sort(key=SIDE[revoke.seat].__ne__)
        winners = played + rest
        charges = [Charge(each.seat, each.trick, _won_it(each, play, winners)) for each in charged]
        for revoke, transfer in zip(charged, share_out(charges, winners), strict=True):
            possible[revoke].append(transfer)
    return possible


def _won_it(revoke: Revoke, play: CardPlay, winners: Sequence[Side]) -> bool:
    trick = play.tricks[revoke.trick - 1] if revoke.trick <= len(play.tricks) else None
    if trick and trick.winner:
        return trick.winner == revoke.seat
    to_play = trick is None or revoke.seat not in trick.seats
    can_win = to_play or _winning_open_trick(revoke, play)
    return can_win and winners[revoke.trick - 1] == SIDE[revoke.seat]
