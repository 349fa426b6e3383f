"""A card against a duty, or out of turn."""

from arbitre.belote.disputes import late_faults, positions
from arbitre.belote.disputes.charges import EARLIER, SEAT, charge, no_fault
from arbitre.belote.disputes.late_faults import SCORED, lose_deal, record, scored_line
from arbitre.belote.disputes.narrowing import Case, narrow
from arbitre.belote.disputes.positions import (
    CAN_BEAT,
    DISCARD,
    HOLDS,
    LED,
    LOW_TRUMP,
    ONLY_TRUMPS,
    WINNING,
    duty_in,
    position,
    turns,
)
from arbitre.belote.disputes.setting import Setting
from arbitre.belote.faults.late import stops_deal
from arbitre.belote.options import BeloteRules
from arbitre.belote.play.duties import broken_duty, option_behind
from arbitre.core.citations import Citation
from arbitre.core.disputes.facts import YES_NO, Fact
from arbitre.core.disputes.interview import Interview, Situation
from arbitre.core.phrases import say
from arbitre.core.rulesets import OptionsUsed

MISTAKE = Fact(
    "coinche.fact.renonce.mistake",
    ("did_not_follow", "did_not_ruff", "did_not_rise", "out_of_turn"),
)
AT_ONCE = Fact("coinche.fact.seen_at_once", YES_NO, may_be_unknown=True)


def settle(table: Interview, setting: Setting[BeloteRules]) -> None:
    used = OptionsUsed(setting.rules)
    mistake = table.ask(MISTAKE)
    legal, clauses = (False, []) if mistake == "out_of_turn" else _judge(table, setting, used)
    if legal:
        table.step("table", say(f"coinche.dispute.renonce.allowed.{mistake}"), clauses)
        no_fault(table)
    else:
        _sanction(table, setting, used, mistake, clauses)
    table.assumptions += used.assumptions()


def _sanction(
    table: Interview,
    setting: Setting[BeloteRules],
    used: OptionsUsed,
    mistake: str,
    clauses: list[Citation],
) -> None:
    rules, seat = setting.rules, table.ask(SEAT)
    limit = rules.faults.caught_at_once
    table.rule(say(f"coinche.dispute.renonce.{mistake}", seat=seat), clauses)
    if table.given(AT_ONCE) and table.given(SCORED):
        table.clash(AT_ONCE, SCORED, say("coinche.dispute.scored_is_late"))
    may_go_back = not (stops_deal(rules) or table.given(SCORED))
    if may_go_back and table.ask(AT_ONCE, wording=used.read(limit)):
        remedy = "wait" if mistake == "out_of_turn" else "replace"
        table.step("offender", say(f"coinche.dispute.renonce.{remedy}", seat=seat), [limit.clause])
        if limit.value == "before_next_trick":
            table.step("table", say("coinche.dispute.renonce.later_cards"), [limit.clause])
        charge(table, setting, used, "renonce", seat)
        return
    if not stops_deal(rules):
        table.rule(say("coinche.dispute.renonce.too_late"))
    line = scored_line(table, setting)
    record(table, setting, "renonce", seat, line)
    lose_deal(table, setting, used, seat, line)


def _fits(mistake: str, case: Case) -> bool:
    ruffing = case[HOLDS] == "trumps"
    if mistake == "did_not_rise":
        ruffed = str(case[WINNING]).endswith("ruffed")
        trump_lead = case[LED] in ("trumps", "tout_atout")
        return bool(case[CAN_BEAT]) and (trump_lead or (ruffing and ruffed))
    discarded_on = ruffing if mistake == "did_not_ruff" else case[HOLDS] == "suit_led"
    return discarded_on and not case[ONLY_TRUMPS]


def _judge(
    table: Interview, setting: Setting[BeloteRules], used: OptionsUsed
) -> tuple[bool, list[Citation]]:
    """Whether the card was legal after all, and the clauses that say so."""
    rules, mistake = setting.rules, table.ask(MISTAKE)
    card = LOW_TRUMP if mistake == "did_not_rise" else DISCARD
    possible: list[Case] = [
        {MISTAKE: each, **case}
        for each in MISTAKE.values
        for case in turns(setting)
        if _fits(each, case)
    ]
    cases = narrow(table, possible, lambda case: card in duty_in(rules, case).cards)
    options = []
    for case in cases:
        duty, (_, hand, trick, _) = duty_in(rules, case), position(case)
        legal = card in duty.cards
        broken = duty.name if legal else broken_duty(duty, hand, card, trick[0][0])
        options.append(option_behind(rules, broken))
        if duty.option and card in duty.disputed:
            options.append(duty.option)
    return legal, used.cite(*options)


SITUATION = Situation(
    "renonce", (MISTAKE, *positions.FACTS, SEAT, AT_ONCE, EARLIER, *late_faults.FACTS), settle
)
