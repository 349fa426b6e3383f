"""A stored tournament seen by its organiser, its tables and its public."""

from tests.live.tables import bearer, keyed
from tests.tournament.evening import names

# Two deals make a game, and these two make it 222 to 102.
SHORT_GAMES = {"game": "belote", "rules": "belote-concours", "house_rules": {"deals": 2}}
DEAL = {"type": "result", "declarer": "N", "declarer_points": 111}
TOTALS = {"NS": 222, "EW": 102}


class Hall:
    """``api`` needs only ``send``, so the same hall works over HTTP."""

    def __init__(self, api, teams=4, **setup):
        self.api = api
        body = {**SHORT_GAMES, "teams": names(teams), **setup}
        response = api.send("POST", "/v1/tournaments", json=body)
        assert response.status_code == 201, response.text
        self.created = response.json
        self.path = f"/v1/tournaments/{self.created['id']}"
        self.organiser = bearer(self.created["token"])
        self.public = bearer(self.created["spectator_token"])

    def send(self, *events, after=None, key=None, via=None):
        body, headers = {"after": after, "events": events}, self.organiser | keyed(key)
        return (via or self.api).send("POST", f"{self.path}/events", json=body, headers=headers)

    def add(self, *events, **options):
        response = self.send(*events, **options)
        assert response.status_code == 200, response.text
        return response.json

    def get(self, suffix="", headers=None, via=None):
        return (via or self.api).send("GET", self.path + suffix, headers=headers or self.organiser)

    def phones(self, round=-1):
        return [
            Phone(self.api, table["game"]) for table in self.get().json["rounds"][round]["tables"]
        ]


class Phone:
    def __init__(self, api, game):
        self.api = api
        self.game = game
        self.path = f"/v1/games/{game['id']}"
        self.token = bearer(game["token"])

    def send(self, *events, headers=None, via=None):
        path, body = f"{self.path}/events", {"events": events}
        return (via or self.api).send("POST", path, json=body, headers=headers or self.token)

    def add(self, *events, **options):
        response = self.send(*events, **options)
        assert response.status_code == 200, response.text
        return response.json

    def get(self, suffix="", via=None):
        return (via or self.api).send("GET", self.path + suffix, headers=self.token)
