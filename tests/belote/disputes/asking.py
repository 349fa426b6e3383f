"""A table that answers what it is asked, and nothing more."""

from arbitre.schemas.games import shipped_rulebooks
from tests.support.disputes import answer_to

RULEBOOKS = [
    (game, book.rules.id)
    for game in ("coinche", "belote")
    for book in shipped_rulebooks().of_game(game)
]
_FROM_STATE = (
    *("rules", "house_rules", "players", "teams"),
    *("tolerances", "fault_counts", "next_deal", "current", "deals"),
)


def opened_from(state):
    return {field: state[field] for field in _FROM_STATE if field in state}


def interviewed(game, known, truth):
    """The ruling and the fields that were asked for. ``truth`` has an answer to each."""
    asked = []
    while (answer := answer_to(game, known))["status"] == "needs_facts":
        asked.append(field := answer["question"]["field"])
        known = known | {field: truth[field]}
    return answer, asked
