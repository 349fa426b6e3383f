"""Short ways for a bridge situation to name a fact and to say a sentence of its ruling."""

from collections.abc import Hashable
from typing import Literal, TypeVar

from arbitre.bridge.clauses import Clause, cite
from arbitre.core.disputes.facts import YES_NO, Fact, Value
from arbitre.core.disputes.interview import Interview
from arbitre.core.phrases import say

ValueT = TypeVar("ValueT", bound=Value)
# "partner" is the offender's, and "next_player" the opponent on the offender's left.
Role = Literal[
    "offender", "partner", "next_player", "opponents", "declarer", "dummy", "defenders",
    "director", "table",
]  # fmt: skip


def one_of(name: str, *values: ValueT, may_be_unknown: bool = False) -> Fact[ValueT]:
    return Fact(f"bridge.fact.{name}", values, may_be_unknown=may_be_unknown)


def yes_no(name: str, *, may_be_unknown: bool = False) -> Fact[bool]:
    return one_of(name, *YES_NO, may_be_unknown=may_be_unknown)


def judgement(name: str, *, may_be_unknown: bool = True) -> Fact[bool]:
    return Fact(f"bridge.fact.{name}", YES_NO, by="director", may_be_unknown=may_be_unknown)


def choice(name: str, *options: ValueT) -> Fact[ValueT]:
    return Fact(f"bridge.fact.{name}", options, by="player", may_be_unknown=True)


def rule(table: Interview, key: str, *clauses: Clause, **words: Hashable) -> None:
    table.rule(say(f"bridge.dispute.{key}", **words), cite(*clauses))


def step(table: Interview, who: Role, key: str, *clauses: Clause, **words: Hashable) -> None:
    table.step(who, say(f"bridge.dispute.{key}", **words), cite(*clauses))
