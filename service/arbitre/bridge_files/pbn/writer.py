"""A ruled deal as a PBN game, in export format, checked by reading it back."""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from arbitre.bridge.board import TRICKS, Setup, marked_dealer, vulnerability_of
from arbitre.bridge.comparing.entries import AWARDS
from arbitre.bridge.contract import BID_RANK
from arbitre.bridge.results import BridgeResult, BridgeRuling
from arbitre.bridge_files.deals import BECOME_DUMMY, ruled
from arbitre.bridge_files.long_text import LongText
from arbitre.bridge_files.pbn.boards import read_pbn
from arbitre.bridge_files.pbn.supplement import supplement_lines
from arbitre.bridge_files.record import BoardRecord, DamagedBoard, FileContext
from arbitre.bridge_files.referee import DealReferee
from arbitre.core.calls import PASS
from arbitre.core.cards import SUITS, Hands, in_order
from arbitre.core.events import Call, Choice, Event, Play
from arbitre.core.fold import no_pause
from arbitre.core.seats import LEFT, ROTATION, SEATS, Seat
from arbitre.core.tricks import plays_of

HEADER = "% PBN 2.1\r\n% EXPORT\r\n%Content-type: text/x-pbn; charset=UTF-8\r\n"

_PLAYERS = {"West": "W", "North": "N", "East": "E", "South": "S"}
_VULNERABLE = {"none": "None", "NS": "NS", "EW": "EW", "both": "All"}
# PBN has marks for an irregular call that stood, and none for one that was taken back [3.9].
_NEVER_STANDS = ("inadmissible", "call_after_auction")


@dataclass(frozen=True, kw_only=True)
class Export:
    request: Mapping[str, object]
    setup: Setup
    events: Sequence[Event]
    ruling: BridgeRuling
    # The event, site and date, and the players by seat.
    labels: Mapping[str, str]


def game_text(deal: Export, referee: DealReferee) -> str | None:
    """The game in PBN. None if even our own supplement would not bring the same ruling back."""
    for with_auction, with_play in ((True, True), (False, True), (False, False)):
        lines = list(_game(deal, with_auction, with_play))
        record, ruling = _read_back(lines, referee)
        # The standard part is all that other programs see, so it must not mislead them.
        if ruling and not record.warnings and _same_course(ruling, deal.ruling, with_play):
            if ruling == deal.ruling:
                return _joined(lines)
            break
    lines += supplement_lines(record, deal.request)
    return _joined(lines) if _read_back(lines, referee)[1] == deal.ruling else None


def _same_course(read: BridgeRuling, meant: BridgeRuling, with_play: bool) -> bool:
    """Whether contract and tricks agree, but for the order within a trick, which PBN loses."""
    tricks = [[(each["leader"], {*each["cards"]}) for each in r["tricks"]] for r in (read, meant)]
    return read["contract"] == meant["contract"] and (not with_play or tricks[0] == tricks[1])


def _joined(lines: list[str]) -> str:
    return "\r\n".join(lines) + "\r\n\r\n"


def _read_back(lines: list[str], referee: DealReferee) -> tuple[BoardRecord, BridgeRuling | None]:
    text = LongText(["\n".join(lines) + "\n\n"], no_pause)
    (record,) = read_pbn(text, FileContext(no_pause))
    try:
        return record, None if record.error else ruled(record, referee).ruling
    except DamagedBoard:
        return record, None


def _game(deal: Export, with_auction: bool, with_play: bool) -> Iterator[str]:
    setup, ruling, labels = deal.setup, deal.ruling, deal.labels
    dealer = marked_dealer(setup.dealer, setup.board)
    vulnerable = setup.vulnerable or (vulnerability_of(setup.board) if setup.board else None)
    contract = ruling["contract"] if ruling["phase"] != "auction" else None
    result = ruling["result"]
    for name in ("Event", "Site", "Date"):
        yield _tag(name, _text(labels.get(name.lower(), "?")))
    # Common readers fail on a question mark in the next tags, and on an empty board number.
    if setup.board:
        yield _tag("Board", setup.board)
    for name, seat in _PLAYERS.items():
        yield _tag(name, _text(labels.get(seat, "?")))
    yield _tag("Dealer", dealer or "")
    yield _tag("Vulnerable", _VULNERABLE[vulnerable] if vulnerable else "")
    yield _tag("Deal", _deal(setup.hands, dealer or "N"))
    yield _tag("Scoring", "?")
    unknown = "" if result and not contract else "?"
    swapped = any(isinstance(e, Choice) and e.option == BECOME_DUMMY for e in deal.events)
    yield _tag("Declarer", "^" * swapped + contract["declarer"] if contract else unknown)
    yield _tag("Contract", contract["code"] if contract else unknown or "Pass")
    tricks = result["table_tricks"] if result else None
    yield _tag("Result", unknown if tricks is None else tricks)
    # The export format puts other tags after the mandatory ones, and before the sections [3.1].
    if result:
        yield from _score_tags(result)
    if with_auction:
        yield from _auction(deal, dealer)
    if with_play and contract and ruling["tricks"]:
        yield from _play(ruling, contract["declarer"])


