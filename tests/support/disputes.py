"""Walks a dispute's questions: each offered answer is taken, in both languages."""

import json
import re

from arbitre.core.disputes.settling import settle
from arbitre.messages import LANGUAGES, render_json
from arbitre.schemas.disputes import DisputeReader
from arbitre.schemas.games import GAMES, shipped_rulebooks
from tests.support.contract import validator

MAX_QUESTIONS = 8
READERS = {game: DisputeReader(schema) for game, schema in GAMES.items()}


def answer_to(game, facts):
    """What the route answers, without the cost of HTTP. It fits the spec in each language."""
    rules, given, context, _ = READERS[game](facts, shipped_rulebooks())
    report = {"rules": rules.id, **settle(game, GAMES[game].situations, given, context)}
    english, french = (render_json(report, language).decode() for language in LANGUAGES)
    assert english != french
    assert not re.search(r'"(message|text|label)":"("|[^"]*[{}])', english + french), facts
    answer = json.loads(english)
    validator("#/components/schemas/DisputeAnswer").validate(answer)
    return answer


def walk(game, facts, asked=()):
    """Every path from these facts, as the facts, the fields asked for and the ruling."""
    answer = answer_to(game, facts)
    assert [each["field"] for each in answer["progress"] if each["field"] not in facts] == []
    if answer["status"] == "ruled":
        return [(facts, asked, answer)]
    field, answers = answer["question"]["field"], answer["question"]["answers"]
    assert field not in facts, facts
    assert len(asked) < MAX_QUESTIONS, facts
    branches = {
        each["value"]: walk(game, facts | {field: each["value"]}, (*asked, field))
        for each in answers
    }
    known = [paths for value, paths in branches.items() if value != "unknown"]
    assert len({_rulings(paths, field) for paths in known}) > 1, f"{field} is idle after {facts}"
    return [path for paths in branches.values() for path in paths]


def _rulings(paths, field):
    return tuple(
        (
            str(facts | {field: None}),
            answer["message"],
            str(answer["events"]),
            str(answer["cases"]),
            str(answer["clauses"]),
        )
        for facts, _, answer in paths
    )


def walk_with_assumptions(game, facts):
    """``walk``, and then the paths that open when one listed assumption is changed.

    Each change is tried from the first ruling of each wording that offers it.
    """
    paths, tried = walk(game, facts), set()
    for known, _, answer in list(paths):
        for assumed in answer["assumptions"]:
            for each in assumed.get("answers", ()):
                change = (assumed["field"], each["value"], answer["message"])
                if change not in tried and "unknown" not in known.values():
                    tried.add(change)
                    paths += walk(game, known | {assumed["field"]: each["value"]})
    return paths
