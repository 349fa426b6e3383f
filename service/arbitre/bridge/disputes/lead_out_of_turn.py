"""A lead out of turn (Laws 47E1 and 53 to 56)."""

from arbitre.bridge.board import TRICKS
from arbitre.bridge.clauses import Clause, cite
from arbitre.bridge.decisions.shown_before_lead import shown_after_final_pass
from arbitre.bridge.decisions.wrong_leads import kind_of_lead, later_lead_clause, refused_lead
from arbitre.bridge.disputes import dummy_card, penalties, premature_play
from arbitre.bridge.disputes.common_facts import OFFENDER, TOLD_TO_LEAD, TRICK
from arbitre.bridge.disputes.score import Board
from arbitre.bridge.disputes.wording import choice, one_of, rule, step
from arbitre.core.disputes.facts import Facts
from arbitre.core.disputes.interview import Interview, Situation
from arbitre.core.phrases import say

LED_TO = one_of("led_to", "first_trick", "later_trick", "last_trick")
SINCE_OPENING_LEAD = one_of(
    "since_opening_lead",
    "nothing", "dummy_seen", "declarer_spread", "next_hand_played", "face_down",
)  # fmt: skip
SINCE_LEAD = one_of(
    "since_lead", "nothing", "next_hand_played", "proper_lead", "wrong_defender_played"
)
OPENING_CHOICE = choice(
    "opening_choice", "accept", "become_dummy", "require", "forbid", "free_lead"
)
LEAD_CHOICE = choice("lead_choice", "accept", "refuse")


def settle(table: Interview, _board: Board) -> None:
    if trick := table.given(TRICK):
        known = {1: "first_trick", TRICKS: "last_trick"}.get(trick, "later_trick")
        led_to = table.ask(LED_TO, only=[known], because=TRICK)
    else:
        led_to = table.ask(LED_TO)
    by_defender = led_to != "last_trick" and table.ask(OFFENDER) == "defender"
    kind = kind_of_lead(
        first_trick=led_to == "first_trick",
        last_trick=led_to == "last_trick",
        by_defender=by_defender,
    )
    if kind == "last":
        table.outcome["card"] = "goes_back"
        step(table, "table", "lead.last_trick", "53A")
    elif kind == "no_lead":
        table.outcome["card"] = "goes_back"
        shown = shown_after_final_pass(by_defender=False, led=True)
        step(table, "offender", "lead.no_lead", *shown.clauses)
    elif table.assume(TOLD_TO_LEAD, False):
        table.outcome["card"] = "goes_back"
        law: Clause = "54" if kind == "opening" else later_lead_clause(by_defender=by_defender)
        step(table, "offender", "lead.misled", law, "47E1")
    elif kind == "opening":
        _opening_lead(table)
    elif premature_play.dummy_played_unbidden(table):
        dummy_card.unbidden(table)
    else:
        later_lead(table, by_defender=by_defender)


def _opening_lead(table: Interview) -> None:
    since = table.ask(SINCE_OPENING_LEAD)
    if since == "face_down":
        table.outcome["card"] = "goes_back"
        step(table, "offender", "lead.face_down", "41A")
        return
    if since == "nothing":
        option = table.choose("declarer", OPENING_CHOICE, cite("54"))
    else:
        option = "become_dummy" if since == "declarer_spread" else "accept"
        rule(table, f"lead.{since}")
    table.outcome["card"] = "stands"
    if since == "next_hand_played":
        step(table, "table", "lead.stands", "53A")
    elif option == "become_dummy":
        step(table, "declarer", "lead.become_dummy", "54A")
    elif option == "accept":
        step(table, "declarer", "lead.opening_stands", "54C" if since == "dummy_seen" else "54B")
    else:
        table.outcome["card"] = "goes_back"
        refused = refused_lead(first_trick=True, by_defender=True)
        rule(table, "lead.opening_refused", *refused.clauses)
        several = table.assume(penalties.OTHER_PENALTY_CARD, False)
        if several:
            rule(table, "penalty.are_major", "50B")
            rule(table, "penalty.suit_by_suit", "51B")
        penalties.restrict_lead(table, option, several=several)


def later_lead(table: Interview, *, by_defender: bool) -> None:
    law = later_lead_clause(by_defender=by_defender)
    possible = [e for e in SINCE_LEAD.values if not by_defender or e != "wrong_defender_played"]
    since = table.ask(SINCE_LEAD, only=possible, because=OFFENDER)
    if since == "proper_lead":
        table.outcome["card"] = "goes_back"
        step(table, "offender", "lead.superseded", law, "53B")
    elif since == "wrong_defender_played":
        rule(table, "lead.wrong_defender_played", law, "53C")
        if table.assume(premature_play.BOTH_HANDS_PLAYED, False):
            table.outcome["card"] = "stands"
            step(table, "table", "early.stays_played", "57C1")
        else:
            premature_play.before_partner(table)
    elif since == "next_hand_played":
        table.outcome["card"] = "stands"
        rule(table, "lead.next_hand_played", law)
        step(table, "table", "lead.stands", "53A")
    else:
        _accept_or_refuse(table, by_defender=by_defender)


def _accept_or_refuse(table: Interview, *, by_defender: bool) -> None:
    law, chooser = (
        later_lead_clause(by_defender=by_defender),
        "declarer" if by_defender else "defenders",
    )
    option = table.choose(
        chooser,
        LEAD_CHOICE,
        cite(law),
        who_chooses=say(f"bridge.dispute.lead.chooser.{chooser}"),
        then=say(f"bridge.dispute.lead.if_refused.{chooser}"),
    )
    if option == "accept":
        table.outcome["card"] = "stands"
        step(table, "table", "lead.stands", law, "53A")
        return
    table.outcome["card"] = "goes_back"
    refused = refused_lead(first_trick=False, by_defender=by_defender)
    if refused.penalty_card:
        rule(table, "lead.refused", law, *refused.clauses)
        penalties.leave_on_table(table, "deliberate")
    else:
        step(table, "declarer", "lead.taken_back", law, *refused.clauses)


LATER_LEAD_FACTS: Facts = (OFFENDER, SINCE_LEAD, LEAD_CHOICE, *premature_play.SITUATION.facts)
_FACTS = (LED_TO, TRICK, SINCE_OPENING_LEAD, OPENING_CHOICE, *LATER_LEAD_FACTS)
SITUATION = Situation("lead_out_of_turn", _FACTS, settle)
