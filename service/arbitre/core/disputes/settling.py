"""Runs a situation on the answers so far, and gives the next question or the ruling."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from arbitre.core.assumptions import Assumption
from arbitre.core.disputes.facts import UNKNOWN, Fact, Value
from arbitre.core.disputes.interview import Clash, ContextT, Interview, Situation, Unanswered
from arbitre.core.disputes.reports import (
    AssumedFact,
    Case,
    NeedsFacts,
    Question,
    Ruled,
    Step,
    Verdict,
)
from arbitre.core.phrases import say, speech

Given = Mapping[str, Value]
Flowchart = Callable[[Interview], None]

# More rulings than this are too many to read aloud, so the message only says what to find out.
_MAX_CASES_READ = 3


@dataclass
class _Run:
    table: Interview
    verdict: Verdict
    question: Question | None = None
    cases: list[Case] = field(default_factory=list)


def situation_fact(game: str, situations: Sequence[Situation[ContextT]]) -> Fact[str]:
    """The first question. Its labels are under ``<game>.dispute.situation``."""
    return Fact(f"{game}.dispute.situation", tuple(each.name for each in situations))


def settle(
    game: str, situations: Sequence[Situation[ContextT]], given: Given, context: ContextT
) -> Ruled | NeedsFacts:
    """Facts that cannot all be true raise ``Clash``."""
    first, named = situation_fact(game, situations), {each.name: each for each in situations}

    def flowchart(table: Interview) -> None:
        named[table.ask(first)].settle(table, context)

    run = _run(flowchart, given)
    progress = list(run.table.progress.values())
    if run.question:
        return {
            "status": "needs_facts",
            "question": run.question,
            "steps": run.table.steps,
            "progress": progress,
        }
    assumptions = [*_assumed_facts(flowchart, given, run), *run.table.assumptions]
    return {
        "status": "ruled",
        **run.verdict,
        "assumptions": assumptions,
        "progress": progress,
        "cases": run.cases,
    }


def _run(flowchart: Flowchart, given: Given, *, supposing: bool = False) -> _Run:
    """``supposing``: an answer is only supposed, so no player can be asked to choose yet."""
    table = Interview(given)
    try:
        flowchart(table)
    except Unanswered as stop:
        unknown = given.get(stop.fact.field) == UNKNOWN
        if stop.fact.by == "player" and (unknown or supposing):
            return _Run(table, table.verdict())
        if unknown:
            return _under_each_answer(flowchart, given, table, stop, supposing=supposing)
        return _Run(table, table.verdict(), stop.question)
    return _Run(table, table.verdict())


def _under_each_answer(
    flowchart: Flowchart, given: Given, table: Interview, stop: Unanswered, *, supposing: bool
) -> _Run:
    name, runs, clashes = stop.fact.field, {}, []
    for answer in stop.question["answers"]:
        if (value := answer["value"]) != UNKNOWN:
            try:
                runs[value] = _run(flowchart, {**given, name: value}, supposing=True)
            except Clash as clash:
                clashes.append(clash)
    if not runs:
        raise clashes[0]
    if len(runs) == 1:
        # The other facts leave one answer, so it is known after all.
        runs = {
            value: _run(flowchart, {**given, name: value}, supposing=supposing) for value in runs
        }
    for run in runs.values():
        table.progress |= {k: v for k, v in run.table.progress.items() if k not in table.progress}
        table.assumed |= run.table.assumed
        table.assumptions += [a for a in run.table.assumptions if a not in table.assumptions]
    if questions := [run.question for run in runs.values() if run.question]:
        return _Run(table, table.verdict(), _widest(questions))
    cases = _cases(stop, runs)
    if len(cases) == 1:
        run = next(iter(runs.values()))
        return _Run(table, run.verdict, cases=run.cases)
    return _Run(table, _open_verdict(stop, cases), cases=cases)


def _widest(questions: Sequence[Question]) -> Question:
    """The first question, with every answer that one of the suppositions allows."""
    same = [each for each in questions if each["field"] == questions[0]["field"]]
    answers = {answer["value"]: answer for each in same for answer in each["answers"]}
    return {**same[0], "answers": sorted(answers.values(), key=lambda a: a["value"] == UNKNOWN)}


def _cases(stop: Unanswered, runs: Mapping[Value, _Run]) -> list[Case]:
    """One for each different ruling."""
    labels = {answer["value"]: answer["label"] for answer in stop.question["answers"]}
    cases: list[Case] = []
    for value, run in runs.items():
        alike = [v for v, other in runs.items() if _same_ruling(other, run)]
        if alike[0] == value:
            label = say("dispute.either", answers=tuple(labels[each] for each in alike))
            name = stop.fact.field
            cases.append(
                {"field": name, "values": alike, "label": label, "cases": run.cases, **run.verdict}
            )
    return cases


def _same_ruling(one: _Run, other: _Run) -> bool:
    return (one.verdict, one.cases, one.question) == (other.verdict, other.cases, other.question)


def _open_verdict(stop: Unanswered, cases: Sequence[Case]) -> Verdict:
    """What to find out, and what holds whatever the answer."""
    sentences = [say("dispute.depends", question=stop.question["text"])]
    if stop.fact.may_be_unknown:
        sentences.append(say(f"{stop.fact.key}.find_out"))
    steps: list[Step] = [{"who": "director", "message": speech(*sentences), "clauses": []}]
    for step in (step for case in cases if case["cases"] for step in case["steps"]):
        if step not in steps:
            steps.append(step)
    sentences = [step["message"] for step in steps]
    if len(cases) <= _MAX_CASES_READ and len(steps) == 1:
        sentences += [say("dispute.case", answer=c["label"], ruling=c["message"]) for c in cases]
    shared = cases[0]["outcome"].items()
    return {
        "clauses": list(dict.fromkeys(clause for each in cases for clause in each["clauses"])),
        "message": speech(*sentences),
        "steps": steps,
        "outcome": {k: v for k, v in shared if all(c["outcome"].get(k) == v for c in cases)},
        "events": [],
    }


def _assumed_facts(flowchart: Flowchart, given: Given, run: _Run) -> list[Assumption]:
    def changes_ruling(name: str, value: Value) -> bool:
        try:
            return not _same_ruling(_run(flowchart, {**given, name: value}), run)
        except Clash:
            return False

    listed: list[Assumption] = []
    for name, (fact, usual, question) in run.table.assumed.items():
        others = [each for each in question["answers"] if each["value"] not in (usual, UNKNOWN)]
        if answers := [each for each in others if changes_ruling(name, each["value"])]:
            assumed: AssumedFact = {
                "code": "fact_assumed",
                "message": say(f"{fact.key}.assumed"),
                "field": name,
                "value": usual,
                "text": question["text"],
                "answers": answers,
            }
            listed.append(assumed)
    return listed
