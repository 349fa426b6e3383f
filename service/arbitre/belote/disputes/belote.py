"""Does a belote count?"""

from functools import partial

from arbitre.belote.bonuses.belotes import Belotes
from arbitre.belote.classic.contract import Take
from arbitre.belote.disputes.charges import EARLIER, SEAT, charge, no_fault
from arbitre.belote.disputes.conduct import PLAY_ON
from arbitre.belote.disputes.narrowing import Case, all_cases, narrow
from arbitre.belote.disputes.setting import Setting
from arbitre.belote.events import BELOTE_WORDS
from arbitre.belote.options import BeloteRules
from arbitre.belote.outcome import belote_barred
from arbitre.belote.strains import SANS_ATOUT
from arbitre.core.disputes.facts import YES_NO, Fact
from arbitre.core.disputes.interview import Interview, Situation
from arbitre.core.phrases import say
from arbitre.core.rulesets import OptionsUsed

ANNOUNCED = Fact("coinche.fact.announced", YES_NO, may_be_unknown=True)
SANS_ATOUT_DEAL = Fact("coinche.fact.sans_atout", YES_NO)
HELD_BOTH = Fact("coinche.fact.held_both", YES_NO, may_be_unknown=True)
BY_TAKERS = Fact("coinche.fact.by_takers", YES_NO)
KING_FIRST = Fact("coinche.fact.king_first", YES_NO, may_be_unknown=True)
SAID = Fact("coinche.fact.said", tuple(BELOTE_WORDS), may_be_unknown=True)
_OF_THE_CALL = (HELD_BOTH, BY_TAKERS, KING_FIRST, SAID)

_KING, _QUEEN = "HK", "HQ"


def settle(table: Interview, setting: Setting[BeloteRules]) -> None:
    used = OptionsUsed(setting.rules)
    if setting.rules.bonuses.belote.value == "none":
        _not_played(table, setting, used)
    else:
        _judge(table, setting, used)
    table.assumptions += used.assumptions()


def _not_played(table: Interview, setting: Setting[BeloteRules], used: OptionsUsed) -> None:
    rules = setting.rules
    table.outcome["belote"] = False
    table.step("scorer", say("coinche.dispute.belote.none"), used.cite(rules.bonuses.belote))
    if used.read(rules.faults.unwanted_bonus_call) == "table_talk" and table.ask(ANNOUNCED):
        seat = table.ask(SEAT)
        table.rule(say("coinche.dispute.belote.is_table_talk", seat=seat))
        charge(table, setting, used, "table_talk", seat, [PLAY_ON])
    else:
        no_fault(table)


def _verdict(rules: BeloteRules, strain: str, case: Case) -> str:
    """North claims a belote in hearts."""

    def counts(said: str) -> bool:
        belotes = Belotes(rules)
        belotes.said["N", None] = BELOTE_WORDS[said]
        played = (_KING, _QUEEN) if case[KING_FIRST] else (_QUEEN, _KING)
        return bool(belotes.so_far("H", {_KING: "N", _QUEEN: "N"}, played))

    if barred := belote_barred(rules, Take(strain, "N" if case[BY_TAKERS] else "E"), "NS"):
        return barred
    if not case[HELD_BOTH]:
        return "not_held"
    if not counts("both"):
        return "queen_first"
    return "counts" if counts(str(case[SAID])) else "not_called"


def _judge(table: Interview, setting: Setting[BeloteRules], used: OptionsUsed) -> None:
    rules, options = setting.rules, setting.rules.bonuses
    sans_atout = setting.plays_sans_atout and table.assume(SANS_ATOUT_DEAL, False)
    ruling = partial(_verdict, rules, SANS_ATOUT if sans_atout else "H")
    case = narrow(table, all_cases(*_OF_THE_CALL), ruling)[0]
    verdict = ruling(case)
    by_the_call = verdict in ("counts", "not_called", "queen_first")
    clauses = used.cite(options.belote, *([options.belote_calls] if by_the_call else []))
    table.outcome["belote"] = verdict == "counts"
    if verdict == "not_called":
        table.rule(rules.meaning(options.belote_calls.name, options.belote_calls.value))
    table.step("scorer", say(f"coinche.dispute.belote.{verdict}"), clauses)
    if verdict == "counts":
        on_failure = [options.belote_on_failure] if options.belote_scored.value else []
        for option in (options.belote_scored, *setting.belote_options, *on_failure):
            table.rule(rules.meaning(option.name, option.value), used.cite(option))
    elif verdict == "not_called" and setting.sheet.deal_open:
        # A record of the cards would take it as called.
        seat = table.ask(SEAT, wording="holder")
        table.events.append({"type": "belote", "seat": seat, "said": case[SAID]})


SITUATION = Situation("belote", (ANNOUNCED, SANS_ATOUT_DEAL, *_OF_THE_CALL, SEAT, EARLIER), settle)
