"""What joins the file formats to the deal route, for the service and for ``arbitre check``."""

from collections.abc import Iterable
from typing import Any

from orjson import Fragment

from arbitre.bridge.board import Setup
from arbitre.bridge_files.deals import Rejected, Request
from arbitre.bridge_files.record import Refused
from arbitre.core.phrases import say
from arbitre.core.reports import Report
from arbitre.messages import render_compact_json
from arbitre.schemas.bridge.game import BRIDGE
from arbitre.schemas.deals import Deal, DealReader, played_to
from arbitre.schemas.game_schema import parsers_for, take_rules
from arbitre.schemas.notation_parsers import MAX_CALLS, MAX_CARDS
from arbitre.schemas.problems import Problem

# A few bytes of nonsense can earn a long finding, so the answer has a limit of its own.
MAX_ANSWER_BYTES = 128 * 1024 * 1024

read_deal = DealReader(BRIDGE)

_PARSERS = parsers_for(BRIDGE, "en")
_RULES = take_rules(BRIDGE.game, {})
_FINISHED = ("deal", "ruling", "recorded", "warnings")


def referee(request: Request, *, checked: bool = False) -> Report:
    # A file must not be able to order thousands of double-dummy searches.
    request.pop("equity", None)
    try:
        return ((checked and _as_it_stands(request)) or read_deal(request)).ruling()
    except Problem as problem:
        raise Rejected(*problem.errors[0]) from None


def _as_it_stands(request: Request) -> Deal | None:
    """Validating a file's boards a second time would cost as much as ruling on them."""
    setup = dict(request)
    calls, cards = setup.pop("calls", []), setup.pop("cards", [])
    if "events" in setup or len(calls) > MAX_CALLS or len(cards) > MAX_CARDS:
        return None
    parts: dict[str, list[Any]] = {"/calls": _PARSERS.calls(calls), "/cards": _PARSERS.plays(cards)}
    setup["first_card_led"] = played_to(parts["/cards"], setup)
    return Deal(BRIDGE.game, _RULES, Setup(**setup), parts, stated={}, equity=False)


def written_out(boards: Iterable[Report], language: str) -> list[Report]:
    """A board takes far less memory as JSON. Only its traveller may still grow."""
    written, size = [], 0
    for board in boards:
        for part in _FINISHED:
            text = render_compact_json(board[part], language)
            board[part], size = Fragment(text), size + len(text)
        if size > MAX_ANSWER_BYTES:
            raise Refused(say("file.refused.answer", most=MAX_ANSWER_BYTES), too_large=True)
        written.append(board)
    return written
