import json
import re
from copy import deepcopy

import pytest
import yaml

from tests.compatibility.description import breaking_changes
from tests.compatibility.exchanges import BASELINES, broken_exchanges, differences, stable
from tests.compatibility.record import recorded
from tests.compatibility.requests import requests
from tests.support.contract import spec

released = pytest.mark.parametrize("baseline", BASELINES, ids=lambda folder: folder.name)


def test_the_first_release_is_on_record():
    assert BASELINES[0].name == "v1"


@released
def test_the_description_keeps_what_was_released(baseline):
    old = yaml.load((baseline / "openapi.yaml").read_text("utf-8"), yaml.CSafeLoader)
    assert breaking_changes(old, spec()) == []


@released
def test_the_answers_keep_what_was_released(api, baseline):
    lines = (baseline / "exchanges.jsonl").read_text("utf-8").splitlines()
    assert broken_exchanges(api.client, list(map(json.loads, lines))) == []


def test_a_new_recording_covers_every_route_and_plays_again(api):
    asked = [f"{each['method'].lower()} {each['path'].split('?')[0]}" for each in requests()]
    for path, operations in spec()["paths"].items():
        for method in operations.keys() - {"parameters"} if path.startswith("/v1") else ():
            pattern = re.sub(r"\{\w+\}", "[^/]+", f"{method} {path}")
            assert any(re.fullmatch(pattern, each) for each in asked), pattern
    assert broken_exchanges(api.client, recorded(api.client)) == []


GONE = object()
DEAL = "paths|/v1/bridge/deal|post"
SCHEMAS = "components|schemas"
SENT = f"{SCHEMAS}|BridgeDeal"
READ = f"{SCHEMAS}|BySide"


def changed(place, value):
    document = node = deepcopy(spec())
    *parents, last = place.split("|")
    for part in parents:
        node = node[part]
    if value is GONE:
        del node[last]
    else:
        node[last] = value
    return document


@pytest.mark.parametrize(
    ("place", "value", "words"),
    [
        ("paths|/v1/bridge/deal", GONE, "operation POST /v1/bridge/deal is gone"),
        (f"{DEAL}|operationId", "other", "operation id"),
        (f"{DEAL}|security", [{"ApiKey": []}], "credentials"),
        (f"{DEAL}|responses|200", GONE, "response 200 is gone"),
        ("components|parameters|Lang|required", True, "query lang is now required"),
        ("components|parameters|Lang|schema|enum", ["en"], "value fr is gone"),
        (f"{SENT}|properties|board", GONE, "field board is gone"),
        (f"{SENT}|properties|board|maximum", 2, "maximum is stricter"),
        (f"{SENT}|properties|board", {"type": "string"}, "integer is no longer accepted"),
        (f"{SENT}|required", ["board"], "board is now required"),
        (f"{SCHEMAS}|BridgeEvent|oneOf", [{"type": "object"}], "is gone"),
        (f"{READ}|properties|NS", GONE, "field NS is gone"),
        (f"{READ}|properties|NS|type", ["integer", "null"], "may now be null"),
        (f"{READ}|required", ["NS"], "EW is now optional"),
        (f"{SCHEMAS}|Clauses|items", {"type": "integer"}, "may now be integer"),
        (f"{SCHEMAS}|ErrorCode|x-codes|too_large", GONE, "code too_large is gone"),
    ],
)
def test_a_breaking_change_to_the_description_is_named(place, value, words):
    assert words in "\n".join(breaking_changes(spec(), changed(place, value)))


@pytest.mark.parametrize(
    ("place", "value"),
    [
        ("paths|/v1/whist/deal", {"post": {"responses": {}}}),
        (f"{DEAL}|summary", "Other words"),
        (f"{SENT}|properties|event_name", {"type": "string"}),
        ("components|parameters|Lang|schema|type", ["string", "null"]),
        (f"{READ}|properties|total", {"type": "integer"}),
        (f"{SCHEMAS}|ErrorCode|x-codes|teapot", "418."),
        ("components|parameters|Lang|schema|enum", ["en", "fr", "it"]),
    ],
)
def test_additions_and_prose_pass(place, value):
    assert breaking_changes(spec(), changed(place, value)) == []


ANSWER = {
    "legal": False,
    "findings": [{"trick": 1, "message": "A"}],
    "assumptions": [{"code": "a"}],
}


@pytest.mark.parametrize(
    ("change", "breaks"),
    [
        ({"more": 1, "findings": [{"trick": 1, "message": "B", "seat": "E"}]}, False),
        ({"assumptions": [{"code": "b"}, {"code": "a"}]}, False),
        ({"assumptions": [{"code": "b"}]}, True),
        ({"legal": True}, True),
        ({"legal": 0}, True),
        ({"findings": [{"trick": 2, "message": "A"}]}, True),
        ({"findings": [{"trick": 1, "message": None}]}, True),
        ({"findings": [{"trick": 1}]}, True),
        ({"findings": ANSWER["findings"] * 2}, True),
    ],
)
def test_which_changes_to_an_answer_break(change, breaks):
    assert any(differences(stable(ANSWER, ANSWER), ANSWER | change, "")) == breaks
