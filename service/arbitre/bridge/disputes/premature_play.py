"""A card played before its turn, to this trick or to the next (Laws 47E1, 57, 60 and 67A)."""

from arbitre.bridge.clauses import cite
from arbitre.bridge.decisions.early_cards import binds_partner, harmless_card_clause
from arbitre.bridge.disputes import dummy_card, penalties
from arbitre.bridge.disputes.common_facts import (
    BOTH_PLAYED_ON,
    DECLARER_PLAYED_SINCE,
    OFFENDER,
    TOLD_TO_LEAD,
)
from arbitre.bridge.disputes.score import Board
from arbitre.bridge.disputes.wording import choice, one_of, rule, step, yes_no
from arbitre.core.disputes.facts import Facts
from arbitre.core.disputes.interview import Interview, Situation

PLAYED_TO = one_of("played_to", "this_trick", "next_trick")
PARTNER_PLAYED = yes_no("partner_played", may_be_unknown=True)
BOTH_HANDS_PLAYED = yes_no("both_hands_played", may_be_unknown=True)
DUMMY_JUMPED = yes_no("dummy_jumped")
LEGAL_CARD = yes_no("legal_card")
CARD_OPTION = choice("card_option", "highest", "lowest", "require", "forbid")


def settle(table: Interview, _board: Board) -> None:
    by_defender = table.ask(OFFENDER) == "defender"
    if table.assume(TOLD_TO_LEAD, False):
        table.outcome["card"] = "goes_back"
        step(table, "offender", "early.misled", "47E1")
        return
    if dummy_played_unbidden(table):
        dummy_card.unbidden(table)
        return
    partner_played = by_defender and table.ask(PARTNER_PLAYED)
    both_hands = by_defender and not partner_played and table.ask(BOTH_HANDS_PLAYED)
    if binds_partner(
        by_defender=by_defender, partner_played=partner_played, both_hands_played=both_hands
    ):
        before_partner(table)
        return
    clause = harmless_card_clause(by_defender=by_defender, partner_played=partner_played)
    if table.ask(PLAYED_TO) == "next_trick":
        spared_by = [clause] if both_hands else []
        step(table, "table", "early.finish_trick", "67A1", *spared_by)
    elif table.assume(LEGAL_CARD, True):
        table.outcome["card"] = "stands"
        step(table, "table", "early.stays_played", clause)
    else:
        table.outcome["card"] = "goes_back"
        step(table, "offender", "early.illegal", clause, "62A")
        if by_defender:
            penalties.leave_on_table(table, "deliberate", in_mid_trick=True)


def dummy_played_unbidden(table: Interview) -> bool:
    """A card that declarer did not call for is not played at all, in turn or out of it (45D)."""
    return table.ask(OFFENDER) == "dummy" and table.assume(DUMMY_JUMPED, False)


def before_partner(table: Interview) -> None:
    """Law 57A."""
    if table.assume(DUMMY_JUMPED, False):
        table.outcome["card"] = "stands"
        rule(table, "early.dummy_jumped", "57C2")
    elif table.assume(DECLARER_PLAYED_SINCE, False):
        table.outcome["card"] = "stands"
        rule(table, "early.played_over", "60A1")
    else:
        table.outcome |= {"card": "goes_back", "penalty_card": "major"}
        rule(table, "early.before_partner", "57A", "50B")
        option = table.choose("declarer", CARD_OPTION, cite("57A"))
        table.outcome["restriction"] = option
        step(table, "partner", f"early.{option}", "57A")
        penalties.major_card(table)


_FACTS: Facts = (
    OFFENDER, PLAYED_TO, PARTNER_PLAYED, BOTH_HANDS_PLAYED, DUMMY_JUMPED, LEGAL_CARD, CARD_OPTION,
    TOLD_TO_LEAD, BOTH_PLAYED_ON, *penalties.FACTS,
)  # fmt: skip
SITUATION = Situation("premature_play", _FACTS, settle)
