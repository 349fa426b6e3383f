"""Checks real responses against openapi.yaml, more strictly than a client should."""

import re
from functools import cache
from pathlib import Path

import jsonschema_rs
import yaml

ROOT = Path(__file__).parents[2]


@cache
def spec():
    return yaml.load((ROOT / "openapi.yaml").read_text("utf-8"), yaml.CSafeLoader)


def _strict(node):
    """The schema made strict, so that an undocumented field or code fails a test."""
    if isinstance(node, list):
        return [_strict(each) for each in node]
    if not isinstance(node, dict):
        return node
    strict = {key: _strict(value) for key, value in node.items()}
    if node.get("type") == "object" and "properties" in node:
        strict.setdefault("additionalProperties", False)
    if "x-codes" in node:
        strict["enum"] = list(node["x-codes"])
    return strict


@cache
def validator(name):
    schemas = _strict(spec()["components"]["schemas"])
    return jsonschema_rs.Draft202012Validator({"$ref": name, "components": {"schemas": schemas}})


def _operation(method, path):
    for template, operations in spec()["paths"].items():
        if re.fullmatch(re.sub(r"\{\w+\}", "[^/]+", template), path):
            return operations.get(method.lower())
    return None


def check_response(method, path, status, content_type, body):
    operation = _operation(method, path)
    if operation is None:
        assert status in (404, 405), f"{method} {path} is not in openapi.yaml"
        response = spec()["components"]["responses"]["Problem"]
    else:
        responses = operation["responses"]
        response = responses.get(str(status)) or responses.get(f"{status // 100}XX")
        assert response, f"{status} is not documented for {path}: {body}"
    if "$ref" in response:
        response = spec()["components"]["responses"][response["$ref"].rsplit("/", 1)[1]]
    if body is not None:
        validator(response["content"][content_type]["schema"]["$ref"]).validate(body)


def json_examples():
    """The example body of each POST that needs no earlier request."""
    for path, operations in spec()["paths"].items():
        content = operations.get("post", {}).get("requestBody", {}).get("content", {})
        if "application/json" in content and "{" not in path:
            yield path, content["application/json"]["example"]
