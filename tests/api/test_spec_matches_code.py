"""openapi.yaml lists the fields that the routes accept, and the codes that they answer with."""

import re
from typing import get_args

import pytest

from arbitre.bridge.comparing.warnings import ResultsWarningCode
from arbitre.bridge_files.record import BoardErrorCode
from arbitre.bridge_files.warnings import WarningCode
from arbitre.core import codes
from arbitre.schemas.games import GAMES
from tests.support.contract import ROOT, spec

# Far from every real name, so that the refusal lists all the fields instead of the nearest.
STRANGER = "zzzzqqqq"
LIVE_EVENTS = "/v1/games/{id}/events"
OPTIONS = [option for schema in GAMES.values() for option in schema.game.rules.options()]


@pytest.mark.parametrize(
    ("name", "in_code"),
    [
        pytest.param("AssumptionCode", [*get_args(codes.AssumptionCode), *OPTIONS], id="assumed"),
        pytest.param("FindingCode", get_args(codes.FindingCode), id="findings"),
        pytest.param("ScoreItemCode", get_args(codes.ScoreCode), id="score items"),
        pytest.param("FaultKind", get_args(codes.FaultKind), id="faults"),
        pytest.param("Sanction", get_args(codes.Sanction), id="sanctions"),
        pytest.param("FileWarningCode", get_args(WarningCode), id="warnings"),
        pytest.param("ResultsWarningCode", get_args(ResultsWarningCode), id="results warnings"),
        pytest.param("BoardErrorCode", get_args(BoardErrorCode), id="board errors"),
    ],
)
def test_the_spec_lists_every_code_and_no_other(name, in_code):
    assert set(spec()["components"]["schemas"][name]["x-codes"]) == set(in_code)


def test_a_search_of_the_routes_finds_every_url():
    source = "".join(
        path.read_text("utf-8") for path in (ROOT / "service/arbitre/api/routes").glob("*.py")
    )
    spelled = {re.sub("<.*?>", "{id}", url) for url in re.findall(r"/[\w/<>.-]+", source)}
    assert {path for path in spec()["paths"] if path.startswith("/v1")} <= spelled


def alternatives(schema):
    while "$ref" in schema:
        schema = spec()["components"]["schemas"][schema["$ref"].rsplit("/", 1)[1]]
    if members := schema.get("oneOf") or schema.get("anyOf"):
        return [each for member in members for each in alternatives(member)]
    return [schema]


def objects(schema, place=()):
    """Each object of a request, as its place and its fields. An event's place has its type."""
    for each in alternatives(schema):
        if "items" in each:
            yield from objects(each["items"], (*place, 0))
        elif fields := each.get("properties"):
            if set(fields) <= {*"NESW", "NS", "EW"}:
                key = next(iter(fields))
                yield from objects(fields[key], (*place, key))
                continue
            tags = fields["type"]["enum"] if "type" in fields else [None]
            for here in ((*place, ("type", tag)) if tag else place for tag in tags):
                yield here, set(fields)
                for name, field in fields.items():
                    yield from objects(field, (*here, name))


def body_with(place, inner):
    for step in reversed(place):
        inner = inner | dict([step]) if isinstance(step, tuple) else {step: inner}
        inner = [inner[0]] if step == 0 else inner
    return inner


def errors(api, route, place, inner):
    url, extra, headers = route
    answer = api.client.post(url, json=extra | body_with(place, inner), headers=headers).json
    problem = answer["rulings"][0].get("error", {}) if "rulings" in answer else answer
    return problem.get("errors", [])


def names_listed(api, routes, place, inner):
    """The names that the refusal of a stranger offers, on any of these routes."""
    names = set()
    for route in routes:
        for error in errors(api, route, place, inner):
            found = re.search(f"{STRANGER}”(?:.* are| is not one of) (.*)\\.", error["detail"])
            if found and ("type" in inner) == error["pointer"].endswith("/type"):
                names |= set(re.split(", | and | or ", found[1]))
    return names


def fields_accepted(api, routes, place, described):
    """An object that two readers share lists the fields of one, so the others are tried."""
    listed = names_listed(api, routes, place, {STRANGER: 1})
    return listed | {
        name
        for name in (described - listed if listed else ())
        if all(
            f"no field “{name}”" not in error["detail"]
            for route in routes
            for error in errors(api, route, place, {name: 1})
        )
    }


def routes_of(api, path):
    """One schema describes a live route for all the games, so each game is asked."""
    if path == "/v1/games":
        return [(path, {"game": game}, {}) for game in GAMES]
    if path == "/v1/tournaments/{id}/events":
        made = api.post("/v1/tournaments", {"game": "belote"}, 201)
        return [(path.format(**made), {}, {"Authorization": f"Bearer {made['token']}"})]
    if path != LIVE_EVENTS:
        return [(path, {}, {})]
    games = [api.post("/v1/games", {"game": game}, 201) for game in GAMES]
    return [
        (path.format(**each), {}, {"Authorization": f"Bearer {each['token']}"}) for each in games
    ]


def json_bodies():
    for path, item in spec()["paths"].items():
        content = item.get("post", {}).get("requestBody", {}).get("content", {})
        if "application/json" in content:
            yield pytest.param(path, content["application/json"]["schema"], id=path)


@pytest.mark.parametrize(("path", "schema"), list(json_bodies()))
def test_a_route_accepts_just_the_fields_and_events_of_the_spec(api, path, schema):
    fields, types = {}, {}
    for place, names in objects(schema):
        fields.setdefault(place, set()).update(names)
        if place and isinstance(place[-1], tuple):
            types.setdefault(place[:-1], set()).add(place[-1][1])
    routes = routes_of(api, path)
    assert fields
    for place, described in types.items():
        assert names_listed(api, routes, place, {"type": STRANGER}) == described, place
    for place, described in fields.items():
        assert fields_accepted(api, routes, place, described) == described, place
