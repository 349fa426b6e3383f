"""One run through a situation: it reads the table's answers and collects the ruling."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, NoReturn, TypeVar

from arbitre.core.assumptions import Assumption
from arbitre.core.citations import Citation
from arbitre.core.disputes.facts import UNKNOWN, Fact, Value
from arbitre.core.disputes.reports import Answer, Answered, Question, Step, Verdict
from arbitre.core.phrases import Phrase, say, speech

ContextT = TypeVar("ContextT")
ValueT = TypeVar("ValueT", bound=Value)


class Clash(Exception):
    """Two facts that cannot both be true."""

    def __init__(self, field: str, other: str, reason: Phrase) -> None:
        super().__init__(field, other)
        self.fields = (field, other)
        self.reason = reason


class Unanswered(Exception):
    """Stops a situation at a fact that is not given, or that the table does not know."""

    def __init__(self, fact: Fact[Value], question: Question) -> None:
        super().__init__(fact.field)
        self.fact = fact
        self.question = question


class Interview:
    """``words`` are the values of a question's text and labels. ``wording`` replaces ``ask``."""

    def __init__(self, given: Mapping[str, Value]) -> None:
        self._given = given
        self._sentences: list[Phrase] = []
        self._clauses: list[Citation] = []
        self.steps: list[Step] = []
        self.progress: dict[str, Answered] = {}
        self.assumed: dict[str, tuple[Fact[Value], Value, Question]] = {}
        # A situation adds to these four itself.
        self.assumptions: list[Assumption] = []
        self.outcome: dict[str, Value] = {}
        self.events: list[Mapping[str, object]] = []
        self.result: Mapping[str, object] | None = None

    def given(self, fact: Fact[ValueT]) -> ValueT | None:
        """The answer if there is one, without asking."""
        sent = self._given.get(fact.field)
        return next((value for value in fact.values if value == sent), None)

    def ask(
        self,
        fact: Fact[ValueT],
        *,
        only: Iterable[ValueT] | None = None,
        because: Fact[Value] | str = "situation",
        wording: str = "ask",
        **words: Hashable,
    ) -> ValueT:
        """``only`` keeps the answers that fit the fact ``because``. A lone one is not asked for."""
        values = fact.values if only is None else tuple(only)
        sent, value = self._given.get(fact.field), self.given(fact)
        if sent not in (None, UNKNOWN) and value not in values:
            reason = say("dispute.only", answers=tuple(map(_spelled, values)))
            self.clash(fact, "situation" if value is None else because, reason)
        if len(values) == 1:
            return values[0]
        question = _question(fact, values, wording, words)
        if sent is not None:
            label = fact.label(sent, **words)
            self.progress[fact.field] = {**question, "value": sent, "label": label}
        if value is None:
            raise Unanswered(fact, question)
        return value

    def choose(
        self,
        who: str,
        fact: Fact[ValueT],
        clauses: Iterable[Citation],
        *,
        only: Iterable[ValueT] | None = None,
        because: Fact[Value] | str = "situation",
        **words: Hashable,
    ) -> ValueT:
        """A player's choice. Until it is made, the last step reads the options out."""
        try:
            return self.ask(fact, only=only, because=because, wording="ask", **words)
        except Unanswered as stop:
            options = [each for each in stop.question["answers"] if "message" in each]
            offered = (each["message"] for each in options)
            self.step(who, speech(say(f"{fact.key}.offer", **words), *offered), clauses)
            self.steps[-1]["options"] = options
            raise

    def assume(self, fact: Fact[ValueT], usual: ValueT, **words: Hashable) -> ValueT:
        """A rare fact, which is not asked for. The ruling lists it if another answer matters."""
        if self._given.get(fact.field, UNKNOWN) != UNKNOWN:
            return self.ask(fact, only=None, because="situation", wording="ask", **words)
        self.assumed[fact.field] = (fact, usual, _question(fact, fact.values, "ask", words))
        return usual

    def clash(self, fact: Fact[Value], other: Fact[Value] | str, reason: Phrase) -> NoReturn:
        raise Clash(fact.field, other if isinstance(other, str) else other.field, reason)

    def rule(self, sentence: Phrase, clauses: Iterable[Citation] = ()) -> None:
        """A sentence of the ruling that asks nothing of anyone."""
        self._sentences.append(sentence)
        self._clauses += clauses

    def step(self, who: str, sentence: Phrase, clauses: Iterable[Citation] = ()) -> None:
        """A sentence of the ruling that says what someone does."""
        cited = list(clauses)
        self.rule(sentence, cited)
        self.steps.append({"who": who, "message": sentence, "clauses": cited})

    def verdict(self) -> Verdict:
        verdict: Verdict = {
            "clauses": list(dict.fromkeys(self._clauses)),
            "message": speech(*self._sentences),
            "steps": self.steps,
            "outcome": self.outcome,
            "events": self.events,
        }
        if self.result is not None:
            verdict["result"] = self.result
        return verdict


@dataclass(frozen=True)
class Situation(Generic[ContextT]):
    """``settle`` is the flowchart. Its context is the game's own: the rules, the contract."""

    name: str
    facts: Sequence[Fact[Value]]
    settle: Callable[[Interview, ContextT], None]


def _spelled(value: Value) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value)


def _question(
    fact: Fact[Value], values: Sequence[Value], wording: str, words: Mapping[str, Hashable]
) -> Question:
    answers: list[Answer] = [{"value": each, "label": fact.label(each, **words)} for each in values]
    if fact.by == "player":
        for answer in answers:
            answer["message"] = say(f"{fact.key}.means.{_spelled(answer['value'])}", **words)
    if fact.may_be_unknown:
        answers.append({"value": UNKNOWN, "label": fact.label(UNKNOWN)})
    text = say(f"{fact.key}.{wording}", **words)
    question: Question = {"field": fact.field, "text": text, "answers": answers}
    if fact.by != "table":
        question["by"] = fact.by
    return question
