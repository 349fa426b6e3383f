"""A hand with the wrong number of cards, or from the wrong board (Laws 13 to 15)."""

from arbitre.bridge.clauses import Clause
from arbitre.bridge.disputes import defective_trick
from arbitre.bridge.disputes.common_facts import LEAD_FACED
from arbitre.bridge.disputes.score import Board
from arbitre.bridge.disputes.wording import Role, judgement, one_of, step, yes_no
from arbitre.core.disputes.interview import Interview, Situation

HAND_FAULT = one_of(
    "hand_fault",
    "long_and_short",
    "surplus_card",
    "missing_card",
    "other_boards_cards",
    "wrong_board",
)
FOUND = one_of("found", "before_call", "after_call", "after_play")
CARD_SEEN = yes_no("card_seen", may_be_unknown=True)
PLAYABLE = judgement("playable")
SURPLUS_PLAYED = yes_no("surplus_played", may_be_unknown=True)
AMONG_PLAYED = yes_no("among_played", may_be_unknown=True)
CALLED_ON_THEM = one_of("called_on_them", "nobody", "offender", "partner_too")
PLAYED_BEFORE = yes_no("played_before", may_be_unknown=True)


def settle(table: Interview, _board: Board) -> None:
    fault = table.ask(HAND_FAULT)
    table.outcome["adjust_score"] = False
    if fault == "long_and_short":
        _long_and_short(table)
    elif fault == "surplus_card":
        if table.ask(SURPLUS_PLAYED):
            _review_later(table, "hand.surplus_played", "13C")
        else:
            step(table, "director", "hand.surplus", "13C")
    elif fault == "missing_card":
        _missing_card(table)
    elif fault == "other_boards_cards":
        called = table.ask(CALLED_ON_THEM)
        table.outcome["adjust_score"] = called == "partner_too"
        who: Role = "director" if called == "partner_too" else "offender"
        step(table, who, f"hand.other_board.{called}", "15A")
    elif table.ask(PLAYED_BEFORE):
        table.outcome["adjust_score"] = True
        step(table, "director", "hand.board_cancelled", "15B", "12C2(a)")
    else:
        step(table, "table", "hand.board_stands", "15B")


def _review_later(table: Interview, key: str, clause: Clause) -> None:
    """Whether the score is adjusted is not known until the board has been played."""
    del table.outcome["adjust_score"]
    step(table, "director", key, clause)


def _long_and_short(table: Interview) -> None:
    found = table.ask(FOUND)
    if found == "before_call":
        step(table, "director", "hand.restore", "13A")
        if table.ask(CARD_SEEN):
            _review_later(table, "hand.review", "13A")
    elif found == "after_call" and table.ask(PLAYABLE):
        step(table, "director", "hand.play_on", "13B")
        _review_later(table, "hand.review", "13B")
    else:
        table.outcome["adjust_score"] = True
        step(table, "director", "hand.adjust", "13B" if found == "after_call" else "13D")


def _missing_card(table: Interview) -> None:
    if not table.ask(LEAD_FACED):
        step(table, "director", "hand.replace_card", "14A")
    elif table.ask(AMONG_PLAYED):
        step(table, "director", "hand.find_trick", "14B")
        defective_trick.found_among_played(table)
    else:
        step(table, "director", "hand.replace_card", "14B")
        step(table, "director", "defective.held_all_along", "14B")
    step(table, "partner", "hand.unauthorized", "14C")


_FACTS = (
    HAND_FAULT, FOUND, CARD_SEEN, PLAYABLE, SURPLUS_PLAYED, LEAD_FACED, AMONG_PLAYED,
    CALLED_ON_THEM, PLAYED_BEFORE,
)  # fmt: skip
SITUATION = Situation("wrong_hand", _FACTS, settle)
