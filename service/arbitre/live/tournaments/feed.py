"""A tournament's stream: its own events, and what happens at its tables."""

import time
from collections.abc import Iterator, Mapping

from arbitre.live.tournaments.room import Room
from arbitre.live.tournaments.tournaments import Tournaments
from arbitre.live.tournaments.version import TournamentVersion

# Every card in the hall wakes every stream. They all look on one beat, so one look serves them all.
_BEAT_SECONDS = 0.2


class RoomFeed:
    """All are sent the state when a result changes, and the organiser each table's news."""

    def __init__(self, tournaments: Tournaments, id: str, token: str | None, language: str) -> None:
        self._tournaments = tournaments
        self._id = id
        self._organiser_token = token
        self._language = language
        self._room: Room
        self._sent: Room | None = None

    def latest(self) -> TournamentVersion:
        woken = time.monotonic()
        time.sleep(_BEAT_SECONDS - woken % _BEAT_SECONDS)
        self._room = self._tournaments.room_since(self._id, woken)
        return self._room.version

    def state(self) -> Mapping[str, object]:
        self._sent = self._room
        return self._room.state(self._organiser_token, self._language)

    def other_logs(self) -> frozenset[str]:
        return frozenset(game.version.origin.id for game in self._room.games.values())

    def other_news(self) -> Iterator[tuple[str, object]]:
        room, sent = self._room, self._sent
        if sent is None or not sent.shows_the_same_scoreboard(room):
            yield "state", {"seq": room.version.seq, "state": self.state()}
        elif self._organiser_token:
            for seating, game in room.games.items():
                if game.version.line != sent.games[seating].version.line:
                    yield "table", game.progress(self._language)
        self._sent = room
