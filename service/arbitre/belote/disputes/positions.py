"""A player's turn, told in words, and the made-up cards that stand for it. Hearts are trumps."""

from typing import NamedTuple

from arbitre.belote.disputes.narrowing import Case, all_cases
from arbitre.belote.disputes.setting import Setting
from arbitre.belote.options import BeloteRules
from arbitre.belote.play.duties import Duty, duty_of
from arbitre.belote.strains import SANS_ATOUT, TOUT_ATOUT
from arbitre.core.cards import Card
from arbitre.core.disputes.facts import YES_NO, Fact

LED = Fact("coinche.fact.led", ("plain_suit", "trumps", "sans_atout", "tout_atout"))
HOLDS = Fact("coinche.fact.holds", ("suit_led", "trumps", "neither"))
WINNING = Fact(
    "coinche.fact.winning",
    ("opponent", "opponent_ruffed", "partner", "partner_ruffed"),
    may_be_unknown=True,
)
CAN_BEAT = Fact("coinche.fact.can_beat", YES_NO, may_be_unknown=True)
ONLY_TRUMPS = Fact("coinche.fact.only_trumps", YES_NO)
FACTS = (LED, HOLDS, WINNING, CAN_BEAT, ONLY_TRUMPS)

LOW_TRUMP, DISCARD = "H7", "C7"
_STRAINS = {"sans_atout": SANS_ATOUT, "tout_atout": TOUT_ATOUT}


class Position(NamedTuple):
    strain: str
    hand: frozenset[Card]
    trick: list[Card]
    partner_card: Card


def _possible(case: Case) -> bool:
    """``can_beat`` is about the player's trumps, or at tout atout the suit led."""
    plain, ruffed = case[LED] == "plain_suit", str(case[WINNING]).endswith("ruffed")
    if not plain and (ruffed or case[HOLDS] == "trumps"):
        return False
    if case[HOLDS] == "neither":
        return not (case[CAN_BEAT] or case[ONLY_TRUMPS])
    if case[HOLDS] == "trumps":
        return ruffed or bool(case[CAN_BEAT])
    return not case[ONLY_TRUMPS] or case[LED] in ("trumps", "tout_atout")


def turns(setting: Setting[BeloteRules]) -> list[Case]:
    """Every turn that can come up under these rules, but for the lead."""
    cases = filter(_possible, all_cases(*FACTS))
    return [case for case in cases if setting.plays_sans_atout or case[LED] not in _STRAINS]


def position(case: Case) -> Position:
    led = "H" if case[LED] in ("trumps", "tout_atout") else "S"
    best = "HA" if str(case[WINNING]).endswith("ruffed") else led + "A"
    lead = led + "8"
    hand = set() if case[ONLY_TRUMPS] else {DISCARD}
    if case[HOLDS] != "neither":
        hand |= {LOW_TRUMP, "HJ"} if case[CAN_BEAT] else {LOW_TRUMP}
    if case[HOLDS] == "suit_led":
        hand.add(led + "7")
    partner_card = best if str(case[WINNING]).startswith("partner") else lead
    return Position(_STRAINS.get(str(case[LED]), "H"), frozenset(hand), [lead, best], partner_card)


def duty_in(rules: BeloteRules, case: Case) -> Duty:
    return duty_of(rules, *position(case))
