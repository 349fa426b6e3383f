"""Table talk, signals and slow play."""

from arbitre.belote.disputes.charges import EARLIER, SEAT, charge, has_tariff, no_fault, report
from arbitre.belote.disputes.narrowing import Case, all_cases, narrow
from arbitre.belote.disputes.setting import Setting
from arbitre.belote.faults.clock import too_slow
from arbitre.belote.options import BeloteRules
from arbitre.core.disputes.facts import YES_NO, Fact
from arbitre.core.disputes.interview import Interview, Situation
from arbitre.core.phrases import say
from arbitre.core.rulesets import OptionsUsed

REMARK = Fact("coinche.fact.remark", ("about_cards", "signal", "harmless"), by="director")
WAITING_FOR = Fact("coinche.fact.waiting_for", ("card", "call"))
OVER_TIME = Fact("coinche.fact.over_time", YES_NO, may_be_unknown=True)
HELD_UP = Fact("coinche.fact.held_up_play", YES_NO, by="director")

PLAY_ON = ("table", say("coinche.dispute.play_on"))


def settle_table_talk(table: Interview, setting: Setting[BeloteRules]) -> None:
    faults, used = setting.rules.faults, OptionsUsed(setting.rules)
    remark, clauses = table.ask(REMARK), [faults.table_talk.tolerated.clause]
    if remark == "harmless":
        table.step("table", say("coinche.dispute.table_talk.harmless"), clauses)
        no_fault(table)
    elif remark == "signal":
        seat = table.ask(SEAT)
        sentence = say("coinche.fault.signalling", seat=seat)
        table.step("organiser", sentence, used.cite(faults.signalling))
        report(table, "signalling", seat)
        table.outcome["sanction"] = "referred"
    else:
        seat = table.ask(SEAT)
        table.rule(say("coinche.dispute.table_talk.about_cards", seat=seat), clauses)
        charge(table, setting, used, "table_talk", seat, [PLAY_ON])
    table.assumptions += used.assumptions()


def settle_slow_play(table: Interview, setting: Setting[BeloteRules]) -> None:
    rules, used = setting.rules, OptionsUsed(setting.rules)
    limit = rules.faults.seconds_to_play
    clauses = used.cite(limit)

    def slow(case: Case, used: OptionsUsed) -> bool:
        seconds = limit.value + bool(case[OVER_TIME])
        return too_slow(rules, used, seconds, card=case[WAITING_FOR] == "card")

    if limit.value:
        cases = all_cases(WAITING_FOR, OVER_TIME)
        cases = narrow(table, cases, lambda case: slow(case, OptionsUsed(rules)), count=limit.value)
        at_fault, why = slow(cases[0], used), "untimed" if cases[0][OVER_TIME] else "in_time"
    else:
        # With no limit, it is for the referee to say what is too long.
        at_fault, why = has_tariff(rules, "slow_play") and table.ask(HELD_UP), "no_limit"
    if at_fault:
        seat = table.ask(SEAT)
        table.rule(say("coinche.fault.slow_play", seat=seat), clauses)
        charge(table, setting, used, "slow_play", seat, [PLAY_ON])
    else:
        table.step("table", say(f"coinche.dispute.slow_play.{why}"), clauses)
        no_fault(table)
    table.assumptions += used.assumptions()


TABLE_TALK = Situation("table_talk", (REMARK, SEAT, EARLIER), settle_table_talk)
SLOW_PLAY = Situation(
    "slow_play", (WAITING_FOR, OVER_TIME, HELD_UP, SEAT, EARLIER), settle_slow_play
)
