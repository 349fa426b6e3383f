"""Who holds a belote, and whether it was called as the rules require."""

from collections.abc import Collection, Mapping

from arbitre.belote.bonuses.annonces import may_hold
from arbitre.belote.events import BELOTE_WORDS
from arbitre.belote.options import BeloteRules
from arbitre.belote.results import BeloteRuling
from arbitre.belote.strains import ANY_SUIT, TOUT_ATOUT
from arbitre.core.assumptions import assumption
from arbitre.core.cards import SUITS, Card, Suit
from arbitre.core.findings import finding
from arbitre.core.phrases import say
from arbitre.core.rulesets import OptionsUsed
from arbitre.core.seats import SIDE, Seat, Side
from arbitre.core.tricks import CardPlay

Holders = Mapping[Card, Seat]

_WORDS_NEEDED = {"both": 2, "both_king_first": 2, "one": 1, "none": 0}


def belote_suits(strain: str) -> list[Suit]:
    return [suit for suit in SUITS if strain in (suit, TOUT_ATOUT, ANY_SUIT)]


def _held(strain: str, holders: Holders) -> dict[Suit, Seat]:
    if strain == ANY_SUIT:  # A king and queen prove nothing until trumps are known.
        return {}
    kings = {suit: holders.get(suit + "K") for suit in belote_suits(strain)}
    return {suit: seat for suit, seat in kings.items() if seat and seat == holders.get(suit + "Q")}


def _possible(strain: str, holders: Holders, seat: Seat, named: Suit | None) -> list[Suit]:
    """The suits that this player's call can be about."""
    suits = [suit for suit in belote_suits(strain) if named in (None, suit)]
    return [suit for suit in suits if may_hold(holders, seat, (suit + "K", suit + "Q"))]


class Belotes:
    """``said`` has each player's words, by the suit that the record names, if any."""

    def __init__(self, rules: BeloteRules) -> None:
        self._rules = rules
        self.said: dict[tuple[Seat, Suit | None], set[str]] = {}

    def judge(
        self,
        used: OptionsUsed,
        strain: str,
        takers: Side,
        holders: Holders,
        ruling: BeloteRuling,
        play: CardPlay,
    ) -> list[Side]:
        held = _held(strain, holders) if play.finished else {}
        if self._rules.bonuses.belote.value == "none":
            if held:
                used.cite(self._rules.bonuses.belote)
            return [SIDE[seat] for (seat, _), words in self.said.items() if words]
        for (seat, named), words in self.said.items():
            if words and not _possible(strain, holders, seat, named):
                message = say("coinche.bonus.false_belote", seat=seat)
                ruling["findings"].append(
                    finding("false_belote", seat, used.cite(self._rules.bonuses.belote), message)
                )
        return [
            SIDE[by]
            for suit, by in held.items()
            if self._called(used, by, suit, takers, ruling, play.played)
        ]

    def so_far(self, strain: str, holders: Holders, played: Collection[Card]) -> list[Side]:
        """The belotes of an unfinished deal: seen or credibly called, and not left uncalled."""
        if self._rules.bonuses.belote.value == "none":
            return []
        held = _held(strain, holders)
        for seat, named in sorted(self.said, key=lambda key: key[1] is None):
            free = [suit for suit in _possible(strain, holders, seat, named) if suit not in held]
            if free and self.said[seat, named] and (named or seat not in held.values()):
                held[free[0]] = seat
        return [SIDE[seat] for suit, seat in held.items() if self._in_time(seat, suit, played)]

    def _reports(self, seat: Seat, suit: Suit) -> list[set[str]]:
        return [self.said[key] for key in ((seat, None), (seat, suit)) if key in self.said]

    def _wrong_order(self, suit: Suit, played: Collection[Card]) -> bool:
        if self._rules.bonuses.belote_calls.value != "both_king_first":
            return False
        return (
            next((card for card in played if card in (suit + "K", suit + "Q")), None) == suit + "Q"
        )

    def _in_time(self, seat: Seat, suit: Suit, played: Collection[Card]) -> bool:
        if self._wrong_order(suit, played):
            return False
        reports = self._reports(seat, suit)
        over = suit + "K" in played and suit + "Q" in played
        words = set[str]().union(*reports, () if over else BELOTE_WORDS["rebelote"])
        return not reports or len(words) >= _WORDS_NEEDED[self._rules.bonuses.belote_calls.value]

    def _called(
        self,
        used: OptionsUsed,
        seat: Seat,
        suit: Suit,
        takers: Side,
        ruling: BeloteRuling,
        played: Collection[Card],
    ) -> bool:
        reports = self._reports(seat, suit)
        if self._wrong_order(suit, played):
            message = say("coinche.bonus.queen_first", seat=seat)
            clauses = used.cite(self._rules.bonuses.belote_calls)
            ruling["findings"].append(finding("belote_not_called", seat, clauses, message))
            return False
        if not reports:
            counts = self._rules.bonuses.belote.value == "either_side" or SIDE[seat] == takers
            if counts and self._rules.bonuses.belote_calls.value != "none":
                ruling["assumptions"].append(assumption("belote_called", seat=seat, suit=suit))
            return True
        words = len(set().union(*reports))
        if (
            words == _WORDS_NEEDED["both"]
            or words >= _WORDS_NEEDED[used.read(self._rules.bonuses.belote_calls)]
        ):
            return True
        message = say("coinche.bonus.belote_not_called", seat=seat)
        clauses = used.cite(self._rules.bonuses.belote_calls)
        ruling["findings"].append(finding("belote_not_called", seat, clauses, message))
        return False
