"""Must a player follow, ruff, rise or undertrump?"""

from functools import partial

from arbitre.belote.disputes import positions
from arbitre.belote.disputes.narrowing import Case, narrow
from arbitre.belote.disputes.positions import LED, duty_in, turns
from arbitre.belote.disputes.setting import Setting
from arbitre.belote.options import BeloteRules
from arbitre.belote.play.duties import option_behind
from arbitre.core.disputes.interview import Interview, Situation
from arbitre.core.phrases import say
from arbitre.core.rulesets import OptionsUsed


def _sentence(rules: BeloteRules, case: Case) -> str:
    """The duty's name, or a closer one where "rise" alone would mislead."""
    duty, over_partner = duty_in(rules, case), rules.play.rise_over_partner_ruff
    if duty.name == "overtrump" and duty.option is over_partner:
        return over_partner.value
    if duty.name == "overtrump" and case[LED] != "plain_suit":
        return "rise"
    return duty.name


def settle(table: Interview, setting: Setting[BeloteRules]) -> None:
    rules, used = setting.rules, OptionsUsed(setting.rules)
    cases = narrow(table, turns(setting), partial(_sentence, rules))
    duties = [duty_in(rules, case) for case in cases]
    readings = [duty.option for duty in duties if duty.option and duty.disputed]
    clauses = used.cite(option_behind(rules, duties[0].name), *readings)
    table.step("player", say(f"coinche.dispute.must_play.{_sentence(rules, cases[0])}"), clauses)
    table.outcome["duty"] = duties[0].name
    table.assumptions += used.assumptions()


SITUATION = Situation("must_play", positions.FACTS, settle)
