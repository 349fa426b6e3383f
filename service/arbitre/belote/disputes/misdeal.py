"""Cards badly dealt, or a wrong shuffle, cut or packet."""

from collections.abc import Hashable

from arbitre.belote.disputes import late_faults
from arbitre.belote.disputes.charges import (
    EARLIER,
    SEAT,
    announce,
    charge,
    cost,
    has_tariff,
    no_fault,
)
from arbitre.belote.disputes.late_faults import SCORED, lose_deal, record, scored_line
from arbitre.belote.disputes.setting import Setting, SheetFacts
from arbitre.belote.faults.dealing import irregular_dealing, redealer, voids_deal
from arbitre.belote.options import BeloteRules
from arbitre.belote.setup import BeloteSetup
from arbitre.core.disputes.facts import YES_NO, Fact
from arbitre.core.disputes.interview import Interview, Situation
from arbitre.core.phrases import say
from arbitre.core.rulesets import OptionsUsed
from arbitre.core.seats import OPPONENTS, SIDE, Seat

MISTAKE = Fact(
    "coinche.fact.misdeal.mistake", ("cards", "shuffled", "not_shuffled", "cutter", "packets")
)
FOUND = Fact("coinche.fact.found", ("in_time", "during_play", "after_play"), may_be_unknown=True)
FIRST_DEAL = Fact("coinche.fact.first_deal", YES_NO)


def settle(table: Interview, setting: Setting[BeloteRules]) -> None:
    used = OptionsUsed(setting.rules)
    if table.ask(MISTAKE) == "cards" or _counts_as_misdeal(table, setting, used):
        _sanction(table, setting, used)
    table.assumptions += used.assumptions()


def _counts_as_misdeal(table: Interview, setting: Setting[BeloteRules], used: OptionsUsed) -> bool:
    rules, mistake = setting.rules, table.ask(MISTAKE)
    first = (
        mistake == "shuffled" and not setting.sheet.last_deal and table.assume(FIRST_DEAL, False)
    )
    dealing, option = {
        "shuffled": (BeloteSetup(shuffled=True, first_deal=first), rules.dealing.shuffle),
        "not_shuffled": (BeloteSetup(shuffled=False), rules.dealing.shuffle),
        "cutter": (BeloteSetup(cutter="N"), rules.dealing.cutter),
        "packets": (BeloteSetup(packets=(4, 4)), rules.dealing.packets),
    }[mistake]
    first_shuffle = say("coinche.dispute.misdeal.first_shuffle")
    table.rule(
        first_shuffle if first else rules.meaning(option.name, option.value), used.cite(option)
    )
    if not irregular_dealing(rules, used, "N", dealing):
        table.step("table", say("coinche.dispute.misdeal.regular"))
    elif rules.faults.irregular_deal.value == "misdeal":
        return True
    else:
        clauses = used.cite(rules.faults.irregular_deal)
        table.step("table", say("coinche.dispute.misdeal.stands"), clauses)
    no_fault(table)
    return False


def _sanction(table: Interview, setting: Setting[BeloteRules], used: OptionsUsed) -> None:
    rules, late_from = setting.rules, setting.misdeal_late_from
    moment = used.read(late_from) if late_from else "lead"
    found = _when_found(table, setting.sheet, moment)
    line = scored_line(table, setting) if found == "after_play" else None
    seat = _dealer(table, line.dealer if line and setting.sheet.dealer else setting.sheet.dealer)
    table.rule(say(f"coinche.dispute.misdeal.{found}", seat=seat, moment=moment))
    if found == "in_time":
        _deal_again(table, rules, used, seat)
        charge(table, setting, used, "misdeal", seat)
        return
    record(table, setting, "misdeal", seat, line, "late" if found == "during_play" else found)
    if voids_deal(rules, used, play_over=found == "after_play"):
        table.step("table", say("coinche.fault.deal_void"), used.cite(rules.faults.late_misdeal))
        _deal_again(table, rules, used, seat)
        table.outcome["sanction"] = "deal_void"
        if rules.faults.late_fault.value == "offenders_score_nothing":
            unless = say("coinche.dispute.misdeal.already_won", side=OPPONENTS[SIDE[seat]])
            table.step("scorer", unless, used.cite(rules.faults.late_fault))
    else:
        lose_deal(table, setting, used, seat, line)
    if has_tariff(rules, "misdeal"):  # It climbs the ladder too.
        announce(table, *cost(table, setting, used, "misdeal", seat), late=True)


def _when_found(table: Interview, sheet: SheetFacts, moment: Hashable) -> str:
    too_late = sheet.card_led or (moment == "take" and sheet.contract_known)
    if too_late and table.given(FOUND) == "in_time":
        table.clash(FOUND, "current", say("coinche.dispute.misdeal.sheet_is_past", moment=moment))
    only = ("after_play",) if table.given(SCORED) else FOUND.values[too_late:]
    return table.ask(FOUND, only=only, because=SCORED, moment=moment)


def _dealer(table: Interview, on_sheet: Seat | None) -> Seat:
    if on_sheet and not table.given(SEAT):
        return table.assume(SEAT, on_sheet)
    return table.ask(SEAT, wording="dealer")


def _deal_again(table: Interview, rules: BeloteRules, used: OptionsUsed, seat: Seat) -> None:
    table.outcome["dealer"] = dealer = redealer(rules, seat)
    sentence = say(f"coinche.fault.{rules.faults.redeal.value}", seat=seat, next=dealer)
    table.step("dealer", sentence, used.cite(rules.faults.redeal))


SITUATION = Situation(
    "misdeal", (MISTAKE, FIRST_DEAL, FOUND, SEAT, EARLIER, *late_faults.FACTS), settle
)
