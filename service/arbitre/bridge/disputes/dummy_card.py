"""The wrong card came from dummy (Law 45)."""

from arbitre.bridge.clauses import cite
from arbitre.bridge.decisions.dummys_card import misnamed_card, unbidden_card
from arbitre.core.disputes.facts import YES_NO, Fact
from arbitre.core.disputes.interview import Interview, Situation
from arbitre.core.phrases import say

MISHAP = Fact("bridge.fact.mishap", ("not_named", "misnamed"))
SLIP = Fact("bridge.fact.slip_of_tongue", YES_NO, by="director")
PLAYED_SINCE = Fact("bridge.fact.declarer_played_since", YES_NO, may_be_unknown=True)
BOTH_PLAYED_ON = Fact("bridge.fact.both_played_on", YES_NO, may_be_unknown=True)


def settle(table: Interview, _context: object) -> None:
    if table.ask(MISHAP) == "not_named":
        card = unbidden_card(both_sides_played_on=table.ask(BOTH_PLAYED_ON))
    else:
        card = misnamed_card(declarer_played_since=table.ask(PLAYED_SINCE))
        if card.goes_back and not table.ask(SLIP):
            table.outcome["card"] = "stands"
            table.rule(say("bridge.dispute.dummy_card.stands"), cite("45C4(a)"))
            return
    table.outcome["card"] = "goes_back" if card.goes_back else "stands"
    if card.goes_back:
        table.step("dummy", say("bridge.dispute.dummy_card.goes_back"), cite(card.clause))
    else:
        table.rule(say("bridge.dispute.dummy_card.stands"), cite(card.clause))


SITUATION = Situation("dummy_card", (MISHAP, SLIP, PLAYED_SINCE, BOTH_PLAYED_ON), settle)
