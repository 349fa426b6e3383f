"""Did a coinche or a surcoinche come in time?"""

from datetime import UTC, datetime, timedelta

from arbitre.belote.coinche.rules import CoincheRules
from arbitre.belote.disputes.charges import EARLIER, SEAT, charge, no_fault
from arbitre.belote.disputes.narrowing import Case, all_cases, narrow
from arbitre.belote.disputes.setting import Setting
from arbitre.belote.disputes.trial_auction import TrialAuction
from arbitre.core.calls import DOUBLE, REDOUBLE
from arbitre.core.disputes.facts import YES_NO, Fact
from arbitre.core.disputes.interview import Interview, Situation
from arbitre.core.events import Call
from arbitre.core.findings import Finding
from arbitre.core.phrases import say
from arbitre.core.rulesets import OptionsUsed
from arbitre.core.seats import PARTNER, SEATS, Seat

CALL = Fact("coinche.fact.call", ("coinche", "surcoinche"))
SINCE = Fact(
    "coinche.fact.since",
    ("nothing", "last_pass", "opponent_bid", "partner_bid", "early_lead", "played_on"),
    may_be_unknown=True,
)
ON_CAPOT = Fact("coinche.fact.on_capot", YES_NO)
OVER_TIME = Fact("coinche.fact.late_coinche.over_time", YES_NO, may_be_unknown=True)
IN_TURN = Fact("coinche.fact.in_turn", YES_NO, may_be_unknown=True)
_OF_THE_CALL = (CALL, SINCE, ON_CAPOT, OVER_TIME, IN_TURN)

# By what has happened since, the seats that have played a card in the made-up deal.
_PLAYERS: dict[object, tuple[Seat, ...]] = {"early_lead": ("N",), "played_on": SEATS}
_START = datetime(2000, 1, 1, tzinfo=UTC)


def settle(table: Interview, setting: Setting[CoincheRules]) -> None:
    rules, used = setting.rules, OptionsUsed(setting.rules)
    seconds = rules.auction.surcoinche_seconds.value
    possible = [case for case in all_cases(*_OF_THE_CALL) if _possible(rules, case)]
    case = narrow(table, possible, lambda each: _verdict(rules, each), count=seconds)[-1]
    found, call = _objection(rules, used, case), str(case[CALL])
    sentence = say(f"coinche.dispute.{call}.{_verdict(rules, case)[1]}", count=seconds)
    table.outcome["call"] = "void" if found else "stands"
    if found:
        table.step("table", sentence, found["clauses"])
    else:
        after = rules.auction.after_coinche
        table.rule(sentence, used.cite(rules.auction.coinche_out_of_turn, after))
        following = f"coinche.{after.value}" if call == "coinche" else "surcoinche.play"
        table.step("table", say(f"coinche.dispute.{following}"), [after.clause])
        if call == "coinche" and seconds:
            sentence = say("coinche.dispute.coinche.time_to_answer", count=seconds)
            table.step("takers", sentence, used.cite(rules.auction.surcoinche_seconds))
    if found and "fault" in found:
        seat = table.ask(SEAT)
        table.rule(say("coinche.dispute.counts_as_slip", seat=seat))
        charge(table, setting, used, "bid_slip", seat)
    else:
        no_fault(table)
    table.assumptions += used.assumptions()


def _possible(rules: CoincheRules, case: Case) -> bool:
    barred = case[ON_CAPOT] and rules.auction.capot_ends_auction.value
    return case[CALL] == "coinche" or not (barred or str(case[SINCE]).endswith("_bid"))


def _verdict(rules: CoincheRules, case: Case) -> tuple[object, str]:
    """The call, and the key of the sentence that rules on it."""
    found = _objection(rules, OptionsUsed(rules), case)
    if case[ON_CAPOT] and rules.auction.capot_ends_auction.value and case[SINCE] != "last_pass":
        key = "on_capot"
    elif found:
        key = found["code"]
    else:
        key = str(case[SINCE]) if case[SINCE] != "played_on" else "early_lead"
    return case[CALL], key


def _objection(rules: CoincheRules, used: OptionsUsed, case: Case) -> Finding | None:
    """North holds the latest bid, whatever came before it."""
    level = "capot" if case[ON_CAPOT] else rules.auction.lowest_bid.value
    trial, call, at = TrialAuction(rules, used, f"{level}H"), DOUBLE, None
    if case[CALL] == "surcoinche":
        trial.auction.call(Call(call=DOUBLE, at=_START.isoformat()))
        waited = rules.auction.surcoinche_seconds.value + bool(case[OVER_TIME])
        call, at = REDOUBLE, (_START + timedelta(seconds=waited)).isoformat()
    if case[SINCE] == "partner_bid":
        trial.pass_once()
    seat = trial.auction.turn if case[IN_TURN] else PARTNER[trial.auction.turn]
    if case[SINCE] == "last_pass":
        trial.close()
    return trial.objection(Call(call=call, seat=seat, at=at), _PLAYERS.get(case[SINCE], ()))


SITUATION = Situation("late_coinche", (*_OF_THE_CALL, SEAT, EARLIER), settle)
