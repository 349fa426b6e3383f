"""A call that its author regrets, or that the rules do not allow."""

from arbitre.belote.coinche.rules import CoincheRules
from arbitre.belote.disputes.charges import EARLIER, SEAT, announce, charge, cost, no_fault, report
from arbitre.belote.disputes.setting import Setting
from arbitre.belote.disputes.trial_auction import TrialAuction
from arbitre.core.calls import DOUBLE
from arbitre.core.disputes.facts import YES_NO, Fact
from arbitre.core.disputes.interview import Interview, Situation
from arbitre.core.events import Call
from arbitre.core.findings import Finding
from arbitre.core.phrases import say
from arbitre.core.rulesets import OptionsUsed

MISTAKE = Fact(
    "coinche.fact.bid_slip.mistake",
    (
        "regretted",
        "insufficient",
        "out_of_turn",
        "sans_atout",
        "no_such_bid",
        "coinched_partner",
        "after_auction",
    ),
)
NEXT_SPOKE = Fact("coinche.fact.next_spoke", YES_NO, may_be_unknown=True)


def settle(table: Interview, setting: Setting[CoincheRules]) -> None:
    used, mistake = OptionsUsed(setting.rules), table.ask(MISTAKE)
    if mistake == "regretted":
        _regretted(table, setting, used)
    else:
        _irregular(table, setting, used, mistake)
    table.assumptions += used.assumptions()


def _regretted(table: Interview, setting: Setting[CoincheRules], used: OptionsUsed) -> None:
    seat, tolerated = table.ask(SEAT), setting.rules.faults.bid_slip.tolerated
    charged, warning = cost(table, setting, used, "bid_slip", seat)
    if charged.sanction != "tolerated":
        key = "tolerance_used" if tolerated.value else "never_withdrawn"
    else:
        key = "too_late" if table.ask(NEXT_SPOKE) else "withdrawn"
    table.outcome["call"] = "withdrawn" if key == "withdrawn" else "stands"
    table.step("offender", say(f"coinche.dispute.bid_slip.{key}", seat=seat), used.cite(tolerated))
    report(table, "bid_slip", seat)
    announce(table, charged, warning)


def _objection(rules: CoincheRules, used: OptionsUsed, mistake: str) -> Finding | None:
    lowest = rules.auction.lowest_bid.value
    trial = TrialAuction(rules, used, "pass" if mistake == "sans_atout" else f"{lowest}H")
    if mistake == "coinched_partner":
        trial.pass_once()
    elif mistake == "after_auction":
        trial.close()
    calls = {
        "insufficient": Call(call=f"{lowest}H"),
        "sans_atout": Call(call=f"{lowest}NT"),
        "no_such_bid": Call(call=f"{lowest + 5}H"),
        "coinched_partner": Call(call=DOUBLE, seat="S"),
    }
    return trial.objection(calls.get(mistake, Call(call="capotH", seat="W")))


def _irregular(
    table: Interview, setting: Setting[CoincheRules], used: OptionsUsed, mistake: str
) -> None:
    rules, options = setting.rules, setting.rules.auction
    found = _objection(rules, used, mistake)
    table.outcome["call"] = "void" if found else "stands"
    if mistake == "sans_atout":
        option = options.sans_atout_tout_atout
        table.rule(rules.meaning(option.name, option.value), used.cite(option))
    if not found:
        table.step("table", say("coinche.dispute.bid_slip.allowed"))
        no_fault(table)
    elif "fault" not in found:
        table.step("table", say("coinche.dispute.bid_slip.after_auction"), found["clauses"])
        no_fault(table)
    else:
        seat = table.ask(SEAT)
        bids = {"lowest": options.lowest_bid.value, "highest": options.highest_bid.value}
        sentence = say(f"coinche.dispute.bid_slip.{mistake}", seat=seat, **bids)
        table.step("offender", sentence, found["clauses"])
        charge(table, setting, used, "bid_slip", seat)


SITUATION = Situation("bid_slip", (MISTAKE, SEAT, EARLIER, NEXT_SPOKE), settle)
