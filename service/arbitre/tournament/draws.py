"""The next round's pairings in each format, and the check of pairings that are given."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal

from arbitre.core.fold import Impossible
from arbitre.core.phrases import say
from arbitre.tournament import knockout, pools, swiss
from arbitre.tournament.events import Pairing
from arbitre.tournament.records import Tournament
from arbitre.tournament.setup import MIN_TEAMS

_TEAMS_NAMED = 10

Stage = Literal["rounds", "pools", "knockout"]


def next_stage(tournament: Tournament) -> Stage | None:
    """What the next draw would pair, once the latest round is finished. None if nothing is left."""
    rounds, planned = tournament.rounds, tournament.rounds_planned
    if planned is not None:
        return "rounds" if len(rounds) < planned else None
    if not rounds:
        return "pools" if tournament.setup.format == "pools" else "knockout"
    if rounds[-1].is_knockout:
        return "knockout" if knockout.next_round(tournament) else None
    if pools.rounds_left(tournament, pools.pools_of(tournament)):
        return "pools"
    return "knockout" if len(tournament.present) >= MIN_TEAMS else None


def next_pairings(tournament: Tournament, stage: Stage, redraws: int) -> list[Pairing]:
    rounds = tournament.rounds
    purpose = f"round {len(rounds) + 1} draw {redraws + 1}"
    drawn = sorted(tournament.present, key=lambda team: tournament.setup.lot(purpose, team))
    if stage == "rounds":
        return swiss.next_round(tournament, drawn)
    if not rounds:
        if stage == "pools":
            return pools.first_round(drawn)
        return knockout.first_round(tournament, drawn)
    if stage == "pools":
        return pools.round_of(pools.pools_of(tournament), len(rounds), drawn)
    return knockout.next_round(tournament) if rounds[-1].is_knockout else _after_pools(tournament)


def _after_pools(tournament: Tournament) -> list[Pairing]:
    members, here = pools.pools_of(tournament), set(tournament.present)
    pool_of = {team: pool for pool, teams in members.items() for team in teams}
    levels = pools.seeding(tournament, members)
    seeds = [team for level in levels for team in level.teams if team in here]
    cut = pools.qualifiers(tournament, members)
    others = seeds[cut:] if tournament.setup.consolation else []
    return knockout.bracket(seeds[:cut], 1, pool_of) + knockout.bracket(others, cut + 1, pool_of)


def check_pairings(tournament: Tournament, stage: Stage, pairings: Sequence[Pairing]) -> None:
    """They need not be those that this release would make, but they must be playable."""
    marks = {"rounds": set(), "pools": {"pool"}, "knockout": {"place"}}[stage]
    if any(pairing.keys() - {"teams"} != marks for pairing in pairings):
        raise Impossible(say(f"tournament.pairing_fields.{stage}"), "pairings")
    times = Counter(team for pairing in pairings for team in pairing["teams"])
    present = set(tournament.present)
    # Only a knockout that is under way leaves teams out.
    due = set() if stage == "knockout" and tournament.rounds else present
    for fault, teams in (
        ("absent", times.keys() - present),
        ("twice", {team for team, count in times.items() if count > 1}),
        ("missing", due - times.keys()),
    ):
        if teams:
            named = tuple(sorted(teams)[:_TEAMS_NAMED])
            reason = say(f"tournament.paired_{fault}", teams=named, count=len(named))
            raise Impossible(reason, "pairings")
    if not times or (stage != "knockout" and not all(each["teams"] for each in pairings)):
        raise Impossible(say("tournament.empty_pairing"), "pairings")
    if stage == "pools":
        _check_pools(tournament, pairings)


def _check_pools(tournament: Tournament, pairings: Sequence[Pairing]) -> None:
    given = {team: pairing["pool"] for pairing in pairings for team in pairing["teams"]}
    if max(Counter(given.values()).values()) > pools.MAX_POOL_SIZE + 1:
        raise Impossible(say("tournament.pool_size", most=pools.MAX_POOL_SIZE + 1), "pairings")
    for round in tournament.rounds:
        for pairing in round.pairings:
            for team in pairing["teams"]:
                if given.get(team, pairing["pool"]) != pairing["pool"]:
                    reason = say("tournament.other_pool", team=team, pool=pairing["pool"])
                    raise Impossible(reason, "pairings")
