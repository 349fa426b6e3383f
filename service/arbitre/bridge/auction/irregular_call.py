"""One irregular call, all that has been ruled on it, and the words for both."""

from collections.abc import Hashable, Mapping, Sequence
from copy import copy
from typing import Self

from arbitre.bridge.auction.options import AuctionOption
from arbitre.bridge.auction.rectifications import NextTurn
from arbitre.bridge.choices import ChoiceOption, Question
from arbitre.bridge.clauses import Clause, cite
from arbitre.core.assumptions import Assumption
from arbitre.core.cards import Suit
from arbitre.core.codes import AuctionAssumption, FindingCode
from arbitre.core.findings import CallFacts, Fate, Finding, ForcedPass, finding
from arbitre.core.phrases import Phrase, say, speech
from arbitre.core.seats import LEFT, PARTNER, Seat

ClausesByOption = Mapping[AuctionOption, Sequence[Clause]]

_MAY_BE_ACCEPTED_UNDER: dict[FindingCode, Clause] = {
    "insufficient_bid": "27A1",
    "out_of_turn": "29A",
}


class IrregularCall:
    def __init__(
        self,
        code: FindingCode,
        seat: Seat,
        call: str,
        turn: Seat,
        clauses: Sequence[Clause],
        key: str,
    ) -> None:
        self.code = code
        self.seat = seat
        self.call = call
        self.turn = turn  # The player who should have called.
        self.lho = LEFT[seat]
        self.partner = PARTNER[seat]
        self.fate: Fate = "pending"
        # The clause under which the next player may accept it.
        self.accepted_under = _MAY_BE_ACCEPTED_UNDER.get(code)
        self.must_pass: dict[Seat, ForcedPass] = {}
        self.assumptions: dict[AuctionAssumption, Assumption] = {}
        # The clause of a ruling that a later event may still take back.
        self.provisional_clause: Clause | None = None
        # What the offender has yet to do, after a call out of turn that was not accepted.
        self.next_turn: NextTurn | None = None
        self._clauses = list(clauses)
        self._sentences = [self.say(f"found.{key}")]

    def __deepcopy__(self, memo: object) -> Self:
        """Shares the phrases, which never change and would be most of the cost of a copy."""
        twin = copy(self)
        twin.must_pass, twin.assumptions = dict(self.must_pass), dict(self.assumptions)
        twin._clauses, twin._sentences = list(self._clauses), list(self._sentences)
        return twin

    def go_back_to(self, earlier: Self) -> None:
        """Forget what was ruled since that copy was made."""
        vars(self).update(vars(earlier))

    def say(self, key: str, **values: Hashable) -> Phrase:
        """A sentence of the auction's catalogue, which may name this call and its players."""
        who = {"seat": self.seat, "lho": self.lho, "partner": self.partner, "turn": self.turn}
        return say(f"bridge.auction.{key}", call=self.call, **who, **values)

    def rule(
        self, *clauses: Clause, fate: Fate | None = None, key: str = "", **values: Hashable
    ) -> None:
        """Add a ruling. Its sentence is that of the first clause, unless ``key`` names another."""
        self._clauses += clauses
        self._sentences.append(self.say(f"ruled.{key or clauses[0]}", **values))
        self.fate = fate or self.fate

    def assume(self, code: AuctionAssumption, **values: Hashable) -> None:
        self.assumptions[code] = self.assumption(code, **values)

    def assumption(self, code: AuctionAssumption, **values: Hashable) -> Assumption:
        return {"code": code, "message": self.say(f"assumed.{code}", **values)}

    def ask_lho(self, topic: str, options: ClausesByOption, **values: Hashable) -> Question:
        question = self.say(f"ask.{topic}.question", **values)
        return Question(self.lho, question, self._worded(topic, options, values))

    def ask_director(self, topic: str, options: ClausesByOption, **values: Hashable) -> Question:
        question = self.say(f"ask.{topic}.question", **values)
        return Question(self.seat, question, self._worded(topic, options, values), by_director=True)

    def _worded(
        self, topic: str, options: ClausesByOption, values: Mapping[str, Hashable]
    ) -> list[ChoiceOption]:
        return [
            ChoiceOption(name, clauses, self.say(f"ask.{topic}.{name}", **values))
            for name, clauses in options.items()
        ]

    def report(
        self, if_noticed: Clause | None, may_forbid: tuple[Suit, ...], *, closed: bool
    ) -> Finding:
        """``if_noticed`` is the clause that applies if the call is pointed out now."""
        clauses, sentences = list(self._clauses), list(self._sentences)
        facts: CallFacts = {"call": self.call, "fate": self.fate}
        if clause := if_noticed or self.provisional_clause:
            clauses.append(clause)
            sentences.append(self.say(f"ruled.{clause}"))
        if self.fate == "pending" and self.accepted_under:
            clauses.append(self.accepted_under)
            sentences.append(self.say("then.choice"))
        if self.next_turn and not closed:
            sentences.append(self.say(f"then.{self.next_turn}"))
        if self.must_pass:
            facts["must_pass"] = dict(self.must_pass)
        if may_forbid:
            clauses.append("26B")
            sentences.append(self.say("ruled.26B", suits=may_forbid))
            facts["may_forbid"] = list(may_forbid)
        return finding(self.code, self.seat, cite(*clauses), speech(*sentences), **facts)
