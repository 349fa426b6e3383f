"""The tricks that an established revoke costs (Law 64), and who gives them to whom."""

from typing import Literal

from arbitre.bridge.board import TRICKS
from arbitre.bridge.disputes.revoke_facts import WINNERS, Offender
from arbitre.bridge.disputes.score import Board, score
from arbitre.bridge.disputes.wording import judgement, one_of, rule, step, yes_no
from arbitre.bridge.revoke.transfer import (
    Reasons,
    Transfer,
    TransferReason,
    WonBy,
    automatic_transfer,
    equity_clause,
    reason_clauses,
)
from arbitre.core.disputes.facts import Facts
from arbitre.core.disputes.interview import Interview
from arbitre.core.phrases import say

WON_BY = one_of("won_by", *WINNERS, may_be_unknown=True)
WON_LATER = yes_no("won_later", may_be_unknown=True)
# Never asked for, since only one of them counts. It stands in for ``won_later``.
LATER_TRICKS = one_of("later_tricks", *range(TRICKS))
OTHER_REVOKE_EXEMPT = yes_no("other_revoke_exempt")
TRANSFER_APPLIES = judgement("transfer_applies")
FACTS: Facts = (WON_BY, WON_LATER, LATER_TRICKS, OTHER_REVOKE_EXEMPT, TRANSFER_APPLIES)


def side_of(offender: Offender) -> Literal["declarer", "defenders"]:
    return "defenders" if offender == "defender" else "declarer"


def pay_for_revoke(
    table: Interview, board: Board, offender: Offender, exempt: Reasons, *, corrected: bool
) -> None:
    """``corrected``: the card is changed, and the tricks are counted after that."""
    in_doubt = exempt == (TransferReason.BOTH_SIDES,) and table.assume(OTHER_REVOKE_EXEMPT, False)
    if exempt and not (in_doubt and table.ask(TRANSFER_APPLIES, wording="ask_both_sides")):
        owed = Transfer(0, exempt)
        detail = "dummy" if offender == "dummy" else "penalty_card"
    else:
        won_by = _winner(table, board, offender, corrected=corrected)
        later = won_by != "partner" and _won_later(table, board, offender, won_by)
        owed, detail = automatic_transfer(won_by, int(later)), won_by
    for clause in reason_clauses(owed.reasons):
        # Each of these two clauses has two cases, and the sentence says which one holds.
        key = f"{clause}.{detail}" if clause in ("64A2", "64B3") else clause
        rule(table, f"transfer.{key}", clause, count=owed.tricks)
    hand_over(table, board, offender, owed, corrected=corrected)


def hand_over(
    table: Interview, board: Board, offender: Offender, owed: Transfer, *, corrected: bool = False
) -> None:
    side, equity = side_of(offender), equity_clause(owed.reasons)
    table.outcome["transfer"] = owed.tricks
    if owed.tricks:
        step(table, side, f"transfer.give.{side}", *reason_clauses(owed.reasons), count=owed.tricks)
    else:
        rule(table, f"transfer.none.{side}")
    score(table, board, transferred=owed.tricks if side == "defenders" else -owed.tricks)
    if corrected and board.declarer_tricks is not None:
        reason = say("bridge.questions.assumed.total_after_correction")
        table.assumptions.append({"code": "total_after_correction", "message": reason})
    step(table, "director", f"equity.{side if equity == '64C1' else equity}", equity)


def _winner(table: Interview, board: Board, offender: Offender, *, corrected: bool) -> WonBy:
    defenders = offender == "defender"
    # At no-trumps a discard cannot win. A defender's barred lead can, and so can a corrected card.
    discarded = board.no_trumps and not defenders and not corrected
    if discarded and table.given(WON_BY) == "offender":
        table.clash(WON_BY, "contract", say("bridge.questions.impossible.no_trumps"))
    fitting = [
        each
        for each in WINNERS
        if board.may_have_won(1, defenders=defenders != (each == "opponent"))
        and not (discarded and each == "offender")
    ]
    wording = "ask_corrected" if corrected else "ask"
    return table.ask(WON_BY, only=fitting, because="declarer_tricks", wording=wording)


def _won_later(table: Interview, board: Board, offender: Offender, won_by: WonBy) -> bool:
    later, won = table.given(LATER_TRICKS), int(won_by != "opponent")
    room = board.may_have_won(won + (later or 1), defenders=offender == "defender")
    if later is None:
        fitting = [True, False] if room else [False]
        return table.ask(WON_LATER, only=fitting, because="declarer_tricks")
    if later and not room:
        table.clash(LATER_TRICKS, "declarer_tricks", say("bridge.dispute.score.too_few"))
    return table.ask(WON_LATER, only=[later > 0], because=LATER_TRICKS)
