"""A tournament together with the games of its open tables, as one answer shows them."""

from collections.abc import Mapping, Sequence
from functools import cached_property

import orjson

from arbitre.live.tournaments.public import public_state
from arbitre.live.tournaments.tables import TableGames, credentials, game_id
from arbitre.live.tournaments.version import TournamentVersion
from arbitre.messages import render_json
from arbitre.pacing import paced
from arbitre.tournament.events import TableResult
from arbitre.tournament.report import TournamentState, heading, state
from arbitre.tournament.standings import Standing, standings
from arbitre.tournament.steps import step
from arbitre.tournament.table_games import Seating, results_that_count


class Scoreboard:
    """The rounds and the standings. They change only with the log, or when a game's result does.

    So their JSON is written once, however many cards are played and however many phones ask.
    """

    def __init__(self, version: TournamentVersion, results: Sequence[TableResult]) -> None:
        self.version = version
        self._written: dict[tuple[bool, str], Mapping[str, object]] = {}
        self._tournament = version.history.tournament
        for result in results:
            self._tournament = step(self._tournament, result)

    @cached_property
    def standings(self) -> list[Standing]:
        return standings(self._tournament)

    def written(self, organiser_token: str | None, language: str) -> Mapping[str, object]:
        key = organiser_token is None, language
        if key not in self._written:
            origin, report = self.version.origin, state(self._tournament, paced)
            if organiser_token:
                self._add_games(report, organiser_token)
            content = {
                **heading(origin.id, self.version.seq, origin.rules),
                **(report if organiser_token else public_state(report)),
                **origin.dates(self.version.line),
            }
            self._written[key] = {
                field: orjson.Fragment(render_json(value, language))
                for field, value in paced(content.items())
            }
        return self._written[key]

    def _add_games(self, report: TournamentState, token: str) -> None:
        """A table has none if its game has expired, or its round came whole in one write."""
        origin = self.version.origin
        for round in report["rounds"]:
            lines = {
                Seating(round["round"], line["table"], line["NS"], line["EW"]): line
                for line in round["tables"]
            }
            existing = origin.store.seqs({game_id(origin, seating) for seating in lines})
            for seating, line in paced(lines.items()):
                game, table_token, spectator_token = credentials(origin, seating, token)
                if game in existing:
                    line["game"] = {
                        "id": game,
                        "token": table_token,
                        "spectator_token": spectator_token,
                    }


class Room:
    def __init__(
        self, version: TournamentVersion, games: TableGames, before: "Room | None"
    ) -> None:
        self.version = version
        self.games = games
        finished = {seating: game.result for seating, game in games.items()}
        self._results = results_that_count(version.history.tournament, finished)
        self.scoreboard: Scoreboard
        if before and before.shows_the_same_scoreboard(self):
            self.scoreboard = before.scoreboard
        else:
            self.scoreboard = Scoreboard(version, self._results)

    @property
    def size(self) -> int:
        """About how many bytes it takes in memory."""
        return self.version.size + sum(game.version.size for game in self.games.values())

    def state(self, organiser_token: str | None, language: str) -> dict[str, object]:
        """The organiser's view, given their token once it has been checked. Else the public's."""
        content = dict(self.scoreboard.written(organiser_token, language))
        if organiser_token:
            content["room"] = [game.progress(language) for game in paced(self.games.values())]
        return content

    def shows_the_same_scoreboard(self, other: "Room") -> bool:
        same = self.version.line == other.version.line and self.games.keys() == other.games.keys()
        return same and self._results == other._results
