"""Rubber scoring. Tricks, slams and penalties are worth what they are at duplicate."""

from collections.abc import Mapping, Sequence
from typing import TypedDict

from arbitre.bridge.contract import NO_TRUMPS, Contract
from arbitre.bridge.scoring import duplicate
from arbitre.core.cards import SUITS, Card
from arbitre.core.citations import Citation
from arbitre.core.codes import BridgeScoreCode
from arbitre.core.phrases import say
from arbitre.core.results import BySide, ScoreItem, earned, item
from arbitre.core.seats import OPPONENTS, SIDE, SIDES, Seat, Side, Vulnerable

GAMES_TO_WIN = 2

# Rubber bridge has laws of its own, which are cited as a whole.
_CLAUSES = (Citation("rubber"),)


class Rubber(TypedDict):
    games: BySide
    below: BySide  # The points below the line in the game under way.


OPENING: Rubber = {"games": {"NS": 0, "EW": 0}, "below": {"NS": 0, "EW": 0}}


def vulnerability(rubber: Rubber) -> Vulnerable:
    """A side is vulnerable once it has won a game."""
    sides = [side for side in SIDES if rubber["games"][side]]
    if len(sides) == 1:
        return sides[0]
    return "both" if sides else "none"


def honours_in(hands: Mapping[Seat, Sequence[Card]], strain: str) -> dict[Side, int]:
    """Four or five trump honours in one hand, or all four aces at no-trumps."""
    honours = {suit + "A" for suit in SUITS}
    values = {4: 150}
    if strain != NO_TRUMPS:
        honours, values = {strain + rank for rank in "AKQJT"}, {4: 100, 5: 150}
    held = {seat: len(honours.intersection(hand)) for seat, hand in hands.items()}
    return {SIDE[seat]: values[count] for seat, count in held.items() if count in values}


def enter(
    rubber: Rubber, contract: Contract, tricks: int, honours: Mapping[Side, int]
) -> tuple[Rubber, list[ScoreItem]]:
    """The rubber after this deal, and the deal's lines."""
    ours = SIDE[contract.declarer]
    items = []
    for code, points, count in duplicate.lines(contract, tricks, rubber["games"][ours] > 0):
        if code not in ("game_bonus", "partscore_bonus"):
            side = OPPONENTS[ours] if code == "undertricks" else ours
            message = say(f"bridge.score.{code}", points=points, count=count)
            entry = item(code, side, points, _CLAUSES, message)
            entry["line"] = "below" if code == "contract_tricks" else "above"
            items.append(entry)
    below = rubber["below"][ours] + earned(each for each in items if each["line"] == "below")[ours]
    items += [_bonus("honours", side, points) for side, points in honours.items()]
    if below < duplicate.GAME_POINTS:
        return {"games": rubber["games"], "below": rubber["below"] | {ours: below}}, items
    games = rubber["games"] | {ours: rubber["games"][ours] + 1}
    if games[ours] == GAMES_TO_WIN:
        items.append(_bonus("rubber_bonus", ours, 500 if games[OPPONENTS[ours]] else 700))
    return {"games": games, "below": OPENING["below"]}, items


def is_won(rubber: Rubber) -> bool:
    return GAMES_TO_WIN in rubber["games"].values()


def unfinished_bonuses(rubber: Rubber) -> list[ScoreItem]:
    """For the only game, and for the only part-score in the game under way."""
    items = []
    bonuses: list[tuple[BridgeScoreCode, BySide, int]] = [
        ("unfinished_game", rubber["games"], 300),
        ("unfinished_partscore", rubber["below"], 100),
    ]
    for code, tally, points in bonuses:
        sides = [side for side in SIDES if tally[side]]
        if len(sides) == 1:
            items.append(_bonus(code, sides[0], points))
    return items


def _bonus(code: BridgeScoreCode, side: Side, points: int) -> ScoreItem:
    message = say(f"bridge.rubber.{code}", side=side, points=points)
    return {**item(code, side, points, _CLAUSES, message), "line": "above"}
