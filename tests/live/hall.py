"""A stored tournament seen by its organiser, its tables and its public."""

from tests.live.tables import StoredLog, bearer
from tests.tournament.evening import names

# Two deals make a game, and these two make it 222 to 102.
SHORT_GAMES = {"game": "belote", "rules": "belote-concours", "house_rules": {"deals": 2}}
DEAL = {"type": "result", "declarer": "N", "declarer_points": 111}
TOTALS = {"NS": 222, "EW": 102}


class Hall(StoredLog):
    """``api`` needs only ``send``, so the same hall works over HTTP."""

    def __init__(self, api, teams=4, **setup):
        body = {**SHORT_GAMES, "teams": names(teams), **setup}
        response = api.send("POST", "/v1/tournaments", json=body)
        assert response.status_code == 201, response.text
        self.created = response.json
        super().__init__(api, f"/v1/tournaments/{self.created['id']}", self.created["token"])
        self.organiser = self.scorer
        self.public = bearer(self.created["spectator_token"])

    def phones(self, round=-1):
        return [
            Phone(self.api, table["game"]) for table in self.get().json["rounds"][round]["tables"]
        ]


class Phone(StoredLog):
    def __init__(self, api, game):
        super().__init__(api, f"/v1/games/{game['id']}", game["token"])
        self.game = game
