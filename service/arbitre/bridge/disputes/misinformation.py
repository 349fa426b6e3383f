"""A wrong explanation, or a missing alert (Laws 20F, 21, 47E2 and 75)."""

from arbitre.bridge.clauses import cite
from arbitre.bridge.disputes.score import Board
from arbitre.bridge.disputes.wording import choice, judgement, one_of, rule, step
from arbitre.core.disputes.facts import Fact
from arbitre.core.disputes.interview import Interview, Situation

EXPLANATION = Fact(
    "bridge.fact.explanation", ("wrong", "right", "no_evidence", "misunderstood"), by="director"
)
CORRECTED_DURING = one_of("corrected_during", "auction", "play", "after_play")
INFLUENCED = judgement("influenced")
MISLED_CHOICE = choice("misled_choice", "change", "keep")
LAST_CARD_MISLED = judgement("last_card_misled")
DAMAGED = judgement("damaged")


def settle(table: Interview, _board: Board) -> None:
    explanation = table.ask(EXPLANATION)
    if explanation == "misunderstood":
        table.outcome["adjust_score"] = False
        step(table, "table", "misinformed.misunderstood", "21A")
        return
    if explanation == "right":
        table.outcome["adjust_score"] = False
        step(table, "table", "misinformed.mistaken_call", "75C")
    else:
        if explanation == "no_evidence":
            rule(table, "misinformed.presumed", "21B1(b)")
        rule(table, "misinformed.infraction", "20F", "75B")
        _redress(table)
    rule(table, "misinformed.unauthorized", "75A")


def _redress(table: Interview) -> None:
    during = table.ask(CORRECTED_DURING)
    if during == "after_play":
        table.outcome["adjust_score"] = damaged = table.ask(DAMAGED)
        if damaged:
            step(table, "director", "misinformed.adjust", "21B3", "75B", "12C1(a)")
        else:
            step(table, "table", "misinformed.no_damage", "21B3")
        return
    step(table, "offender", "misinformed.correct", "20F", "75B")
    if during == "play" and table.ask(LAST_CARD_MISLED):
        step(table, "opponents", "misinformed.take_back_card", "47E2")
    elif during == "auction" and table.ask(INFLUENCED):
        option = table.choose("opponents", MISLED_CHOICE, cite("21B1(a)"))
        table.outcome["call"] = "replaced" if option == "change" else "stands"
        step(table, "opponents", f"misinformed.{option}", "21B1(a)")
        if option == "change":
            step(table, "next_player", "misinformed.next_player", "21B2")
    else:
        rule(table, "misinformed.nothing_changes")
    step(table, "director", "misinformed.review", "21B3")


_FACTS = (EXPLANATION, CORRECTED_DURING, INFLUENCED, MISLED_CHOICE, LAST_CARD_MISLED, DAMAGED)
SITUATION = Situation("misinformation", _FACTS, settle)
