"""A PBN game's tags, as the record of a board."""

import re
from collections.abc import Collection, Iterator
from contextlib import suppress

from arbitre.bridge.board import TRICKS, marked_dealer
from arbitre.bridge_files.long_text import LongText
from arbitre.bridge_files.pbn.ending import check_ending, drop_cut_row
from arbitre.bridge_files.pbn.games import DECISIVE, PbnGame, Tag, games
from arbitre.bridge_files.pbn.score_tables import read_pair_names, read_score_table
from arbitre.bridge_files.pbn.sections import read_auction, read_play
from arbitre.bridge_files.pbn.supplement import SUPPLEMENT, read_supplement
from arbitre.bridge_files.record import (
    MAX_LABEL_LENGTH,
    BoardRecord,
    DamagedBoard,
    FileContext,
    LabelName,
    on_line,
)
from arbitre.bridge_files.values import (
    board_number,
    contract_of,
    deal_out,
    tricks_of,
    unreadable,
    vulnerability,
)
from arbitre.core.calls import PASS
from arbitre.core.cards import PACK_52, RANKS, SUITS, Card
from arbitre.core.phrases import quoted
from arbitre.core.seats import ROTATION, SEATS, Seat
from arbitre.notation.hands import read_dotted_hand
from arbitre.notation.seats import read_seat
from arbitre.notation.text import Unreadable

_LABELS: dict[str, LabelName] = {
    "event": "event",
    "site": "site",
    "date": "date",
    "board": "board",
    "room": "room",
    "scoring": "scoring",
    "hometeam": "home",
    "visitteam": "away",
    "pairns": "ns",
    "pairew": "ew",
}
_PLAYERS: dict[str, Seat] = {"north": "N", "east": "E", "south": "S", "west": "W"}
_COMPARED = frozenset(("scoreimp", "scoremp", "scorepercentage"))
_READ = {*DECISIVE, *_LABELS, *_PLAYERS, *_COMPARED, "score", "scoretable"}
_OF_A_BOARD = DECISIVE | _COMPARED | {"board", "score", "scoretable"}
_THE_BOARD = ("board", "dealer", "vulnerable", "deal")
_HOLDINGS = [{rank: suit + rank for rank in RANKS} for suit in SUITS]
_BY_SIDE = re.compile(r"(NS|EW|) ?([+-]?[0-9.]{1,9})(?:[ ,;]+(NS|EW) ?([+-]?[0-9.]{1,9}))?")
_PACKED = re.compile(
    r"(?P<contract>[1-7](?:NT?|[SHDC])X{0,2})(?: BY | ?-? ?(?=[NESW]))?"
    r"(?P<declarer>[NESW])? ?(?P<result>=|[+-][0-9]{1,2})?"
)
_MAX_VALUE_LENGTH = 2000


def read_pbn(text: LongText, context: FileContext) -> Iterator[BoardRecord]:
    inherited = _InheritedTags()
    before: Collection[str] = ()
    for game in games(text, context):
        record = BoardRecord(game.line, game.warnings, game.error)
        inherited.fill_in(game)
        values = {name: tag.value.strip() for name, tag in game.tags.items() if name in _READ}
        values = {name: value for name, value in values.items() if value not in ("", "?")}
        for name, label in _LABELS.items():
            if name in values:
                record.labels[label] = values[name][:MAX_LABEL_LENGTH]
        record.players = {
            _PLAYERS[n]: values[n][:MAX_LABEL_LENGTH] for n in _PLAYERS if n in values
        }
        drop_cut_row(record, game)
        if "totalscoretable" in game.tags:
            read_pair_names(game.tags["totalscoretable"], context)
        try:
            if not record.error:
                _read_board(record, game.tags, values, context)
        except DamagedBoard as error:
            record.error = error.detached()
        if game.open_tag in game.tags:
            check_ending(record, game, before, text)
        before = game.tags.keys()
        # A game that is damaged or cut short may be what is left of a board.
        said = record.error or record.warnings.to_check or record.calls or record.request
        record.is_header = not said and _OF_A_BOARD.isdisjoint(values)
        yield record


class _InheritedTags:
    """What games take from those before them [4.8]."""

    def __init__(self) -> None:
        self._latest: dict[str, str] = {}
        self._standing: dict[str, str] = {}
        self._previous: dict[str, Tag] = {}

    def fill_in(self, game: PbnGame) -> None:
        tags = game.tags
        for name, tag in tags.items():
            if name not in _READ:
                continue
            tag.value = tag.value[:_MAX_VALUE_LENGTH]
            self._standing.pop(name, None)
            if tag.value.startswith("##") and name not in DECISIVE:
                tag.value = self._standing[name] = tag.value[2:]
            elif tag.value.startswith("##"):
                tag.value = tag.value[2:]
            elif tag.value == "#":
                tag.value = self._latest.get(name, "")
                if name in DECISIVE - {"result"}:
                    game.warnings.add(tag.line, "inherited", "tag", tag=name.title())
            self._latest[name] = tag.value
        if self._is_another_table(tags):
            game.warnings.add(game.line, "inherited", "deal")
            for name in _THE_BOARD:
                if name in self._previous:
                    tags.setdefault(name, Tag(self._previous[name].value, game.line))
        for name, value in self._standing.items():
            tags.setdefault(name, Tag(value, game.line))
        self._previous = tags

    def _is_another_table(self, tags: dict[str, Tag]) -> bool:
        """A result with no deal of its own, and nothing that sets it apart from the last board."""
        before = self._previous
        return (
            "deal" not in tags
            and "deal" in before
            and ("contract" in tags or "auction" in tags or "scoretable" in tags)
            and all(
                name in before and tags[name].value.upper() == before[name].value.upper()
                for name in (*_THE_BOARD, "event")
                if name in tags
            )
        )


