"""What a penalty card obliges (Laws 50 to 52), for each situation that can leave one."""

from typing import Literal

from arbitre.bridge.clauses import Clause, cite
from arbitre.bridge.decisions.penalty_cards import is_major
from arbitre.bridge.disputes.common_facts import DECLARER_PLAYED_SINCE
from arbitre.bridge.disputes.wording import choice, one_of, rule, step, yes_no
from arbitre.bridge.play_state.restrictions import CAUSE_CLAUSES
from arbitre.core.disputes.facts import Fact, Facts
from arbitre.core.disputes.interview import Interview

Shown = Literal["small", "honour", "deliberate", "several"]

SHOWN: Fact[Shown] = one_of("shown", "small", "honour", "deliberate", "several")
PARTNER_ON_LEAD = yes_no("partner_on_lead")
OTHER_PENALTY_CARD = yes_no("other_penalty_card")
LEAD_OPTION = choice("lead_option", "require", "forbid", "free_lead")
FAILED_TO_FOLLOW = yes_no("failed_to_follow")
OTHER_CARD_CHOICE = choice("other_card_choice", "accept", "refuse")
FACTS: Facts = (
    SHOWN, PARTNER_ON_LEAD, OTHER_PENALTY_CARD, LEAD_OPTION, OTHER_CARD_CHOICE,
    DECLARER_PLAYED_SINCE, FAILED_TO_FOLLOW,
)  # fmt: skip


def counts_as_major(shown: Shown) -> bool:
    return is_major(
        honour=shown == "honour", deliberate=shown == "deliberate", several=shown == "several"
    )


def leave_on_table(table: Interview, shown: Shown, *, in_mid_trick: bool = False) -> None:
    """A defender's card has just become a penalty card."""
    if shown != "several" and table.assume(OTHER_PENALTY_CARD, False):
        shown = "several"
    if not counts_as_major(shown):
        minor_card(table)
        return
    several = shown == "several"
    rule(table, "penalty.are_major" if several else "penalty.is_major", "50B")
    on_lead = table.assume(PARTNER_ON_LEAD, False) if in_mid_trick else table.ask(PARTNER_ON_LEAD)
    if on_lead:
        partner_leads(table, several=several)
    else:
        major_card(table, several=several)


def minor_card(table: Interview) -> None:
    table.outcome["penalty_card"] = "minor"
    step(table, "offender", "penalty.minor", "50B", "50C")


def major_card(table: Interview, *, several: bool = False) -> None:
    table.outcome["penalty_card"] = "major"
    if several:
        step(table, "offender", "penalty.play_them", "50D1", "51A")
        step(table, "declarer", "penalty.later_leads_several", "51B")
    else:
        step(table, "offender", "penalty.play_it", "50D1")
        step(table, "declarer", "penalty.later_leads", "50D2")


def partner_leads(table: Interview, *, several: bool = False) -> None:
    table.outcome["penalty_card"] = "major"
    if several:
        rule(table, "penalty.suit_by_suit", "51B")
    option = table.choose("declarer", LEAD_OPTION, cite(_lead_clause(several=several)))
    restrict_lead(table, option, several=several)


def restrict_lead(table: Interview, option: str, *, several: bool = False) -> None:
    """Declarer has stated his option over the lead of the offender's partner."""
    step(table, "partner", f"penalty.{option}", _lead_clause(several=several))
    if option == "free_lead":
        major_card(table, several=several)
        return
    table.outcome |= {"restriction": option, "penalty_card": "major" if several else "picked_up"}
    step(table, "offender", "penalty.pick_up_suit" if several else "penalty.pick_up", "50E")


def other_card_played(table: Interview) -> None:
    """Law 52: the defender played another card where the penalty card was due."""
    rule(table, "penalty.not_played", "52A")
    if table.ask(DECLARER_PLAYED_SINCE):
        _other_card_stands(table, "played_over", "52B1(b)")
    elif table.choose("declarer", OTHER_CARD_CHOICE, cite("52B")) == "accept":
        _other_card_stands(table, "accepted", "52B1(a)")
    else:
        table.outcome["card"] = "goes_back"
        step(table, "offender", "penalty.refused", "52B2")
        major_card(table)


def _other_card_stands(table: Interview, key: str, clause: Clause) -> None:
    table.outcome |= {"card": "stands", "transfer": 0}
    rule(table, f"penalty.{key}", clause, "64B3")
    step(table, "director", "equity.defenders", "64C1")


def _lead_clause(*, several: bool) -> Clause:
    return CAUSE_CLAUSES["several_penalty_cards" if several else "penalty_card"]
