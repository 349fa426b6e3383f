"""The live games of a tournament's tables: making them, reading them, and locking them."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import cached_property

import orjson

from arbitre.core.names import Names
from arbitre.core.seats import Side
from arbitre.core.sheet.setup import GameSetup
from arbitre.live.access import Credentials, derived_token, digest
from arbitre.live.games import Games
from arbitre.live.lock import Lock, Unlock
from arbitre.live.refusals import NoSuchGame
from arbitre.live.tournaments.progress import progress
from arbitre.live.tournaments.version import StoredTournament, TournamentVersion
from arbitre.live.version import GameVersion
from arbitre.messages import in_vocabulary, render_json
from arbitre.pacing import paced
from arbitre.store.format import TournamentTable
from arbitre.tournament.events import TableResult
from arbitre.tournament.table_games import Seating


class TableGame:
    """A table's game at one version, with what the tournament makes of it."""

    def __init__(self, seating: Seating, version: GameVersion) -> None:
        self.seating = seating
        self.version = version
        self._written: dict[str, orjson.Fragment] = {}

    @cached_property
    def result(self) -> TableResult | None:
        """None until the game is finished."""
        state = self.version.sheet_state("scorer")
        if not state["finished"]:
            return None
        round, table, totals = self.seating.round, self.seating.table, dict(state["totals"])
        winner = state["winner"]
        return TableResult(round=round, table=table, totals=totals, winner=winner, source="game")

    def progress(self, language: str) -> orjson.Fragment:
        """Its line in the referee's view of the room."""
        if language not in self._written:
            line, names = progress(self.seating, self.version)
            words = in_vocabulary(language, self.version.vocabulary)
            self._written[language] = orjson.Fragment(render_json(line, words, names))
        return self._written[language]


TableGames = Mapping[Seating, TableGame]


def game_id(origin: StoredTournament, seating: Seating) -> str:
    """Any worker can work it out, and nobody who has only what the service shows."""
    return digest(" ".join(map(str, (origin.id, origin.header.token, *seating))))[:32]


def credentials(origin: StoredTournament, seating: Seating, organiser_token: str) -> Credentials:
    """A table's tokens follow from the organiser's, so none need be kept to be given again."""
    game = game_id(origin, seating)
    tokens = (derived_token(organiser_token, f"{game} {role}") for role in ("table", "spectator"))
    return Credentials(game, *tokens)


class Tables:
    def __init__(self, games: Games) -> None:
        self._games = games

    def create(self, version: TournamentVersion, seatings: Iterable[Seating], token: str) -> None:
        """A game that is already there stays as it is."""
        origin, teams = version.origin, version.history.tournament.teams
        for seating in paced(seatings):
            names: dict[Side, str] = {
                "NS": teams[seating.ns - 1].name,
                "EW": teams[seating.ew - 1].name,
            }
            table: TournamentTable = {
                "id": origin.id,
                "round": seating.round,
                "table": seating.table,
                "token": origin.header.token,
            }
            setup, made = GameSetup(names=Names({}, names)), credentials(origin, seating, token)
            self._games.create(origin.rules, setup, (), made, table)

    def read(
        self, origin: StoredTournament, seatings: Iterable[Seating], known: TableGames
    ) -> TableGames:
        """Those that exist. One trip to the store says which of ``known`` are still up to date."""
        ids = {
            each: known[each].version.origin.id if each in known else game_id(origin, each)
            for each in seatings
        }
        seqs = self._games.store.seqs(set(ids.values())) if ids else {}
        found = {}
        for seating, game in paced(ids.items()):
            if seating in known and known[seating].version.seq == seqs.get(game):
                found[seating] = known[seating]
            elif game in seqs:
                with suppress(NoSuchGame):
                    found[seating] = TableGame(seating, self._games.latest(game))
        return found

    def lock(self, tables: Iterable[TableGame], tournament_seq: int) -> bool:
        """False if one of the games has changed since it was read."""
        return all(
            self._games.mark(table.version, Lock(tournament_seq=tournament_seq))
            for table in paced(tables)
            if table.version.lock is None or table.version.lock.tournament_seq < tournament_seq
        )

    def unlock(self, tables: Iterable[TableGame], tournament_seq: int) -> bool:
        """Frees tables that are open at this seq, and says whether any was locked.

        A lock of this very seq stays, since the draw that made it may be about to commit.
        """
        locked = [
            table.version
            for table in tables
            if table.version.lock and table.version.lock.tournament_seq < tournament_seq
        ]
        for version in paced(locked):
            self._games.mark(version, Unlock())
        return bool(locked)

    def delete(self, origin: StoredTournament, seatings: Iterable[Seating]) -> None:
        for game in paced(self._games.store.seqs({game_id(origin, each) for each in seatings})):
            self._games.delete(game)
