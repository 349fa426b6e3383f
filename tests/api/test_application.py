"""Our lighter Flask routes a request as the stock one does."""

import pytest
from flask import Flask
from werkzeug.exceptions import HTTPException
from werkzeug.test import create_environ

from arbitre.app import BLUEPRINTS


def outcome(create_url_adapter, app, environ):
    try:
        return create_url_adapter(app, app.request_class(environ)).match()
    except HTTPException as error:
        return error.code, getattr(error, "new_url", None)


@pytest.mark.parametrize(
    "changes",
    [
        {},
        {"REQUEST_METHOD": "PUT"},
        {"PATH_INFO": ""},
        {"PATH_INFO": "", "SCRIPT_NAME": "/referee"},
        {"PATH_INFO": "//healthz"},
        {"PATH_INFO": "/v1//rulesets", "QUERY_STRING": "lang=fr&a=%C3%A9"},
        {"PATH_INFO": "/v1//rulesets", "SCRIPT_NAME": "/referee/", "wsgi.url_scheme": "https"},
        {"PATH_INFO": "/v1//rulesets", "HTTP_HOST": "Club.Example:8080"},
        {"PATH_INFO": "/v1/rulesets/é".encode().decode("latin-1")},
        {"HTTP_HOST": "a" * 70 + ".example"},
        {"HTTP_HOST": "not a host"},
    ],
    ids=str,
)
def test_a_request_finds_the_same_view_or_the_same_refusal(api, changes):
    app, environ = api.client.application, create_environ("/healthz") | changes
    ours = outcome(type(app).create_url_adapter, app, environ)
    assert ours == outcome(Flask.create_url_adapter, app, environ)


@pytest.mark.parametrize("blueprint", BLUEPRINTS, ids=lambda each: each.name)
def test_no_blueprint_has_a_hook_since_none_would_be_run(blueprint):
    assert not blueprint.before_request_funcs
    assert not blueprint.after_request_funcs
    assert not blueprint.teardown_request_funcs
    assert not blueprint.url_value_preprocessors
    assert not blueprint.error_handler_spec


def test_the_app_has_no_teardown_hook_since_none_would_be_run(api):
    app = api.client.application
    assert not any(app.teardown_request_funcs.values())
    assert not app.teardown_appcontext_funcs


def test_a_route_that_is_looked_up_answers_as_when_it_was_matched(api):
    asked = [("GET", "/healthz"), ("PUT", "/healthz"), ("GET", "/v1/rulesets/lanespirit")]
    first, again = (
        [api.client.open(path, method=how).status_code for how, path in asked] for _ in "12"
    )
    assert first == again == [200, 405, 200]


def test_callers_cannot_make_the_table_of_routes_grow(api):
    app = api.client.application
    for path in ("///healthz", "/v1/rulesets/lanespirit", "/nowhere"):
        api.client.get("/", environ_overrides={"PATH_INFO": path})
    fixed = {rule.rule for rule in app.url_map.iter_rules() if not rule.arguments}
    assert {path for _, path in app.fixed_routes} <= fixed
