"""A misdeal or a renonce that can no longer be put right, and what it does to the deal's score."""

from collections.abc import Hashable

from arbitre.belote.disputes.charges import report
from arbitre.belote.disputes.setting import ScoredLine, Setting
from arbitre.belote.events import FaultName
from arbitre.belote.faults.late import stops_deal
from arbitre.belote.options import BeloteRules
from arbitre.core.disputes.facts import YES_NO, Fact, Value
from arbitre.core.disputes.interview import Interview
from arbitre.core.phrases import Phrase, say
from arbitre.core.rulesets import OptionsUsed
from arbitre.core.seats import OPPONENTS, SIDE, SIDES, Seat, Side


class _SideFact(Fact[Side]):
    def label(self, value: Value, **words: Hashable) -> Phrase:
        """A team's name, when it is known."""
        return say(f"{self.key}.label", side=value)


SCORED = Fact("coinche.fact.already_scored", YES_NO)
BOTH_AT_FAULT = Fact("coinche.fact.both_at_fault", YES_NO)
TAKERS = _SideFact("coinche.fact.takers", SIDES)
FACTS = (SCORED, BOTH_AT_FAULT, TAKERS)


def scored_line(table: Interview, setting: Setting[BeloteRules]) -> ScoredLine | None:
    """The sheet's last deal, if the fault belongs to that one."""
    line = None if setting.sheet.deal_open else setting.sheet.last_deal
    if line is None and table.given(SCORED):
        table.clash(SCORED, "deals", say("coinche.dispute.no_scored_deal"))
    return line if line and table.ask(SCORED, number=line.number) else None


def record(
    table: Interview,
    setting: Setting[BeloteRules],
    fault: FaultName,
    seat: Seat,
    line: ScoredLine | None,
    found: str = "late",
) -> None:
    """The events. A fault needs a deal on the sheet, which the deal's result will then finish."""
    if not (line or setting.sheet.deal_open):
        table.events.append({"type": "deal", **({"dealer": seat} if fault == "misdeal" else {})})
    report(table, fault, seat, found=found)


def lose_deal(
    table: Interview,
    setting: Setting[BeloteRules],
    used: OptionsUsed,
    seat: Seat,
    line: ScoredLine | None,
) -> None:
    rules, side = setting.rules, SIDE[seat]
    rule, award = rules.faults.late_fault, rules.faults.late_fault_award
    clauses = used.cite(rule)
    words = {"side": side, "others": OPPONENTS[side], "count": award.value}
    table.outcome["sanction"] = "referred" if rule.value == "referred" else "deal_lost"
    if line:
        table.step("scorer", say("coinche.dispute.late.amend", number=line.number), clauses)
    elif not stops_deal(rules):
        table.step("table", say("coinche.dispute.late.play_on"), clauses)
    if rule.value == "referred":
        table.step("organiser", say("coinche.late.referred", side=side), clauses)
    elif _both_at_fault(table, rules, OPPONENTS[side], line):
        table.step("scorer", say("coinche.dispute.late.both_at_fault"), clauses)
    else:
        cited = clauses if rule.value == "offenders_score_nothing" else used.cite(rule, award)
        table.step("scorer", say(f"coinche.dispute.late.{rule.value}", **words), cited)
    if line and line.by_hand:
        table.step("scorer", say("coinche.dispute.late.by_hand"))
    if stops_deal(rules) and not (line or setting.sheet.contract_known):
        _close_line(table, setting)


def _both_at_fault(
    table: Interview, rules: BeloteRules, others: Side, line: ScoredLine | None
) -> bool:
    on_record = line.entry.get("late_faults") if line and line.entry else None
    if isinstance(on_record, list) and others in on_record:
        return True
    return not stops_deal(rules) and table.assume(BOTH_AT_FAULT, False)


def _close_line(table: Interview, setting: Setting[BeloteRules]) -> None:
    """A stopped deal has no points to count, but its line still names the contract."""
    if setting.line_needs_bid:
        table.step("scorer", say("coinche.dispute.late.enter_contract"))
    else:
        takers = table.ask(TAKERS)
        table.events.append({"type": "result", "declarer": takers})
