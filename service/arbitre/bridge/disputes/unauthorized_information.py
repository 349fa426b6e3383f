"""A hesitation, a remark or an alert that may have helped partner (Law 16B)."""

from arbitre.bridge.disputes.score import Board
from arbitre.bridge.disputes.wording import judgement, rule, step, yes_no
from arbitre.core.disputes.interview import Interview, Situation

INFORMATION_GIVEN = judgement("information_given")
PARTNER_ACTED = yes_no("partner_acted")
SUGGESTED = judgement("suggested")
LOGICAL_ALTERNATIVE = judgement("logical_alternative")
PLAY_OVER = yes_no("play_over")
GAINED = judgement("gained")


def settle(table: Interview, _board: Board) -> None:
    if not table.ask(INFORMATION_GIVEN):
        _no_adjustment(table, "none")
    elif not table.ask(PARTNER_ACTED):
        step(table, "partner", "information.warn", "16B1")
        step(table, "opponents", "information.call_back", "16B3")
    elif not table.ask(SUGGESTED):
        _no_adjustment(table, "not_suggested")
    elif not table.ask(LOGICAL_ALTERNATIVE):
        _no_adjustment(table, "no_alternative")
    elif not table.ask(PLAY_OVER):
        rule(table, "information.infraction", "16B1")
        step(table, "table", "information.finish", "16B3")
    elif not table.ask(GAINED):
        _no_adjustment(table, "no_gain")
    else:
        table.outcome["adjust_score"] = True
        rule(table, "information.infraction", "16B1")
        step(table, "director", "information.adjust", "16B3", "12C1(a)", "12C1(c)")


def _no_adjustment(table: Interview, reason: str) -> None:
    table.outcome["adjust_score"] = False
    rule(table, f"information.{reason}", "16B1")
    step(table, "table", "information.stands")


_FACTS = (INFORMATION_GIVEN, PARTNER_ACTED, SUGGESTED, LOGICAL_ALTERNATIVE, PLAY_OVER, GAINED)
SITUATION = Situation("unauthorized_information", _FACTS, settle)
