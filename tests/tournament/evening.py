"""A tournament that a test plays event by event, and the events themselves."""

from arbitre.schemas.fields import load
from arbitre.schemas.tournaments.events import read_events
from arbitre.schemas.tournaments.setup import read_tournament, setup_of
from arbitre.tournament.fold import History
from arbitre.tournament.records import Tournament
from arbitre.tournament.report import state
from arbitre.tournament.setup import TableRules

DRAW, UNDO = {"type": "draw"}, {"type": "undo"}


def names(count):
    return [f"Team {number}" for number in range(1, count + 1)]


def paired(*teams, type="draw", **marks):
    return {"type": type, "pairings": [{"teams": list(each), **marks} for each in teams]}


def result(round, table, ns, ew, **more):
    totals = {"NS": ns, "EW": ew}
    return {"type": "table_result", "round": round, "table": table, "totals": totals, **more}


def pairs(round):
    return [(table["NS"], table["EW"]) for table in round["tables"]]


def column(state, field):
    return [row[field] for row in state["standings"]]


def row_of(state, team):
    return next(row for row in state["standings"] if row["team"] == team)


class Evening:
    """The fold without HTTP, for tests that play many rounds."""

    def __init__(self, teams, **setup):
        fields = load(read_tournament, {"teams": names(teams), **setup})
        rules = TableRules(deals=12, target=1000, deal_points=162)
        self.opening = History(Tournament.opening(setup_of(fields, 0), rules))
        self.history, self.log = self.opening, []

    def send(self, *events):
        self.history, settled = self.history.plus(read_events(list(events)))
        self.log += settled

    @property
    def state(self):
        return state(self.history.tournament)

    def play_round(self, ns_points):
        """Draws, and gives each table a result: ``ns_points`` of its two teams."""
        self.send(DRAW)
        round = self.history.tournament.rounds[-1]
        for table in round.tables:
            points = ns_points(table.ns, table.ew)
            self.send(result(round.number, table.number, points, 1944 - points))

    def play_out(self, ns_points=lambda ns, ew: 972 + ew - ns):
        """By default the lower number wins, and by more against a higher one."""
        while not self.state["finished"]:
            self.play_round(ns_points)
        return self.state
