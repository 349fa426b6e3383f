"""A draw for 512 teams: its worst case, and its cost against a draw for a tenth of the teams."""

import sys
import time
from functools import partial

from arbitre.tournament.events import Draw
from arbitre.tournament.setup import FORMATS, MAX_ROUNDS, MAX_TEAMS
from arbitre.tournament.steps import step
from benchmarks.load import in_turns, report
from tests.tournament.evening import Evening, paired, result


def before_each_draw(teams, format):
    """The same teams always win, so neighbours in the ranking have usually met."""
    length = {"rounds": MAX_ROUNDS} if format in ("swiss", "random") else {"play_for_places": True}
    evening, found = Evening(teams, format=format, **length), []
    while not evening.state["finished"]:
        found.append(evening.history.tournament)
        evening.play_round(lambda ns, ew: 972 + ew - ns)
    return found


def foot_has_all_met():
    """The hard case for the search: the lowest 20 teams have all met, so each must move up."""
    evening, foot = Evening(MAX_TEAMS, rounds=MAX_ROUNDS), MAX_TEAMS - MAX_ROUNDS
    for turn in range(MAX_ROUNDS - 1):
        tables = []
        for fixed, *ring in (range(1, foot + 1), range(foot + 1, MAX_TEAMS + 1)):
            circle = [fixed, *ring[turn:], *ring[:turn]]
            tables += [(circle[i], circle[-1 - i]) for i in range(len(circle) // 2)]
        totals = [(1000, 944) if ns <= foot else (0, 0) for ns, _ in tables]
        results = (result(turn + 1, table, *each) for table, each in enumerate(totals, 1))
        evening.send(paired(*tables), *results)
    return evening.history.tournament


def milliseconds(tournament, repeats=3):
    start = time.process_time()
    for _ in range(repeats):
        step(tournament, Draw())
    return (time.process_time() - start) / repeats * 1000


def main():
    worst = milliseconds(foot_has_all_met())
    print(f"swiss, round 20, when the lowest 20 teams have all met: {worst:.0f} ms")
    for format in FORMATS:
        large, small = before_each_draw(MAX_TEAMS, format), before_each_draw(51, format)
        slowest = max(map(milliseconds, large))
        worst = max(worst, slowest)
        print(f"{format}, the slowest of {len(large)} draws: {slowest:.0f} ms")
        large_draw, small_draw = (partial(milliseconds, each[3], 20) for each in (large, small))
        ratios, *times = in_turns(large_draw, small_draw, 3, min)
        report("  round 4, 512 teams against 51", ratios, *(t * 1000 for t in times), unit=" µs")
    if worst >= 1000:
        sys.exit("A draw took a second or more.")


if __name__ == "__main__":
    main()
