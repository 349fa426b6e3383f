"""What looks wrong in a tournament, with its likely cause. A warning never refuses anything."""

from collections.abc import Iterator, Sequence
from typing import Literal, NotRequired, TypedDict

from arbitre.core.phrases import Phrase, say, speech
from arbitre.tournament.events import TableResult
from arbitre.tournament.records import Team
from arbitre.tournament.setup import TableRules

WarningCode = Literal[
    "totals_do_not_add_up",
    "target_not_reached",
    "deals_missing",
    "winner_needed",
    "drawn_before_correction",
    "same_name",
]
Cause = Literal["belote", "capot", "belote_and_capot", "litige", "deal_count", "miscount"]

# Every annonce is worth a multiple of this, and at least twice as much.
_ANNONCE_STEP = 10


class TournamentWarning(TypedDict):
    code: WarningCode
    message: Phrase
    expected: NotRequired[int]
    gap: NotRequired[int]
    cause: NotRequired[Cause]
    teams: NotRequired[list[int]]


def check_totals(rules: TableRules, result: TableResult) -> Iterator[TournamentWarning]:
    ns, ew = result.totals["NS"], result.totals["EW"]
    if result.winner and result.totals[result.winner] < max(ns, ew):
        return  # A forfeit, which stops a game at any point.
    if not rules.deals and max(ns, ew) < rules.target:
        message = say("tournament.warning.target_not_reached", target=rules.target)
        yield {"code": "target_not_reached", "message": message}
    if rules.shared is None or not rules.exact:
        return
    if result.source == "game":
        # It adds itself up, bonuses included, but its players can end it when they like.
        if ns + ew <= rules.shared - (rules.deal_points or 0):
            yield {"code": "deals_missing", "message": say("tournament.warning.deals_missing")}
        return
    belotes, capots = result.belotes or 0, result.capots or 0
    expected = rules.shared + belotes * rules.belote + capots * rules.capot
    gap = ns + ew - expected
    if gap == 0 or (rules.annonces and gap > _ANNONCE_STEP and gap % _ANNONCE_STEP == 0):
        return
    cause, why = _likely_cause(rules, gap, belotes, capots)
    found = say("tournament.warning.sum", total=ns + ew, expected=expected)
    yield {
        "code": "totals_do_not_add_up",
        "message": speech(found, why),
        "expected": expected,
        "gap": gap,
        "cause": cause,
    }


def _likely_cause(rules: TableRules, gap: int, belotes: int, capots: int) -> tuple[Cause, Phrase]:
    """``belotes`` and ``capots`` are those that were declared. A deal has at most one of each."""
    if gap > 0:
        direction, bonuses = (
            "more",
            _bonuses(rules, gap, rules.deals - belotes, rules.deals - capots),
        )
    else:
        direction, bonuses = "fewer", _bonuses(rules, -gap, belotes, capots)
    if bonuses:
        cause: Cause = "belote_and_capot" if all(bonuses) else "belote" if bonuses[0] else "capot"
        key = f"tournament.cause.{direction}.{cause}"
        return cause, say(key, belotes=bonuses[0], capots=bonuses[1], count=sum(bonuses))
    if rules.deal_points and abs(gap) == rules.deal_points:
        return "deal_count", say(f"tournament.cause.{direction}.deal_count")
    if rules.deal_points and rules.litige and -2 * gap == rules.deal_points:
        return "litige", say("tournament.cause.litige")
    return "miscount", say("tournament.cause.miscount")


def _bonuses(rules: TableRules, points: int, belotes: int, capots: int) -> tuple[int, int] | None:
    """At most so many belotes and capots that make these points, with the fewest capots."""
    for capot_count in range(capots + 1 if rules.capot else 1):
        left = points - capot_count * rules.capot
        belote_count = left // rules.belote if rules.belote else 0
        if 0 <= belote_count <= max(belotes, 0) and belote_count * rules.belote == left:
            return belote_count, capot_count
    return None


def same_names(teams: Sequence[Team]) -> Iterator[TournamentWarning]:
    """Two teams may share a name, but more often one was entered twice."""
    by_name: dict[str, list[int]] = {}
    for team in teams:
        if not team.withdrawn:
            by_name.setdefault(team.name.casefold(), []).append(team.number)
    for numbers in by_name.values():
        if len(numbers) > 1:
            message = say("tournament.warning.same_name", teams=tuple(numbers))
            yield {"code": "same_name", "message": message, "teams": numbers}
