"""The names of a table's players and teams."""

from collections.abc import Mapping
from typing import NamedTuple

from arbitre.core.seats import SEATS, SIDES, Seat, Side


class Names(NamedTuple):
    players: Mapping[Seat, str]
    teams: Mapping[Side, str]

    def renamed(self, players: Mapping[Seat, str], teams: Mapping[Side, str]) -> "Names":
        """With these changes made. An empty name is removed."""
        players, teams = {**self.players, **players}, {**self.teams, **teams}
        return Names(
            {seat: players[seat] for seat in SEATS if players.get(seat)},
            {side: teams[side] for side in SIDES if teams.get(side)},
        )


NO_NAMES = Names({}, {})
