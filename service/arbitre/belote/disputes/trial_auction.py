"""A made-up coinche auction, in which the deal route's own rules judge one call."""

from arbitre.belote.coinche.auction import CoincheAuction
from arbitre.belote.coinche.rules import CoincheRules
from arbitre.core.calls import PASS
from arbitre.core.events import Call
from arbitre.core.findings import Finding
from arbitre.core.rulesets import OptionsUsed
from arbitre.core.seats import Seat


class TrialAuction:
    """North opens with ``bid``, and East is to speak."""

    def __init__(self, rules: CoincheRules, used: OptionsUsed, bid: str) -> None:
        self._findings: list[Finding] = []
        self.auction = CoincheAuction(rules, used, "W", self._findings, [])
        self.auction.call(Call(call=bid))

    def pass_once(self) -> None:
        if not self.auction.closed:
            self.auction.call(Call(call=PASS, seat=self.auction.turn))

    def close(self) -> None:
        while not self.auction.closed:
            self.pass_once()

    def objection(self, call: Call, players: tuple[Seat, ...] = ()) -> Finding | None:
        """What makes the call void, if anything. ``players`` have played a card, in that order."""
        before = len(self._findings)
        if players:
            self.auction.close_on_card(players[0], None)
            self.auction.call_in_play(call, players)
        else:
            self.auction.call(call)
        return next((each for each in self._findings[before:] if "call" in each), None)
