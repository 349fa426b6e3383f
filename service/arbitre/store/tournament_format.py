"""The first line of a stored tournament. Its events are written as a game's are."""

from dataclasses import dataclass

import orjson

from arbitre.core.rulesets import StoredRuleset
from arbitre.store.format import FORMAT, TooNew
from arbitre.tournament.setup import CRITERIA, FORMATS, Setup


@dataclass(frozen=True, kw_only=True)
class TournamentHeader:
    """What never changes in a tournament, with every default filled in. Tokens are digests."""

    game: str
    rules: StoredRuleset
    tournament: Setup
    token: str
    spectator_token: str


def read_header(line: bytes) -> TournamentHeader | None:
    """None if the line is a game's."""
    stored = orjson.loads(line)
    if stored["format"] > FORMAT:
        raise TooNew
    if "tournament" not in stored:
        return None
    setup = stored["tournament"]
    known = setup.keys() == Setup.__annotations__.keys() and setup["format"] in FORMATS
    if not (known and set(setup["ranking"]) <= set(CRITERIA)):
        raise TooNew
    stored["tournament"] = Setup(
        **setup | {name: tuple(setup[name]) for name in ("teams", "ranking")}
    )
    return TournamentHeader(**{name: stored[name] for name in TournamentHeader.__annotations__})