def _tag(name: str, value: object) -> str:
    return f'[{name} "{value}"]'


def _text(text: str) -> str:
    """One line that can neither end its tag nor be taken for ``#``, which copies another."""
    text = "".join(" " if unicodedata.category(c) in ("Cc", "Cs", "Zl", "Zp") else c for c in text)
    text = text.replace("\\", "\\\\").replace('"', '\\"')
    # A reader that knows no escapes would see the tag end here, and a comment begin.
    text = re.sub(r'"\](?=\s*\{)', '" ]', text)
    return f" {text}" if text == "#" or text.startswith("##") else text


def _deal(hands: Hands, first: Seat) -> str:
    def written(seat: Seat) -> str:
        cards = in_order(hands[seat])
        return ".".join("".join(card[1] for card in cards if card[0] == suit) for suit in SUITS)

    return f"{first}:" + " ".join(written(s) if s in hands else "-" for s in ROTATION[first])


def _score_tags(result: BridgeResult) -> Iterator[str]:
    """No tag gives points to one side and a share to the other, so such a score has none."""
    adjusted = result.get("adjusted")
    if not (adjusted and "artificial" in adjusted):
        yield _tag("Score", _score(result))
    elif adjusted["kind"] == "artificial":
        shares = (
            f"{side} {float(AWARDS[award].percent if isinstance(award, str) else award):g}"
            for side, award in adjusted["artificial"].items()
        )
        yield _tag("ScorePercentage", " ".join(shares))


def _score(result: BridgeResult) -> str:
    score = result["score"]
    return f"NS {score['NS']}" + (f" EW {score['EW']}" if score["NS"] + score["EW"] else "")


def _auction(deal: Export, dealer: Seat | None) -> Iterator[str]:
    events = deal.events
    last = max((n for n, event in enumerate(events) if isinstance(event, Call)), default=-1)
    calls = [event for event in events[: last + 1] if isinstance(event, Call)]
    corrected = any(not isinstance(event, Call | Play) for event in events[: last + 1])
    struck = any(each["code"].startswith(_NEVER_STANDS) for each in deal.ruling["findings"])
    if not calls or corrected or struck:
        return
    first = turn = dealer or calls[0].seat or "N"
    words, highest = [], -1
    for call in calls:
        while turn != (call.seat or turn):
            words.append("^S")
            turn = LEFT[turn]
        rank = BID_RANK.get(call.call)
        mark = "^I " if rank is not None and rank <= highest else ""
        highest = highest if rank is None else rank
        words.append("Pass" if call.call == PASS else mark + call.call)
        turn = LEFT[turn]
    if deal.ruling["phase"] == "auction":
        words.append("+")
    yield _tag("Auction", first)
    for start in range(0, len(words), len(SEATS)):
        yield " ".join(words[start : start + len(SEATS)])


def _play(ruling: BridgeRuling, declarer: Seat) -> Iterator[str]:
    first = LEFT[declarer]
    due: Seat | None = first
    revokes = {
        (each.get("trick"), each.get("card"))
        for each in ruling["findings"]
        if each["code"] == "revoke"
    }
    yield _tag("Play", first)
    rows: list[dict[Seat, str]] = []
    for number, trick in enumerate(ruling["tricks"], 1):
        leader = trick["leader"]
        cells = {
            seat: ("^R " if (number, card) in revokes else "") + card
            for seat, card in plays_of(trick)
        }
        if leader != due:
            cells[leader] = "^L " + cells[leader]
        rows.append(cells)
        due = trick["winner"]
    stops_early = due is None or len(rows) < TRICKS
    # In play that goes on, a `+` takes the place of the next card [3.6].
    if stops_early and not ruling["result"]:
        if due:
            rows.append({due: "+"})
        elif waiting := [seat for seat in ROTATION[leader] if seat not in cells]:
            cells[waiting[0]] = "+"
    for cells in rows:
        yield " ".join(cells.get(seat, "-") for seat in ROTATION[first])
    if stops_early and ruling["result"]:
        yield "*"
