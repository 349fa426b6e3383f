"""A live game seen from its phones, through the test client."""

from arbitre.app import create_app
from arbitre.settings import Settings
from tests.support.client import Api

SCORED = {"type": "result", "contract": "1NT", "declarer": "N", "declarer_tricks": 7}
UNDO = {"type": "undo"}


def replica(place, **settings):
    """Another worker on the same store, which has seen nothing yet."""
    return Api(create_app(Settings(**place, **settings)))


def as_a_sheet(state):
    """A live game's state, less what only a stored game has."""
    return {name: each for name, each in state.items() if not name.endswith("_at")} | {"id": None}


def bearer(token):
    return {"Authorization": f"Bearer {token}"}


def keyed(key):
    return {"Idempotency-Key": key} if key else {}


def refusal(response):
    return response.status_code, response.json["code"]


def strike(seq):
    return {"type": "strike", "seq": seq}


def events_of(deal):
    """A deal request as the events of a game."""
    setup = {field: deal[field] for field in ("board", "dealer", "hands") if field in deal}
    calls = [{"type": "call", "call": call} for call in deal["calls"]]
    return [
        {"type": "deal", **setup},
        *calls,
        *({"type": "card", "card": c} for c in deal["cards"]),
    ]


class StoredLog:
    """A game or a tournament, with the ``token`` that may write. ``via`` is another worker."""

    def __init__(self, api, path, token):
        self.api = api
        self.path = path
        self.scorer = bearer(token)

    def send(self, *events, after=None, key=None, via=None, query="", headers=None):
        body, headers = {"after": after, "events": events}, (headers or self.scorer) | keyed(key)
        path = f"{self.path}/events{query}"
        return (via or self.api).send("POST", path, json=body, headers=headers)

    def add(self, *events, **options):
        response = self.send(*events, **options)
        assert response.status_code == 200, response.text
        return response.json

    def get(self, suffix="", headers=None, via=None):
        return (via or self.api).send("GET", self.path + suffix, headers=headers or self.scorer)

    def log(self, headers=None):
        return self.get("/events", headers).json["events"]


class Table(StoredLog):
    def __init__(self, api, game="bridge", **fields):
        self.created = api.post("/v1/games", {"game": game, **fields}, 201)
        self.id = self.created["id"]
        self.spectator = bearer(self.created["spectator_token"])
        super().__init__(api, f"/v1/games/{self.id}", self.created["token"])
