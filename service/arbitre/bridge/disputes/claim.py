"""A claim or a concession that somebody objects to (Laws 68 to 71)."""

from arbitre.bridge.board import TRICKS
from arbitre.bridge.clauses import Clause, cite
from arbitre.bridge.decisions.concessions import after_objection
from arbitre.bridge.disputes.score import Board, score
from arbitre.bridge.disputes.wording import choice, judgement, one_of, rule, step, yes_no
from arbitre.core.disputes.facts import Fact
from arbitre.core.disputes.interview import Interview, Situation
from arbitre.core.phrases import say

OBJECTION = one_of(
    "objection", "doubted", "partner_objects", "agreement_withdrawn", "concession_withdrawn"
)
AT_ONCE = yes_no("objected_at_once")
IN_CORRECTION_PERIOD = yes_no("in_correction_period", may_be_unknown=True)
CLAIM_CHOICE = choice("claim_choice", "director", "play_on")
DOUBT = one_of("doubt", "trump", "finesse", "new_line", "partners_play", "stated_line")
TRUMP_FORGOTTEN = judgement("trump_forgotten")
TRUMP_COULD_WIN = judgement("trump_could_win")
CARD_MARKED = judgement("card_marked")
WRONG_GUESS_COSTS = judgement("wrong_guess_costs")
WORSE_LINE = judgement("worse_line")
PARTNER_COULD_ERR = judgement("partner_could_err")
LINE_FAILS = judgement("line_fails")
ALREADY_WON = yes_no("already_won", may_be_unknown=True)
LIKELY_WON = judgement("likely_won")
COULD_BE_LOST = judgement("could_be_lost")
CLAIMER = one_of("claimer", "declarer", "defender")
TRICKS_MOVED = Fact("bridge.fact.tricks_moved", tuple(range(1, TRICKS + 1)), by="director")


def settle(table: Interview, board: Board) -> None:
    objection = table.ask(OBJECTION)
    if objection == "doubted":
        _contested(table, board)
    elif objection == "partner_objects":
        _partner_objects(table, board)
    elif not table.ask(IN_CORRECTION_PERIOD):
        rule(table, "claim.too_late", "69B" if objection == "agreement_withdrawn" else "71")
        _stands(table, board)
    elif objection == "agreement_withdrawn":
        _agreement_withdrawn(table, board)
    else:
        _concession_withdrawn(table, board, by_defender=None)


def _partner_objects(table: Interview, board: Board) -> None:
    status = after_objection(
        by_partner=True, by_defender=True, tricks_conceded=True, at_once=table.ask(AT_ONCE)
    )
    if status == "cancelled":
        table.outcome["claim"] = "cancelled"
        step(table, "table", "claim.stopped", "68B2")
    else:
        _concession_withdrawn(table, board, by_defender=True)


def _contested(table: Interview, board: Board) -> None:
    if table.choose("opponents", CLAIM_CHOICE, cite("68D2")) == "play_on":
        table.outcome["claim"] = "played_on"
        step(table, "table", "claim.play_on", "68D2")
        return
    step(table, "director", "claim.hear", "68D2", "70A", "70B")
    doubt = table.ask(DOUBT)
    clause: Clause
    if doubt == "trump":
        clause, fails = "70C", table.ask(TRUMP_FORGOTTEN) and table.ask(TRUMP_COULD_WIN)
    elif doubt == "finesse":
        clause, fails = "70E1", not table.ask(CARD_MARKED) and table.ask(WRONG_GUESS_COSTS)
    elif doubt == "new_line":
        clause, fails = "70D1", table.ask(WORSE_LINE)
    elif doubt == "partners_play":
        clause, fails = "70D2", table.ask(PARTNER_COULD_ERR)
    else:
        clause, fails = "70A", table.ask(LINE_FAILS)
    rule(table, f"claim.{doubt}.{'fails' if fails else 'holds'}", clause)
    if not fails:
        _stands(table, board)
    elif doubt == "partners_play":
        table.ask(CLAIMER, only=["defender"], because=DOUBT)
        _move_tricks(table, board, clause, from_defenders=True)
    else:
        _move_tricks(table, board, clause, from_defenders=_defender_claimed(table, board))


def _agreement_withdrawn(table: Interview, board: Board) -> None:
    if table.ask(ALREADY_WON) or table.ask(LIKELY_WON):
        rule(table, "claim.agreement_withdrawn", "69B")
        _move_tricks(table, board, "69B", from_defenders=_defender_claimed(table, board))
    else:
        rule(table, "claim.agreement_holds", "69A", "69B")
        _stands(table, board)


def _concession_withdrawn(table: Interview, board: Board, *, by_defender: bool | None) -> None:
    if not table.ask(ALREADY_WON) and table.ask(COULD_BE_LOST):
        rule(table, "claim.concession_holds", "71")
        _stands(table, board)
        return
    rule(table, "claim.concession_cancelled", "71")
    if by_defender is None:
        fitting = [e for e in CLAIMER.values if board.may_have_won(1, defenders=e != "defender")]
        conceder = table.ask(
            CLAIMER, only=fitting, because="declarer_tricks", wording="ask_conceded"
        )
        by_defender = conceder == "defender"
    _move_tricks(table, board, "71", from_defenders=not by_defender)


def _defender_claimed(table: Interview, board: Board) -> bool:
    with_tricks = [
        each for each in CLAIMER.values if board.may_have_won(1, defenders=each == "defender")
    ]
    return table.ask(CLAIMER, only=with_tricks, because="declarer_tricks") == "defender"


def _stands(table: Interview, board: Board) -> None:
    table.outcome |= {"claim": "stands", "transfer": 0}
    step(table, "table", "claim.stands")
    score(table, board)


def _move_tricks(table: Interview, board: Board, clause: Clause, *, from_defenders: bool) -> None:
    fitting = [n for n in TRICKS_MOVED.values if board.may_have_won(n, defenders=from_defenders)]
    if not fitting:
        table.clash(OBJECTION, "declarer_tricks", say("bridge.dispute.score.too_few"))
    count = table.ask(TRICKS_MOVED, only=fitting, because="declarer_tricks")
    table.outcome |= {"claim": "adjudicated", "transfer": count}
    if from_defenders:
        step(table, "defenders", "transfer.give.defenders", clause, count=count)
    else:
        step(table, "declarer", "transfer.give.declarer", clause, count=count)
    score(table, board, awarded=count if from_defenders else -count)


_FACTS = (
    OBJECTION, AT_ONCE, IN_CORRECTION_PERIOD, CLAIM_CHOICE, DOUBT, TRUMP_FORGOTTEN, TRUMP_COULD_WIN,
    CARD_MARKED, WORSE_LINE, PARTNER_COULD_ERR, LINE_FAILS, ALREADY_WON, LIKELY_WON, COULD_BE_LOST,
    WRONG_GUESS_COSTS, CLAIMER, TRICKS_MOVED,
)  # fmt: skip
SITUATION = Situation("claim", _FACTS, settle)
