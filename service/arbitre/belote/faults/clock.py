"""The time that a player takes. It comes from the events: no rule reads a clock."""

from datetime import datetime

from arbitre.belote.faults.ladders import fault_finding
from arbitre.belote.options import BeloteRules
from arbitre.core.findings import Finding
from arbitre.core.phrases import say
from arbitre.core.rulesets import OptionsUsed
from arbitre.core.seats import Seat


def seconds_between(earlier: str | None, later: str | None) -> float | None:
    if not earlier or not later:
        return None
    return (datetime.fromisoformat(later) - datetime.fromisoformat(earlier)).total_seconds()


def too_slow(rules: BeloteRules, used: OptionsUsed, seconds: float, *, card: bool) -> bool:
    limit = used.read(rules.faults.seconds_to_play)
    return 0 < limit < seconds and (card or used.read(rules.faults.calls_timed))


class Clock:
    """Times the wait for each call or card. A wait both timed and reported is one fault."""

    def __init__(self, rules: BeloteRules, used: OptionsUsed, findings: list[Finding]) -> None:
        self._rules = rules
        self._used = used
        self._findings = findings
        self._since: str | None = None
        self._reported: Seat | None = None
        self._timed: Seat | None = None

    def restart(self, at: str | None) -> None:
        self._since, self._reported, self._timed = at, None, None

    def resume(self, at: str | None) -> None:
        """After a stop for a renonce, the wait before it may still be reported."""
        self._since = at

    def acted(self, seat: Seat, at: str | None, *, on_turn: bool, card: bool) -> None:
        seconds, reported = at and seconds_between(self._since, at), self._reported
        self.restart(at)
        if not seconds or not on_turn or reported == seat:
            return
        if too_slow(self._rules, self._used, seconds, card=card):
            limit = self._rules.faults.seconds_to_play.value
            what = say("coinche.fault.over_the_time", seat=seat, count=limit)
            self._findings.append(
                fault_finding(
                    self._rules,
                    self._used,
                    "slow_play",
                    seat,
                    what,
                    self._rules.faults.seconds_to_play,
                    seconds=seconds,
                )
            )
            self._timed = seat

    def report(self, seat: Seat) -> None:
        if self._timed == seat:
            self._timed = None
        else:
            self._reported = seat
            self._findings.append(fault_finding(self._rules, self._used, "slow_play", seat))