def _read_board(
    record: BoardRecord, tags: dict[str, Tag], values: dict[str, str], context: FileContext
) -> None:
    record.lines = {name: tags[name].line for name in values}
    line = record.line_of
    record.board = board_number(values.get("board", ""))
    if "vulnerable" in values:
        record.vulnerable = on_line(line("vulnerable"), vulnerability, values["vulnerable"])
    if "scoretable" in values:
        read_score_table(record, tags["scoretable"], context)
    try:
        if "dealer" in values:
            record.dealer = on_line(line("dealer"), read_seat, values["dealer"])
        if "deal" in values:
            hands = on_line(line("deal"), _hands, values["deal"])
            if not deal_out(record, hands, line("deal")):
                return
    except DamagedBoard:
        # The other tables' matchpoints still depend on this one's result.
        with suppress(DamagedBoard):
            _read_outcome(record, values)
        raise
    _read_outcome(record, values)
    if "auction" in tags:
        read_auction(record, tags["auction"], marked_dealer(record.dealer, record.board))
    if "play" in tags:
        read_play(record, tags["play"])
    if SUPPLEMENT in tags:
        read_supplement(record, tags[SUPPLEMENT])


def _hands(text: str) -> dict[Seat, list[Card]]:
    first, _, rest = text.upper().partition(":")
    written = rest.split() or ["-"] * len(SEATS) * text.endswith(":")
    if len(written) != len(SEATS):
        raise Unreadable(unreadable("deal", text))
    seats = ROTATION[read_seat(first)]
    hands = {seat: _hand(hand) for seat, hand in zip(seats, written, strict=True)}
    return {seat: hand for seat, hand in hands.items() if hand}


def _hand(text: str) -> list[Card]:
    try:
        holdings = zip(_HOLDINGS, text.split("."), strict=True)
        return [cards[rank] for cards, holding in holdings for rank in holding]
    except (KeyError, ValueError):
        pass
    try:
        return read_dotted_hand(text, PACK_52) if text.strip("-?") else []
    except Unreadable:
        raise Unreadable(unreadable("hand", text)) from None


def _read_outcome(record: BoardRecord, values: dict[str, str]) -> None:
    line = record.line_of
    packed = _PACKED.fullmatch(values.get("contract", "").upper())
    if packed and (packed["declarer"] or packed["result"]):
        record.warnings.add(line("contract"), "repaired_value", "contract", text=packed[0])
        parts = {name: text for name, text in packed.groupdict().items() if text}
        record.lines = dict.fromkeys(parts, line("contract")) | record.lines
        values = parts | values | {"contract": packed["contract"]}
    if values.get("contract", "").strip("-"):
        record.contract = on_line(line("contract"), contract_of, values["contract"])
    if values.get("declarer", "").strip("-") and record.contract != PASS:
        record.swapped = values["declarer"].startswith("^")
        record.declarer = on_line(line("declarer"), read_seat, values["declarer"].lstrip("^"))
    if values.get("result", "").strip("-"):
        record.agreed = values["result"].startswith("^")
        _read_result(record, values["result"].lstrip("^ "))
    if "score" in values and "RUBBER" not in values.get("scoring", "").upper():
        score = _by_side(values["score"].lstrip("^ "))
        if score and all(points.is_integer() for points in score.values()):
            record.score = {side: int(points) for side, points in score.items()}
        else:
            record.warnings.add(
                line("score"), "ignored_value", "score", text=quoted(values["score"])
            )
    record.compared = not _COMPARED.isdisjoint(values)
    if "scorepercentage" in values:
        record.percentages = _by_side(values["scorepercentage"])


def _read_result(record: BoardRecord, text: str) -> None:
    line = record.line_of("result")
    if record.contract == PASS and not any(digit in text for digit in "123456789"):
        return
    if not text[:1].isalpha():
        record.tricks = {"": on_line(line, lambda each: tricks_of(each, record.contract), text)}
        if not text.isdigit():
            values = {"text": quoted(text), "count": record.tricks[""]}
            record.warnings.add(line, "repaired_value", "result", **values)
        return
    won = _by_side(text)
    if not won or any(tricks not in range(TRICKS + 1) for tricks in won.values()):
        raise DamagedBoard(line, unreadable("result", text))
    record.tricks = {side: int(tricks) for side, tricks in won.items()}


def _by_side(text: str) -> dict[str, float]:
    """``9``, ``NS 9`` or ``NS 9 EW 4``; nothing when it is none of these."""
    text = text.upper().replace("−", "-").replace("N-S", "NS").replace("E-W", "EW")
    match = _BY_SIDE.fullmatch(" ".join(text.split()))
    if not match or match[1] == match[3] or (match[3] and not match[1]):
        return {}
    try:
        pairs = (match.group(1, 2), match.group(3, 4))
        return {side: float(number) for side, number in pairs if number}
    except ValueError:
        return {}
