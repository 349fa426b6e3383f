"""`make baseline`: record today's description and answers as what later releases must keep."""

import json
import random
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from arbitre import __version__
from arbitre.app import create_app
from arbitre.settings import Settings
from tests.compatibility.exchanges import play, stable
from tests.support.contract import ROOT, json_examples, spec
from tests.support.dealing import bridge_deal, coinche_deal, without_hands

PBN = """[Board "1"]
[Dealer "N"]
[Vulnerable "None"]
[Deal "N:AKQJ.T98.765.432 T98.765.432.AKQJ 765.432.AKQJ.T98 432.AKQJ.T98.765"]
[Declarer "N"]
[Contract "2S"]
[Result "8"]
"""
STORED = ("/v1/games", "/v1/tournaments")
RESULTS = {
    "bridge": {"contract": "4S", "declarer": "S", "board": 1, "declarer_tricks": 10},
    "coinche": {"contract": "100H", "declarer": "N", "declarer_points": 112},
}


def _post(path, body):
    return {"method": "POST", "path": path, "json": body}


def _live_game(game, deal):
    events = "/v1/games/{id}/events"
    start = {key: deal[key] for key in ("board", "dealer", "hands") if key in deal}
    calls = [{"type": "call", "call": call} for call in deal["calls"]]
    cards = [{"type": "card", "card": card} for card in deal["cards"][:6]]
    yield _post("/v1/games", {"game": game})
    yield _post(events, {"after": 0, "events": [{"type": "result", **RESULTS[game]}]})
    yield _post(events, {"after": 0, "events": [{"type": "undo"}]})
    yield _post(events, {"events": [{"type": "deal", **start}, *calls, *cards]})
    yield _post(events, {"events": [{"type": "undo"}]})
    yield {"method": "GET", "path": "/v1/games/{id}"}
    yield {"method": "GET", "path": f"{events}?after=1"}
    yield {"method": "GET", "path": "/v1/games/{id}/stream", "headers": {"Authorization": ""}}
    yield {"method": "DELETE", "path": "/v1/games/{id}"}
    yield {"method": "GET", "path": "/v1/games/{id}"}


def _stored_tournament():
    path, draw = "/v1/tournaments/{id}", {"type": "draw"}
    result = {"type": "table_result", "round": 1, "table": 1, "totals": {"NS": 1000, "EW": 964}}
    setup = {"game": "belote", "rules": "belote-concours", "seed": 1, "teams": ["A", "B", "C"]}
    yield _post("/v1/tournaments", setup)
    for events in ([draw], [draw], [result, draw]):
        yield _post(f"{path}/events", {"events": events})
    yield {"method": "GET", "path": path}
    yield {"method": "GET", "path": f"{path}/events"}
    yield {"method": "GET", "path": f"{path}/stream", "headers": {"Authorization": ""}}
    yield {"method": "DELETE", "path": path}


def _reference_paths():
    for path, operations in spec()["paths"].items():
        if "get" in operations and path.startswith("/v1/") and not path.startswith(STORED):
            parameters = [
                each for each in operations["get"].get("parameters", ()) if "example" in each
            ]
            yield path.format(**{each["name"]: each["example"] for each in parameters})


def requests():
    yield from (_post(path, example) for path, example in json_examples())
    yield {"method": "POST", "path": "/v1/bridge/import", "data": PBN}
    for path in (*_reference_paths(), "/v1/poker", "/v1/bridge/deal"):
        yield {"method": "GET", "path": path}
    yield from _stored_tournament()
    rng = random.Random(1)
    for game, dealt in (("bridge", bridge_deal), ("coinche", coinche_deal)):
        path = f"/v1/{game}/deal"
        legal, revoked = dealt(rng).request, dealt(rng, revoke_from=2).request
        for deal in (legal, revoked, without_hands(revoked), legal | {"cards": legal["cards"][:6]}):
            yield _post(path, deal)
        for refused in ({"dealr": "N"}, {"rules": "mine"}, legal | {"cards": ["SA", "SA"]}):
            yield _post(path, refused)
        yield {"method": "POST", "path": path, "data": "{"}
        yield from _live_game(game, legal)


def recorded(client):
    asked = list(requests())
    english, french = (list(play(client, asked, language)) for language in ("en", "fr"))
    answers = stable(english, french)
    return [{"request": one, "response": other} for one, other in zip(asked, answers, strict=True)]


def main():
    folder = Path(__file__).with_name(f"v{__version__.rpartition('.')[0]}")
    if folder.exists():
        raise SystemExit(f"{folder.name} is recorded already. Raise the version first.")
    with TemporaryDirectory() as data:
        exchanges = recorded(create_app(Settings(data_dir=Path(data))).test_client())
    folder.mkdir()
    lines = (json.dumps(each, ensure_ascii=False) + "\n" for each in exchanges)
    (folder / "exchanges.jsonl").write_text("".join(lines), "utf-8")
    shutil.copyfile(ROOT / "openapi.yaml", folder / "openapi.yaml")
    print(f"Recorded openapi.yaml and {len(exchanges)} exchanges in {folder.relative_to(ROOT)}.")


if __name__ == "__main__":
    main()
