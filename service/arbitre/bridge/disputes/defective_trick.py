"""A trick with too few cards or too many (Laws 45E, 58B and 67)."""

from arbitre.bridge.decisions.extra_cards import extra_card_found_late, two_cards_shown
from arbitre.bridge.disputes import lead_out_of_turn, penalties, transfers
from arbitre.bridge.disputes.common_facts import BOTH_PLAYED_ON, NOTICED, OFFENDER, TRICK, TWELFTH
from arbitre.bridge.disputes.revoke_facts import Offender
from arbitre.bridge.disputes.score import Board
from arbitre.bridge.disputes.wording import judgement, one_of, rule, step, yes_no
from arbitre.bridge.revoke.transfer import (
    TWELFTH_TRICK,
    Circumstances,
    Transfer,
    automatic_transfer,
    exemptions,
    reason_clauses,
)
from arbitre.core.disputes.facts import Facts
from arbitre.core.disputes.interview import Interview, Situation

DEFECT = one_of("defect", "no_card", "two_cards", "fifth_card")
BOTH_FACES_SEEN = yes_no("both_faces_seen", may_be_unknown=True)
MEANT_AS_LEAD = judgement("meant_as_lead", may_be_unknown=False)
SIDE_WON = yes_no("side_won", may_be_unknown=True)


def settle(table: Interview, board: Board) -> None:
    defect = table.ask(DEFECT)
    in_plain_sight = defect == "fifth_card"
    too_late = table.assume(BOTH_PLAYED_ON, False) if in_plain_sight else table.ask(BOTH_PLAYED_ON)
    if defect == "no_card" and too_late:
        _missed_trick(table, board, table.ask(OFFENDER))
    elif defect == "no_card":
        table.outcome["transfer"] = 0
        step(table, "offender", "defective.supply", "67A1")
    elif too_late:
        found_among_played(table)
    elif defect == "two_cards":
        _two_cards(table)
    else:
        _fifth_card(table)


def found_among_played(table: Interview) -> None:
    table.outcome["card"] = "goes_back"
    step(table, "offender", "defective.found_late", *extra_card_found_late().clauses)
    step(table, "director", "defective.held_all_along", "67B2")


def _two_cards(table: Interview) -> None:
    if not table.ask(BOTH_FACES_SEEN):
        step(table, "offender", "defective.one_face", "58B1")
        return
    extra = two_cards_shown(by_defender=table.ask(OFFENDER) == "defender")
    step(table, "offender", "defective.pick", *extra.clauses)
    step(table, "opponents", "defective.later_cards", "58B3")
    if extra.penalty_card:
        _penalise(table)
    else:
        step(table, "offender", "defective.goes_back")


def _fifth_card(table: Interview) -> None:
    if table.ask(OFFENDER) != "defender":
        table.outcome["card"] = "goes_back"
        step(table, "offender", "defective.goes_back", "45E2")
    elif table.ask(MEANT_AS_LEAD):
        rule(table, "defective.lead", "45E1")
        lead_out_of_turn.later_lead(table, by_defender=True)
    else:
        rule(table, "defective.fifth_card", "45E1")
        _penalise(table)


def _penalise(table: Interview) -> None:
    by_accident = [each for each in penalties.SHOWN.values if each != "deliberate"]
    shown = table.ask(penalties.SHOWN, only=by_accident, because=DEFECT, wording="ask_extra")
    penalties.leave_on_table(table, shown, in_mid_trick=True)


def _missed_trick(table: Interview, board: Board, offender: Offender) -> None:
    """67B1: it counts as a revoke that the offender did not win."""
    table.outcome["established"] = True
    step(table, "offender", "defective.place_card", "67B1")
    trick = table.given(TRICK)
    twelfth = trick == TWELFTH_TRICK if trick else table.assume(TWELFTH, False)
    late = exemptions(Circumstances(trick=1, noticed=table.ask(NOTICED)))
    # The Law does not say whether these two exemptions hold for a missing card.
    in_doubt = offender == "dummy" or twelfth
    if late:
        owed = Transfer(0, late)
        for clause in reason_clauses(late):
            rule(table, f"transfer.{clause}", clause)
    elif in_doubt and not table.ask(transfers.TRANSFER_APPLIES):
        owed = Transfer(0, ())
        rule(table, "defective.exempt", "64B")
    else:
        room = board.may_have_won(1, defenders=offender == "defender")
        won = table.ask(
            SIDE_WON, only=[True, False] if room else [False], because="declarer_tricks"
        )
        owed = automatic_transfer("opponent", int(won))
        rule(
            table,
            "defective.side_won" if won else "defective.none_won",
            *reason_clauses(owed.reasons),
        )
    transfers.hand_over(table, board, offender, owed)


_FACTS: Facts = (
    DEFECT, BOTH_PLAYED_ON, BOTH_FACES_SEEN, MEANT_AS_LEAD, NOTICED, TRICK, TWELFTH, SIDE_WON,
    transfers.TRANSFER_APPLIES, *lead_out_of_turn.LATER_LEAD_FACTS,
)  # fmt: skip
SITUATION = Situation("defective_trick", _FACTS, settle)
