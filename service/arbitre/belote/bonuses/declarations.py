"""The belotes and annonces of a deal played card by card, checked against the cards."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from arbitre.belote.bonuses import annonces
from arbitre.belote.bonuses.belotes import Belotes
from arbitre.belote.events import BELOTE_WORDS
from arbitre.belote.faults.ladders import fault_finding
from arbitre.belote.options import BeloteRules
from arbitre.belote.results import BeloteRuling
from arbitre.core.assumptions import assumption
from arbitre.core.cards import Card, Suit, in_order
from arbitre.core.codes import FindingCode
from arbitre.core.findings import Finding, finding
from arbitre.core.phrases import say
from arbitre.core.rulesets import AnyOption, OptionsUsed
from arbitre.core.seats import OPPONENTS, SIDE, Seat, Side
from arbitre.core.tricks import CardPlay


class Bonuses(NamedTuple):
    """``belotes`` has a side for each belote. ``paid`` is for the opponents' false annonces."""

    belotes: Sequence[Side] = ()
    annonces: Mapping[Side, int] = {}
    paid: Mapping[Side, int] = {}


NO_BONUSES = Bonuses()


class _Declared(NamedTuple):
    seat: Seat
    cards: list[Card]
    in_time: bool


class Declarations:
    """``findings`` is the table's own list, which takes the calls that are mere table talk."""

    def __init__(self, rules: BeloteRules, used: OptionsUsed, findings: list[Finding]) -> None:
        self._rules = rules
        self._used = used
        self._findings = findings
        self._belotes = Belotes(rules)
        self._declared: list[_Declared] = []

    def belote(self, seat: Seat, said: str, suit: Suit | None) -> None:
        words = self._belotes.said.setdefault((seat, suit), set())
        # "Belote" and "rebelote" give one secret away, so they are one fault.
        if self._rules.bonuses.belote.value == "none" and BELOTE_WORDS[said] and not words:
            self._unwanted(self._rules.bonuses.belote, seat)
        words |= BELOTE_WORDS[said]

    def annonce(self, seat: Seat, cards: Sequence[Card], *, in_time: bool) -> None:
        cards = in_order(cards)
        earlier = [each.cards for each in self._declared if each.seat == seat]
        if not self._rules.bonuses.annonces.value and not earlier:
            self._unwanted(self._rules.bonuses.annonces, seat)
        if cards not in earlier:
            self._declared.append(_Declared(seat, cards, in_time))

    def judge(
        self, used: OptionsUsed, strain: str, takers: Side, play: CardPlay, ruling: BeloteRuling
    ) -> Bonuses:
        """What counts. What does not is added to the ruling's findings."""
        belote = self._rules.bonuses.belote
        # A short cut: with no belote and no assumption to list, the cards need no search.
        unheard_of = belote.value == "none" and belote.name not in self._rules.readings
        if unheard_of and not self._belotes.said and not self._declared:
            return NO_BONUSES
        holders = play.holder | play.played
        belotes = self._belotes.judge(used, strain, takers, holders, ruling, play)
        points, paid = self._annonces(used, strain, holders, self._declared, ruling["findings"])
        if paid:
            ruling["assumptions"].append(assumption("false_annonce_paid_apart"))
        return Bonuses(belotes, points, paid)

    def so_far(
        self,
        strain: str,
        holders: Mapping[Card, Seat],
        played: Collection[Card],
        disowned: Mapping[Side, int],
    ) -> Bonuses:
        """What will count, as far as the record shows. ``disowned`` annonces are known as false."""
        used, declared = OptionsUsed(self._rules), self._declared
        for side, points in disowned.items():
            theirs = [each for each in declared if points and SIDE[each.seat] == side]
            worth = [
                annonces.combination(self._rules, used, strain, each.cards).points
                for each in theirs
            ]
            false = [theirs[worth.index(points)]] if points in worth else theirs
            declared = [each for each in declared if each not in false]
        declared = declared if self._rules.bonuses.annonces.value else []
        belotes = self._belotes.so_far(strain, holders, played)
        return Bonuses(belotes, *self._annonces(used, strain, holders, declared, []))

    def _unwanted(self, option: AnyOption, seat: Seat) -> None:
        if self._used.read(self._rules.faults.unwanted_bonus_call) == "table_talk":
            what = say(f"coinche.fault.unwanted_{option.name}", seat=seat)
            self._findings.append(
                fault_finding(self._rules, self._used, "table_talk", seat, what, option)
            )

    def _annonces(
        self,
        used: OptionsUsed,
        strain: str,
        holders: Mapping[Card, Seat],
        declared: list[_Declared],
        findings: list[Finding],
    ) -> tuple[Mapping[Side, int], Mapping[Side, int]]:
        """Each side's points for annonces, and what it is paid for false ones."""
        if not declared:
            return {}, {}
        points: Counter[Side] = Counter()
        paid: Counter[Side] = Counter()
        valid: list[tuple[Side, annonces.Combination]] = []
        counted_cards: set[tuple[Seat, Card]] = set()
        for seat, cards, in_time in declared:
            worth, side = annonces.combination(self._rules, used, strain, cards), SIDE[seat]
            mine = {(seat, card) for card in cards}
            if not self._rules.bonuses.annonces.value:
                points[side] += worth.points
                continue
            code: FindingCode = "void_annonce"
            option: AnyOption
            if not in_time:
                key, option = "late", self._rules.bonuses.annonces
            elif not annonces.may_hold(holders, seat, cards):
                key, option = (
                    used.read(self._rules.bonuses.false_annonce),
                    self._rules.bonuses.false_annonce,
                )
                code = "false_annonce"
                if key == "paid_to_opponents":
                    paid[OPPONENTS[side]] += worth.points
            elif mine & counted_cards and not self._may_share(used, seat, cards):
                key, option = "shared_card", self._rules.bonuses.annonces_share_cards
            else:
                valid.append((side, worth))
                counted_cards |= mine if worth.points else set()
                continue
            message = say(
                f"coinche.bonus.annonce_{key}", seat=seat, side=OPPONENTS[side], count=worth.points
            )
            findings.append(finding(code, seat, used.cite(option), message, cards=cards))
        points.update(annonces.settled(self._rules, used, valid))
        return points, +paid

    def _may_share(self, used: OptionsUsed, seat: Seat, cards: list[Card]) -> bool:
        """A card may serve in a run and a square. Two runs that overlap are only one."""
        mine = [each.cards for each in self._declared if each.seat == seat]
        overlapping = [each for each in mine[: mine.index(cards)] if set(each) & set(cards)]
        suits = [{card[0] for card in each} for each in (cards, *overlapping)]
        return suits[0] not in suits[1:] and used.read(self._rules.bonuses.annonces_share_cards)
