"""A revoke (Laws 61 to 64)."""

from arbitre.bridge.board import TRICKS
from arbitre.bridge.decisions.penalty_cards import unestablished_revoke, withdrawal_clause
from arbitre.bridge.disputes import penalties, transfers
from arbitre.bridge.disputes.common_facts import NOTICED, OFFENDER, TRICK, TWELFTH
from arbitre.bridge.disputes.revoke_facts import Offender
from arbitre.bridge.disputes.score import Board
from arbitre.bridge.disputes.wording import rule, step, yes_no
from arbitre.bridge.events import Noticed
from arbitre.bridge.revoke.transfer import TWELFTH_TRICK, Circumstances, exemptions
from arbitre.core.disputes.interview import Interview, Situation
from arbitre.core.phrases import say

PLAYED_ON = yes_no("played_on", may_be_unknown=True)
HANDS_RETURNED = yes_no("hands_returned")
REPEAT = yes_no("repeat")
BOTH_SIDES = yes_no("both_sides")
PENALTY_CARD = yes_no("penalty_card")
DUMMY_LOST_RIGHTS = yes_no("dummy_lost_rights")


def settle(table: Interview, board: Board) -> None:
    _check(table)
    offender: Offender
    if table.given(PENALTY_CARD):
        offender = table.ask(OFFENDER, only=["defender"], because=PENALTY_CARD)
    else:
        offender = table.ask(OFFENDER)
    noticed = table.ask(NOTICED)
    without_rights = noticed == "in_time" and table.assume(DUMMY_LOST_RIGHTS, False)
    if without_rights and offender == "defender":
        table.outcome["transfer"] = 0
        step(table, "director", "revoke.waived", "43B3")
    elif noticed != "in_time" or table.ask(PLAYED_ON):
        table.outcome["established"] = True
        rule(table, "revoke.established", "63A")
        _pay(table, board, offender, noticed)
    elif without_rights and offender == "declarer":
        table.outcome |= {"established": False, "card": "goes_back"}
        step(table, "declarer", "revoke.correct_and_pay", "43B2(b)")
        _pay(table, board, offender, noticed, corrected=True)
    else:
        table.outcome |= {"established": False, "transfer": 0}
        _correct(table, offender)


def _correct(table: Interview, offender: Offender) -> None:
    by_defender = offender == "defender"
    # Declarer cannot accept a failure to follow suit, whichever card was due (44C).
    penalty_card_due = (
        by_defender
        and table.assume(PENALTY_CARD, False)
        and not table.assume(penalties.FAILED_TO_FOLLOW, False)
    )
    clauses = unestablished_revoke(by_defender=by_defender, penalty_card_due=penalty_card_due)
    rule(table, "revoke.not_established", *clauses)
    if penalty_card_due:
        penalties.other_card_played(table)
    else:
        correct_card(table, offender, with_penalty_card=table.given(PENALTY_CARD) is True)


def correct_card(table: Interview, offender: Offender, *, with_penalty_card: bool) -> None:
    by_defender = offender == "defender"
    clauses = unestablished_revoke(by_defender=by_defender, penalty_card_due=False)
    table.outcome["card"] = "goes_back"
    step(table, "offender", f"revoke.correct.{offender}", *clauses)
    step(table, "opponents", f"revoke.later_cards.{transfers.side_of(offender)}", "62C1", "62C2")
    if by_defender:
        if with_penalty_card:
            step(table, "offender", "penalty.follow_with_it", "44C", "50D1")
        penalties.leave_on_table(table, "deliberate", in_mid_trick=True)


def _pay(
    table: Interview, board: Board, offender: Offender, noticed: Noticed, *, corrected: bool = False
) -> None:
    twelfth = noticed == "in_time" and _on_twelfth_trick(table)
    replayed = twelfth and not corrected and not table.ask(HANDS_RETURNED)
    if replayed:
        table.outcome["card"] = "goes_back"
        withdrawal = withdrawal_clause(new_penalty_card=offender == "defender")
        step(table, "offender", "revoke.replay", "62D1", withdrawal)
        if offender == "defender":
            step(table, "partner", "revoke.replay_partner", "62D2")
    exempt = exemptions(
        Circumstances(
            # The Law tells only the twelfth trick from the others.
            trick=TWELFTH_TRICK if twelfth else 1,
            repeat=table.assume(REPEAT, False),
            faced_card=offender == "dummy"
            or (offender == "defender" and table.assume(PENALTY_CARD, False)),
            noticed=noticed,
            both_sides=table.assume(BOTH_SIDES, False),
        )
    )
    transfers.pay_for_revoke(table, board, offender, exempt, corrected=corrected or replayed)


def _on_twelfth_trick(table: Interview) -> bool:
    if trick := table.given(TRICK):
        return table.ask(TWELFTH, only=[trick == TWELFTH_TRICK], because=TRICK)
    if (table.given(transfers.LATER_TRICKS) or 0) > TRICKS - TWELFTH_TRICK:
        return table.ask(TWELFTH, only=[False], because=transfers.LATER_TRICKS)
    return table.ask(TWELFTH)


def _check(table: Interview) -> None:
    """Facts that were sent without being asked for may clash."""
    trick, later = table.given(TRICK), table.given(transfers.LATER_TRICKS)
    if trick == TRICKS:
        table.clash(TRICK, "situation", say("bridge.questions.impossible.last_trick"))
    if trick == 1 and table.given(REPEAT):
        table.clash(REPEAT, TRICK, say("bridge.questions.impossible.repeat"))
    if trick and later and trick + later > TRICKS:
        reason = say("bridge.questions.impossible.later_tricks", trick=trick, count=TRICKS - trick)
        table.clash(transfers.LATER_TRICKS, TRICK, reason)
    if table.given(PENALTY_CARD) and table.given(OFFENDER) in ("declarer", "dummy"):
        table.clash(PENALTY_CARD, OFFENDER, say("bridge.questions.impossible.penalty_card"))


_FACTS = (
    OFFENDER, NOTICED, PLAYED_ON, TWELFTH, TRICK, HANDS_RETURNED, REPEAT, BOTH_SIDES, PENALTY_CARD,
    DUMMY_LOST_RIGHTS, *transfers.FACTS, *penalties.FACTS,
)  # fmt: skip
SITUATION = Situation("revoke", _FACTS, settle)
