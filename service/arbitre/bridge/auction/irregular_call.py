"""One irregular call, and all that has been ruled on it."""

from collections.abc import Hashable, Mapping, Sequence
from copy import copy
from typing import Literal

from arbitre.core.cards import Suit
from arbitre.core.findings import finding
from arbitre.core.phrases import Phrase, say, speech
from arbitre.core.reports import Report
from arbitre.core.rulings import offer, pending_choice
from arbitre.core.seats import LEFT, PARTNER, Seat

Fate = Literal["pending", "accepted", "cancelled"]
Options = Mapping[str, Sequence[str]]

_ACCEPTED_UNDER = {"insufficient_bid": "27A1", "out_of_turn": "29A"}


class IrregularCall:
    """``turn`` is the player who should have called. Sentences are kept under their clause."""

    def __init__(
        self, code: str, seat: Seat, call: str, turn: Seat, clauses: Sequence[str], key: str
    ) -> None:
        self.code = code
        self.seat = seat
        self.call = call
        self.turn = turn
        self.lho = LEFT[seat]
        self.partner = PARTNER[seat]
        self.fate: Fate = "pending"
        self.must_pass: dict[Seat, str] = {}
        self.assumptions: dict[str, Report] = {}
        # A ruling that a later event may still take back, and what the offender has yet to do.
        self.provisional: str | None = None
        self.to_come: str | None = None
        self._clauses = list(clauses)
        self._sentences = [self.say(f"found.{key}")]

    def __deepcopy__(self, memo: object) -> "IrregularCall":
        """Phrases never change, and going through them would be most of the cost."""
        case = copy(self)
        case.must_pass, case.assumptions = dict(self.must_pass), dict(self.assumptions)
        case._clauses, case._sentences = list(self._clauses), list(self._sentences)
        return case

    def say(self, key: str, **more: Hashable) -> Phrase:
        who = {"seat": self.seat, "lho": self.lho, "partner": self.partner, "turn": self.turn}
        return say(f"bridge.auction.{key}", call=self.call, **who, **more)

    def rule(
        self, clause: str, *also: str, fate: Fate | None = None, key: str = "", **more: Hashable
    ) -> None:
        self._clauses += (clause, *also)
        self._sentences.append(self.say(f"ruled.{key or clause}", **more))
        self.fate = fate or self.fate

    def assume(self, code: str, **more: Hashable) -> None:
        self.assumptions[code] = self.assumption(code, **more)

    def assumption(self, code: str, **more: Hashable) -> Report:
        return {"code": code, "message": self.say(f"assumed.{code}", **more)}

    def ask_lho(self, topic: str, options: Options, **more: Hashable) -> Report:
        return pending_choice(self.lho, *self._worded(topic, options, more))

    def ask_director(self, topic: str, options: Options, **more: Hashable) -> Report:
        return pending_choice(self.seat, *self._worded(topic, options, more), director=True)

    def _worded(
        self, topic: str, options: Options, more: Mapping[str, Hashable]
    ) -> tuple[Phrase, list[Report]]:
        offers = [
            offer(option, clauses, self.say(f"ask.{topic}.{option}", **more))
            for option, clauses in options.items()
        ]
        return self.say(f"ask.{topic}.question", **more), offers

    def report(self, outlook: str | None, may_forbid: tuple[Suit, ...], *, closed: bool) -> Report:
        """``outlook`` is the clause that applies if the record stops here."""
        clauses, sentences = list(self._clauses), list(self._sentences)
        facts: Report = {"call": self.call, "fate": self.fate}
        if clause := outlook or self.provisional:
            clauses.append(clause)
            sentences.append(self.say(f"ruled.{clause}"))
        if self.fate == "pending" and self.code in _ACCEPTED_UNDER:
            clauses.append(_ACCEPTED_UNDER[self.code])
            sentences.append(self.say("then.choice"))
        if self.to_come and not closed:
            sentences.append(self.say(f"then.{self.to_come}"))
        if self.must_pass:
            facts["must_pass"] = dict(self.must_pass)
        if may_forbid:
            clauses.append("26B")
            sentences.append(self.say("ruled.26B", suits=may_forbid))
            facts["may_forbid"] = list(may_forbid)
        return finding(self.code, self.seat, dict.fromkeys(clauses), speech(*sentences), **facts)
