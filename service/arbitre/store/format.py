"""The stored forms of a game. Every later release must open them: tests/store/samples/ has some."""

import zlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from os import urandom
from time import time
from typing import Any, NamedTuple, TypedDict

import orjson

from arbitre import __version__
from arbitre.core.events import Call, Event, EventKinds, Play, by_type, event_from_json
from arbitre.core.fold import Game
from arbitre.core.phrases import Phrase, say
from arbitre.core.results import DealResult
from arbitre.core.rulesets import OptionValue, Ruleset, StoredRuleset
from arbitre.core.seats import Seat, Side
from arbitre.core.sheet.records import DealRecord
from arbitre.messages import LANGUAGES, translator
from arbitre.pacing import paced

FORMAT = 2

_COMPRESS_FROM_BYTES = 2048
_MOVES = by_type([Call, Play])

# By game, each rule option added since the first release, with the value that keeps the meaning of
# a game that was stored without it, and the older option whose clause it takes.
LATER_OPTIONS: dict[str, dict[str, tuple[OptionValue, str]]] = {
    "coinche": {
        "pass_out_dealer": ("next", "passes_to_close"),
        "coinche_word": ("coinche", "after_coinche"),
        "belote_helps_from": (0, "belote_counts_for_bid"),
        "belote_scored": (True, "belote"),
        "deals": (0, "target"),
        "late_fault_award": (160, "late_fault"),
    }
}


class TooNew(Exception):
    """A later release wrote this, and guessing at its meaning could change a score."""


class TournamentTable(TypedDict):
    """Where a game is played: its tournament's id, and the digest of the organiser's token."""

    id: str
    round: int
    table: int
    token: str


@dataclass(frozen=True, kw_only=True)
class GameHeader:
    """What never changes in a game. Its tokens are there as digests only."""

    game: str
    rules: StoredRuleset
    players: Mapping[Seat, str]
    token: str
    spectator_token: str
    # Since format 2.
    teams: Mapping[Side, str] = field(default_factory=dict)
    first_dealer: Seat | None = None
    strict: bool = False
    table: TournamentTable | None = None


class WriteTime(NamedTuple):
    """When a line was written, and when its game expires if no other follows, in Unix time."""

    written: int
    expires: int


def _stamp(ttl_seconds: int) -> dict[str, object]:
    """What makes a write's lines unlike any other's, and dates them."""
    return {"write": urandom(8).hex(), "time": int(time()), "ttl": ttl_seconds}


def write_time(line: bytes) -> WriteTime | None:
    """None for a line of format 1."""
    stored = orjson.loads(line)
    return WriteTime(stored["time"], stored["time"] + stored["ttl"]) if "time" in stored else None


def header_line(header: object, ttl_seconds: int) -> bytes:
    """A game's header or a tournament's."""
    form = {"format": FORMAT, "version": __version__}
    return orjson.dumps(form | _stamp(ttl_seconds) | vars(header))


def read_header(line: bytes) -> GameHeader | None:
    """None if the line is a tournament's."""
    stored = orjson.loads(line)
    if stored["format"] > FORMAT:
        raise TooNew
    if "tournament" in stored:
        return None
    return GameHeader(
        **{name: stored[name] for name in GameHeader.__annotations__ if name in stored}
    )


def read_rules(game: Game[Any, Any, Any], stored: StoredRuleset) -> Ruleset:
    options = dict(stored["options"])
    for name, (value, older) in LATER_OPTIONS.get(game.name, {}).items():
        options.setdefault(name, (value, options[older][1], "text"))
    return _ruleset(game, orjson.dumps({"id": stored["id"], "options": options}))


@lru_cache(maxsize=256)
def _ruleset(game: Game[Ruleset, Any, Any], written: bytes) -> Ruleset:
    """Games with the same rules share one ruleset, and so whatever is derived from it."""
    stored, known = orjson.loads(written), game.rules.options()
    for option, (value, *_) in stored["options"].items():
        if option not in known or value not in (known[option].choices or (value,)):
            raise TooNew
    return game.rules.from_json(stored)


def event_lines(events: Sequence[Event], after: int, ttl_seconds: int) -> list[bytes]:
    """Format 1 called ``fields`` "event".

    Its code finds no event here and so refuses the game, even one that it began. It would
    otherwise add up the frozen deals without their strikes and awards.
    """
    stamp = _stamp(ttl_seconds)
    return [
        orjson.dumps({"seq": seq, **stamp, "fields": event.as_json()})
        for seq, event in enumerate(paced(events), after + 1)
    ]


def event_fields(line: bytes) -> dict[str, object]:
    stored = orjson.loads(line)
    fields: dict[str, object] = stored["fields" if "fields" in stored else "event"]
    return fields


def read_event(kinds: EventKinds, line: bytes) -> Event:
    try:
        fields = event_fields(line)
        if fields["type"] in _MOVES and "at" not in fields:
            return _move(*fields.items())
        return event_from_json(kinds, fields)
    except (KeyError, TypeError) as unknown:
        raise TooNew from unknown


@lru_cache(maxsize=1024)
def _move(*fields: tuple[str, object]) -> Event:
    """Games share their calls and cards, of which there are only a few hundred."""
    return event_from_json(_MOVES, dict(fields))


def receipt(request: str, seq: int) -> bytes:
    """Enough to give a write's answer again, since the log holds every earlier state."""
    return orjson.dumps({"request": request, "seq": seq})


def read_receipt(written: bytes) -> tuple[str, int]:
    stored = orjson.loads(written)
    return stored["request"], stored["seq"]


def deal_line(record: DealRecord[DealResult]) -> bytes:
    """A deal in no language. It keeps the version of the code that first ruled on it.

    A long one is compressed, since its findings say much the same thing over and over.
    """
    text = orjson.dumps({"version": __version__, **record}, default=_stored_phrase)
    return text if len(text) < _COMPRESS_FROM_BYTES else zlib.compress(text)


def _stored_phrase(phrase: Phrase) -> dict[str, object]:
    return {"$say": phrase.key, "values": dict(phrase.values)}


def read_deal(written: bytes) -> DealRecord[DealResult]:
    """One of format 1 has yet to go through ``format_1.upgraded``."""
    text = written if written.startswith(b"{") else zlib.decompress(written)
    record: DealRecord[DealResult] = _with_phrases(orjson.loads(text))
    return record


def _with_phrases(node: Any) -> Any:
    if isinstance(node, list):
        return [_with_phrases(each) for each in node]
    if not isinstance(node, dict):
        return node
    if "$say" not in node:
        return {name: _with_phrases(each) for name, each in node.items()}
    return _stored_sentence(orjson.dumps(node))


@lru_cache(maxsize=1024)
def _stored_sentence(written: bytes) -> Phrase:
    """Deals share their phrases, which would otherwise be most of a game's memory."""
    phrase: Phrase = _read_phrase_value(orjson.loads(written))
    try:
        translator(LANGUAGES[0])(phrase)
    except LookupError:
        # Met while two releases run side by side. The codes, clauses and scores still stand.
        return say("games.unknown_wording")
    return phrase


def _read_phrase_value(node: Any) -> Any:
    if isinstance(node, list):
        return tuple(map(_read_phrase_value, node))
    if isinstance(node, dict):
        values = node["values"]
        return Phrase(
            node["$say"], tuple((name, _read_phrase_value(values[name])) for name in values)
        )
    return node
