"""What joins the file formats to the deal route, for the service and for ``arbitre check``."""

from collections.abc import Iterable, Mapping

from orjson import Fragment

from arbitre.bridge.board import Setup
from arbitre.bridge.records import first_card_led
from arbitre.bridge.results import BridgeRuling
from arbitre.bridge_files.answers import ImportedBoard
from arbitre.bridge_files.record import Refused
from arbitre.bridge_files.referee import Rejected
from arbitre.bridge_files.requests import DealRequest
from arbitre.core.events import Event
from arbitre.core.phrases import say
from arbitre.core.readings.allowance import Allowance
from arbitre.messages import render_compact_json
from arbitre.pacing import paced, pause
from arbitre.rulebooks.library import Rulebooks
from arbitre.schemas.bridge.game import BRIDGE
from arbitre.schemas.deals import Deal, DealReader
from arbitre.schemas.game_schema import parsers_for
from arbitre.schemas.notation_parsers import MAX_CALLS, MAX_CARDS
from arbitre.schemas.problems import Problem

# A few bytes of nonsense can earn a long finding, so the answer has a limit of its own.
MAX_ANSWER_BYTES = 128 * 1024 * 1024

read_deal = DealReader(BRIDGE)

_PARSERS = parsers_for(BRIDGE, "en")
_FINISHED = ("deal", "ruling", "recorded", "warnings")


class DealRouteReferee:
    """The ``DealReferee`` that rules exactly as ``POST /v1/bridge/deal`` does."""

    def __init__(self, rulebooks: Rulebooks) -> None:
        self._rulebooks = rulebooks
        self._default_rules = rulebooks.resolve(BRIDGE.game)
        self._allowance = Allowance(pause=pause)
        # An untidy board takes many rulings.
        self.pause = pause

    def rule(self, request: Mapping[str, object]) -> BridgeRuling:
        self.pause()
        try:
            return read_deal(request, self._rulebooks).ruling(self._allowance)
        except Problem as problem:
            raise Rejected(*problem.errors[0]) from None

    def rule_canonical(self, request: DealRequest) -> BridgeRuling:
        """Skips validation, which would cost as much as the ruling."""
        self.pause()
        calls, cards = request.get("calls", []), request.get("cards", [])
        if len(calls) > MAX_CALLS or len(cards) > MAX_CARDS:
            return self.rule(request)
        plays = _PARSERS.plays(cards)
        setup = Setup(
            board=request.get("board"),
            dealer=request.get("dealer"),
            vulnerable=request.get("vulnerable"),
            hands=request.get("hands", {}),
            contract=request.get("contract"),
            declarer=request.get("declarer"),
            declarer_tricks=request.get("declarer_tricks"),
            first_card_led=first_card_led(plays, has_total="declarer_tricks" in request),
        )
        parts: dict[str, list[Event]] = {"/calls": [*_PARSERS.calls(calls)], "/cards": [*plays]}
        try:
            return Deal(
                BRIDGE.game, self._default_rules, setup, parts, stated={}, equity=False
            ).plain_ruling(self._allowance)
        except Problem as problem:
            raise Rejected(*problem.errors[0]) from None


def written_out(boards: Iterable[ImportedBoard], language: str) -> list[dict[str, object]]:
    """The boards with their finished parts as JSON text, which takes far less memory.

    A board's traveller comes last, since later games may add to it.
    """
    written, size = [], 0
    for board in boards:
        parts: dict[str, object] = dict(board)
        for name in _FINISHED:
            text = render_compact_json(parts[name], language)
            parts[name], size = Fragment(text), size + len(text)
        if size > MAX_ANSWER_BYTES:
            raise Refused(say("file.refused.answer", most=MAX_ANSWER_BYTES), too_large=True)
        written.append(parts)
    for parts in paced(written):
        parts["traveller"] = Fragment(render_compact_json(parts["traveller"], language))
    return written
