"""The costliest requests that we know for the file and comparison routes, within their limits."""

from collections.abc import Callable

import orjson

from arbitre.bridge_files.imports import MAX_BYTES
from tests.support.files import HANDS

Request = tuple[str, bytes]

_PBN = f'[Board "1"]\n[Deal "{HANDS}"]\n'
_TABLE = '[ScoreTable "PairId_NS;PairId_EW;Score_NS;Multiplicity"]\n'
_LIN = "md|3ST863HA84DAKQCA65,S54H652D8743CT732,SAKQ2HK73DJ52CQ84,|"
_NO_ORDER = "pc|S4 HA D2 CK H2 S7 DA C4 SA D3 H9 C5 HK C2 DT S3 CQ H5 SJ DK|"
# What the default limit on a JSON body leaves for its lists.
_JSON_BYTES = 2 * 1024 * 1024 - 50_000


def _file(start: str, repeated: str, end: str = "", size: int = MAX_BYTES) -> Callable[[], Request]:
    def build() -> Request:
        head, unit, tail = start.encode(), repeated.encode(), end.encode()
        times = (size - len(head) - len(tail)) // len(unit)
        return "/v1/bridge/import", head + unit * times + tail

    return build


def _fitting(make: Callable[[int], object], maximum: int) -> list[object]:
    items, size = [], 0
    for index in range(maximum):
        size += len(orjson.dumps(item := make(index))) + 1
        if size > _JSON_BYTES:
            break
        items.append(item)
    return items


def _weighted(index: int) -> dict[str, object]:
    scores = ((index * 13 + each * 701) % 7600 for each in range(10))
    return {"weighted": [{"weight": 10, "score_ns": score} for score in scores]}


def _traveller(entry: Callable[[int], object]) -> Callable[[], Request]:
    return lambda: (
        "/v1/bridge/traveller",
        orjson.dumps({"method": "cross_imps", "results": _fitting(entry, 20_000)}),
    )


def _standings(tables: Callable[[int], int], *, new_pairs: bool) -> Callable[[], Request]:
    """New pairs on each board make a long ranking. Boards of all sizes make long fractions."""

    def board(number: int) -> object:
        first = 40_000 * number * new_pairs
        pairs = range(first, first + 2 * tables(number), 2)
        return {"results": [{"ns": n, "ew": n + 1, "score_ns": n * 7 % 7600} for n in pairs]}

    return lambda: ("/v1/bridge/standings", orjson.dumps({"boards": _fitting(board, 1000)}))


def _match() -> Request:
    rooms = {"open": _weighted(1), "closed": {"split": {"NS": _weighted(2), "EW": _weighted(3)}}}
    return "/v1/bridge/match", orjson.dumps({"boards": [rooms] * 256})


def _export() -> Request:
    deal = {"board": 1, "hands": HANDS, "calls": ["1C"] * 300}
    return "/v1/bridge/export", orjson.dumps({"deals": [deal] * 20})


def _most_results() -> Request:
    row = f"{'1' * 120} {'2' * 120} 50 20000"
    games = (f'[Board "{board}"]\n{_TABLE}{row}\n\n' for board in range(1, 13))
    return "/v1/bridge/import", "".join(games).encode()


_SMALL = MAX_BYTES // 16  # For a file whose steps are all alike: more would only take longer.

COSTLY: dict[str, Callable[[], Request]] = {
    "pbn tag of escapes": _file('[Event "', "\\\\", '"]\n'),
    "pbn tags of escapes": _file("", '[Event "' + '\\"' * 24_000 + '"]\n', size=_SMALL),
    "pbn section of escaped quotes": _file(_PBN + '[Auction "N"]\n"', '\\"'),
    "pbn blank lines": _file(_PBN, "\n"),
    "pbn carriage returns": _file(_PBN, "\r\r\n\0"),
    "pbn comment never closed": _file(_PBN + "{", "\n", size=_SMALL),
    "pbn one remark": _file(_PBN + ";", "x", "🂡"),
    "pbn emoji all through a comment": _file("\ufeff" + _PBN + "{", "x" * 40_000 + "🂡", "}"),
    "pbn brackets": _file(_PBN, "[\n", size=_SMALL // 8),
    "pbn longest table": _file(_PBN + _TABLE, "1\n"),
    "pbn most results": _most_results,
    "pbn irregular auctions": _file(
        "", _PBN + '[Auction "N"]\n' + "1C " * 300 + "\n\n", size=15_000
    ),
    "pbn longest auctions": _file("", _PBN + '[Auction "N"]\n' + "P " * 9900 + "\n\n", size=_SMALL),
    "lin one value": _file(_LIN + "nt|", "x\n"),
    "lin one value with an emoji": _file(_LIN + "nt|", "x", "🂡"),
    "lin emoji on each line": _file(_LIN, "nt|" + "x" * 40_000 + "🂡|\n"),
    "lin cards in no order": _file("", _LIN + "mb|1Sp4Sppp|" + _NO_ORDER + "\n", size=5000),
    "lin bars": _file(_LIN, "|", size=_SMALL // 8),
    "lin calls taken back": _file(_LIN, "mb|" + "p" * 1900 + "|ub|1900|"),
    "links on long lines": _file("", "lin=mb%7Cp http://" * 5000 + "\n", size=_SMALL // 4),
    "link of escapes": _file("", "handviewer.html?lin=md%7C" + "%25" * 33_000 + "\n", size=_SMALL),
    "link and blank lines": _file("lin=md%7C", "\n"),
    "export of irregular auctions": _export,
    "traveller of weighted scores": _traveller(_weighted),
    "traveller of different scores": _traveller(lambda index: {"score_ns": index % 15_000 - 7500}),
    "standings of most pairs": _standings(lambda _: 14_000, new_pairs=True),
    "standings of uneven boards": _standings(lambda number: number + 2, new_pairs=False),
    "match of weighted scores": _match,
}
