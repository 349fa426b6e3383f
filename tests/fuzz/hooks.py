"""Loaded by schemathesis. Without a real game and its token, it would see only 401 and 404."""

import random
from threading import Timer

import httpx
import schemathesis

from tests.support.contract import check_response
from tests.support.dealing import bridge_deal, coinche_deal

http = httpx.Client(timeout=30)
rng = random.Random(1)
tokens = {}


@schemathesis.hook
def after_call(context, case, response):
    if response.status_code == 201:
        game = response.json()
        tokens[game["id"]] = game["token"]
        if len(tokens) % 4 and case.path == "/v1/games":
            _play_part_of_a_deal(case, game)


def _game_url(case, id):
    """Or a tournament's, if that is what the case is about."""
    return f"{case.operation.base_url.rstrip('/')}/v1/{case.path.split('/')[2]}/{id}"


def _play_part_of_a_deal(case, game):
    """Random events never get far, so most games are first taken to the middle of a deal."""
    deal = (bridge_deal if game["game"] == "bridge" else coinche_deal)(rng, revoke_from=3).request
    acts = [{"type": kind, kind: act} for kind in ("call", "card") for act in deal.pop(f"{kind}s")]
    events = [{"type": "deal", **deal}, *acts[: rng.randint(0, len(acts))]]
    headers = {"Authorization": f"Bearer {game['token']}"}
    answer = http.post(
        f"{_game_url(case, game['id'])}/events", json={"events": events}, headers=headers
    )
    assert answer.status_code < 500, answer.text


@schemathesis.hook
def before_call(context, case, kwargs):
    token = tokens.get(str((case.path_parameters or {}).get("id")))
    if token is None:
        return
    headers = {"Authorization": f"Bearer {token}"}
    case.headers.update(headers)
    case.query.pop("token", None)
    if isinstance(case.body, dict) and rng.random() < 0.8:
        # A random `after` is nearly always stale, and would stop the events from being judged.
        case.body.pop("after", None)
    if case.path.endswith("/stream"):
        # A stream ends only with its game.
        url = _game_url(case, case.path_parameters["id"])
        Timer(0.2, http.delete, [url], {"headers": headers}).start()


@schemathesis.check
def nothing_undocumented(context, response, case):
    """The built-in check lets unknown fields and codes through, as a client should."""
    if case.method == "OPTIONS":
        return
    media = response.headers.get("content-type", [""])[0].partition(";")[0]
    body = response.json() if media.endswith("json") else None
    check_response(str(case.method), case.path, response.status_code, media, body)
