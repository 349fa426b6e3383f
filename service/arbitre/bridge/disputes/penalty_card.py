"""A penalty card is on the table (Laws 50 to 52)."""

from arbitre.bridge.disputes import penalties, revoke
from arbitre.bridge.disputes.score import Board
from arbitre.bridge.disputes.wording import one_of, rule
from arbitre.core.disputes.interview import Interview, Situation

MOMENT = one_of("moment", "holder_to_play", "partner_to_lead", "other_card_played")


def settle(table: Interview, _board: Board) -> None:
    moment = table.ask(MOMENT)
    if moment == "other_card_played":
        if table.assume(penalties.FAILED_TO_FOLLOW, False):
            rule(table, "penalty.revoke_too", "44C")
            revoke.correct_card(table, "defender", with_penalty_card=True)
        else:
            penalties.other_card_played(table)
        return
    shown = table.ask(penalties.SHOWN)
    if not penalties.counts_as_major(shown):
        penalties.minor_card(table)
    elif moment == "partner_to_lead":
        penalties.partner_leads(table, several=shown == "several")
    else:
        penalties.major_card(table, several=shown == "several")


SITUATION = Situation("penalty_card", (MOMENT, *penalties.FACTS), settle)
