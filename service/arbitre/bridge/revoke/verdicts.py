"""What each revoke of a board comes to (Laws 62 and 64), in a finding."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from arbitre.bridge.board import TRICKS
from arbitre.bridge.contract import Contract
from arbitre.bridge.revoke.detection import Revoke
from arbitre.bridge.revoke.transfer import (
    TWELFTH_TRICK,
    Charge,
    Circumstances,
    Transfer,
    equity_clause,
    exemptions,
    share_out,
)
from arbitre.core.assumptions import assumption
from arbitre.core.findings import finding
from arbitre.core.phrases import Phrase, say, speech
from arbitre.core.reports import Report
from arbitre.core.seats import OPPONENTS, SIDE, Side
from arbitre.core.tricks import CardPlay, best_card

# The points that are the director's to settle: each reading, and the clauses that it rests on.
READINGS: dict[str, dict[str, tuple[str, ...]]] = {
    "partner_played": {"correct": ("62A",), "established": ("63A1",)},
    "dummy_unbidden": {"correct": ("45D", "62A"), "established": ("63A1",)},
    "agreement": {"correct": ("69A", "62A"), "established": ("69A", "63A4")},
    "unlike_repeat": {"transfer": ("64A",), "no_transfer": ("64B2",)},
    "both_sides": {"no_transfer": ("64B7",), "transfer": ("64A",)},
    "accepted_card": {"revoke": ("61A", "64B3"), "no_revoke": ("52B1(a)",)},
    "defective_trick": {"no_transfer": ("64B",), "transfer": ("67B1", "64A2")},
}


class Verdicts(NamedTuple):
    findings: list[Report]
    assumptions: list[Report]
    gained: int  # By declarer's side; negative when it pays.


def rule_on_revokes(
    revokes: Sequence[Revoke], contract: Contract, play: CardPlay, total: int | None, agreed: bool
) -> Verdicts:
    """``total`` is declarer's at the table, or None while the play goes on.

    ``agreed`` says that both sides have accepted it.
    """
    assumptions = []
    if any(not (revoke.notice or revoke.corrected_by or revoke.accepted_by) for revoke in revokes):
        assumptions.append(assumption("noticed_in_time"))
    if agreed and any(_by_agreement(revoke) for revoke in revokes):
        assumptions.append(assumption("result_agreed"))
        revokes = [
            replace(each, established_by="63A4") if _by_agreement(each) else each
            for each in revokes
        ]
    cancelled = [revoke for revoke in revokes if "62C3" in revoke.corrected_by]
    counted = [
        revoke
        for revoke in revokes
        if (revoke.established_by or _charged_anyway(revoke)) and revoke not in cancelled
    ]
    exempt = {revoke: _exemptions(revoke, counted) for revoke in counted}
    exempt.update(dict.fromkeys(cancelled, ("64B8",)))
    charged = [revoke for revoke in counted if not (exempt[revoke] or revoke.waived)]
    if any(each.faced_as_far_as_seen and each.duty == "follow_suit" for each in counted):
        assumptions.append(assumption("no_honour_held"))
    if total is not None and any(_winning_open_trick(revoke, play) for revoke in charged):
        assumptions.append(assumption("open_trick_won"))
    possible = _possible_transfers(charged, contract, play, total)
    findings, gained = [], 0
    for revoke in revokes:
        transfers = possible.get(revoke) or [Transfer(0, exempt.get(revoke, ()))]
        found = _finding(revoke, contract, min(transfers), max(transfers))
        if point := _point_in_dispute(revoke, counted, exempt.get(revoke, ())):
            found["referral"] = referral(point)
            found["message"] = speech(found["message"], found["referral"]["message"])
        findings.append(found)
        ours = SIDE[revoke.seat] == SIDE[contract.declarer]
        gained += (found["transfer"] or 0) * (-1 if ours else 1)
    return Verdicts(findings, assumptions, gained)


def referral(point: str) -> Report:
    readings = [
        {"reading": name, "clauses": list(clauses), "message": say(f"bridge.refer.{point}.{name}")}
        for name, clauses in READINGS[point].items()
    ]
    return {"point": point, "message": say(f"bridge.refer.{point}.point"), "readings": readings}


def _by_agreement(revoke: Revoke) -> bool:
    return revoke.outstanding and not revoke.notice


def _charged_anyway(revoke: Revoke) -> bool:
    return bool(revoke.notice and "43B2(b)" in revoke.notice.clauses)


def _earlier_in_the_suit(revoke: Revoke, counted: Sequence[Revoke]) -> list[Revoke]:
    earlier = counted[: counted.index(revoke)] if revoke.suit and revoke in counted else ()
    return [each for each in earlier if (each.seat, each.suit) == (revoke.seat, revoke.suit)]


def _exemptions(revoke: Revoke, counted: Sequence[Revoke]) -> tuple[str, ...]:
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


def _point_in_dispute(
    revoke: Revoke, counted: Sequence[Revoke], exempt: tuple[str, ...]
) -> str | None:
    if revoke.dispute and revoke.outstanding:
        return revoke.dispute
    if revoke.accepted_by:
        return "accepted_card"
    if revoke.duty == "play_a_card" and {"64B2", "64B3", "64B6"}.intersection(exempt):
        return "defective_trick"
    if not exempt and _earlier_in_the_suit(revoke, counted):
        return "unlike_repeat"
    theirs = [each for each in counted if SIDE[each.seat] != SIDE[revoke.seat]]
    if exempt == ("64B7",) and all(each.faced or each.trick == TWELFTH_TRICK for each in theirs):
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


def _what_happened(revoke: Revoke, contract: Contract) -> Phrase:
    act: str = revoke.duty
    if act == "follow_suit":
        act = "ruffed" if (revoke.card or "")[0] == contract.strain else "discarded"
    facts = {"seat": revoke.seat, "trick": revoke.trick, "card": revoke.card, "suit": revoke.suit}
    return say(f"bridge.revoke.{act}", **facts)


def withdrawal_clause(revoke: Revoke, contract: Contract, was_faced: bool = False) -> str:
    return "62B2" if was_faced or SIDE[revoke.seat] == SIDE[contract.declarer] else "62B1"


def _standing(revoke: Revoke, contract: Contract) -> tuple[str, list[str], list[str]]:
    """What the table does now, the clauses for that, and the sentences that say it."""
    established = [revoke.established_by] if revoke.established_by else []
    if revoke.corrected_by:
        said = [f"corrected.{clause}" for clause in revoke.corrected_by]
        return "corrected", [*established, *revoke.corrected_by], said
    if revoke.waived:
        return "play_on", established, []
    if revoke.accepted_by:
        return "play_on", [*established, revoke.accepted_by], ["accepted"]
    if established:
        said = ["defective" if revoke.duty == "play_a_card" else "established"]
        return "play_on", established, said
    if revoke.dispute:
        return "director", [clauses[-1] for clauses in READINGS[revoke.dispute].values()], []
    if revoke.duty == "play_a_card":
        return "correct", ["67A1"], ["67A1"]
    if revoke.faced and revoke.duty != "follow_suit":
        return "correct", ["52A"], ["52A"]
    clause = withdrawal_clause(revoke, contract)
    return "correct", ["62A", clause], [clause]


def _finding(revoke: Revoke, contract: Contract, least: Transfer, most: Transfer) -> Report:
    action, clauses, said = _standing(revoke, contract)
    facts = {"seat": revoke.seat, "side": SIDE[revoke.seat], "card": revoke.card}
    notice = revoke.notice.clauses if revoke.notice else ()
    said += [clause for clause in notice if clause in ("43B2(b)", "43B3")]
    costs = list(most.clauses)
    if revoke.accepted_by and not costs:
        costs = ["64B3"]
    if least.tricks != most.tricks:
        said.append("at_stake")
    else:
        said += [clause for clause in costs if not (clause == "64B6" and revoke.corrected_by)]
    if "64B6" in costs and not revoke.corrected_by:
        late = revoke.notice and revoke.notice.hands_returned
        said.append("too_late" if late else "62D1")
        costs.append("62D1")
    if revoke.duty in ("restriction", "penalty_card"):
        costs += ["61A", *([revoke.restriction.clause] if revoke.restriction else [])]
    if revoke.established_by and not revoke.corrected_by and not revoke.waived:
        costs += _equity_clauses(most)
    counts = {"least": least.tricks, "count": most.tricks}
    sentences = [say(f"bridge.revoke.{key}", **facts, **counts) for key in said]
    known = action != "director"
    found = finding(
        "revoke",
        revoke.seat,
        dict.fromkeys([*clauses, *costs, *notice]),
        speech(_what_happened(revoke, contract), *sentences),
        trick=revoke.trick,
        suit=revoke.suit,
        duty=revoke.duty,
        noticed=revoke.notice is not None,
        established=revoke.established_by is not None if known else None,
        action=action,
        transfer=most.tricks if known and least.tricks == most.tricks else None,
    )
    if revoke.card:
        found["card"] = revoke.card
    if known:
        found["transfer_range"] = [least.tricks, most.tricks]
    return found


def _equity_clauses(transfer: Transfer) -> list[str]:
    """Where the Laws lift the transfer, they point the director to equity instead."""
    lifted = {"64B2", "64B3", "64B4", "64B5", "64B7"}.intersection(transfer.clauses)
    return [equity_clause(lifted)] if lifted else []
