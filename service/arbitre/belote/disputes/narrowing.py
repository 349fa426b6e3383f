"""Asking only what can change a ruling, by trying the rule on each case that is still possible.

The rules of a deal want cards or calls. So a situation lists the cases that its facts tell apart,
makes up a few cards or calls for each, and lets those rules judge them.
"""

from collections.abc import Callable, Hashable, Mapping, Sequence
from itertools import combinations, product

from arbitre.core.disputes.facts import Fact, Value
from arbitre.core.disputes.interview import Interview
from arbitre.core.phrases import say

Case = Mapping[Fact[Value], Value]


def all_cases(*facts: Fact[Value]) -> list[Case]:
    combined = product(*(fact.values for fact in facts))
    return [dict(zip(facts, values, strict=True)) for values in combined]


def narrow(
    table: Interview, cases: Sequence[Case], ruling: Callable[[Case], Hashable], **words: Hashable
) -> list[Case]:
    """The cases that fit the answers, which all have one ruling. Facts are asked in their order."""
    facts = list(cases[0])
    given = {fact: value for fact in facts if (value := table.given(fact)) is not None}
    _check(table, cases, given)
    left = [
        (case, ruling(case))
        for case in cases
        if all(case[fact] == value for fact, value in given.items())
    ]
    for place, fact in enumerate(facts):
        if fact in given:
            offered = dict.fromkeys(each[fact] for each in cases)
            table.ask(fact, only=offered, because=facts[0], wording="ask", **words)
        elif not _settled_by(facts[place + 1 :], left):
            offered = dict.fromkeys(case[fact] for case, _ in left)
            answer = table.ask(fact, only=offered, because=facts[0], wording="ask", **words)
            left = [(case, ruled) for case, ruled in left if case[fact] == answer]
    return [case for case, _ in left]


def _settled_by(facts: Sequence[Fact[Value]], judged: Sequence[tuple[Case, Hashable]]) -> bool:
    rulings = {(tuple(case[fact] for fact in facts), ruled) for case, ruled in judged}
    return len(rulings) == len({answers for answers, _ in rulings})


def _check(table: Interview, cases: Sequence[Case], given: Case) -> None:
    """Refuse the smallest set of answers that no case has."""
    for size in range(1, len(given) + 1):
        for facts in combinations(given, size):
            if not any(all(case[fact] == given[fact] for fact in facts) for case in cases):
                first = facts[0] if size > 1 else next(iter(cases[0]))
                other = "rules" if first is facts[-1] else first
                table.clash(facts[-1], other, say("coinche.dispute.no_such_case"))
