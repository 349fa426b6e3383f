"""Swiss and random rounds, in which every team plays to the end."""

from collections.abc import Sequence

from arbitre.tournament.events import Pairing
from arbitre.tournament.pairing import choose_bye, pair_neighbours
from arbitre.tournament.ranking import Ranking
from arbitre.tournament.records import Tournament
from arbitre.tournament.tallies import tallies


def next_round(tournament: Tournament, drawn: Sequence[int]) -> list[Pairing]:
    """``drawn`` is the teams that are present, in the order of this draw's lots."""
    found = tallies(tournament, tournament.rounds)
    met = {team: tally.versus.keys() for team, tally in found.items()}
    ranked = Ranking(tournament.setup, found).order(drawn) if tournament.rounds else drawn
    teams = list(ranked if tournament.setup.format == "swiss" else drawn)
    byes = []
    if len(teams) % 2:
        fewest = min(found[team].byes for team in teams)
        lowest_first = [team for team in reversed(ranked) if found[team].byes == fewest]
        byes = [choose_bye(teams, lowest_first, met)]
        teams.remove(byes[0])
    seated = [list(pair) for pair in pair_neighbours(teams, met)]
    return [{"teams": each} for each in (*seated, byes) if each]
