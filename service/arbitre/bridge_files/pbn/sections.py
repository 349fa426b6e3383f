"""The auction [3.5] and play [3.6] sections."""

import re
from collections.abc import Iterator

from arbitre.bridge_files.pbn.games import Tag
from arbitre.bridge_files.pbn.short_rows import fill_short_rows
from arbitre.bridge_files.record import UNKNOWN, BoardRecord, DamagedBoard, RecordedCall, on_line
from arbitre.bridge_files.values import CALLS, call_of, card_of, closing_passes
from arbitre.core.phrases import say
from arbitre.core.seats import LEFT, Seat
from arbitre.notation.seats import read_seat

_MAX_LENGTH = 20_000
_MAX_NOTE_LENGTH = 2000
_MAX_CELLS = 200
_CELL = r"(?:[SHDC][AKQJT2-9]|-)"
_PLAIN_ROWS = re.compile(rf"(?: *+{_CELL} ++{_CELL} ++{_CELL} ++{_CELL} *+(?:\n|\Z))++")
_ALL_PASS = re.compile(r"\bALL ?PASS\b")
# An annotation may touch its call or card, and some programs star an alerted call.
_WORD = re.compile(r"=\w*+=|\$\w*+|[!?]++|\^[A-Za-z]|[^\s=$!?^*,]++\*?|[^\s,]")


def _acts(tag: Tag, references: list[tuple[int, str]]) -> Iterator[tuple[str, int, str]]:
    """Each word with its line and marks. ``references`` gets each note, and the word it follows."""
    if sum(len(text) for _, text in tag.section) > _MAX_LENGTH:
        raise DamagedBoard(tag.line, say("file.unreadable.too_long"))
    marks, count = "", 0
    for first, text in tag.section:
        for line, row in enumerate(text.upper().split("\n"), first):
            row = _ALL_PASS.sub("AP", row) if "ALL" in row else row
            plain = row.replace(" ", "").isalnum()
            for word in row.split() if plain else _WORD.findall(row):
                if plain or word[0] not in "=$!?^" or word == "^S":
                    yield word, line, marks
                    marks, count = "", count + 1
                elif word in ("^I", "^R", "^L"):
                    marks += word[1]
                elif word[0] == "=" and len(word) > 1:
                    references.append((count - 1, word.strip("=")))
                elif word[0] in "=^":
                    yield word, line, marks


def _explained(tag: Tag, references: list[tuple[int, str]]) -> Iterator[tuple[int, str]]:
    if not references:
        return
    notes = dict(note.partition(":")[::2] for note in tag.notes)
    texts = {number.strip(): text.strip()[:_MAX_NOTE_LENGTH] for number, text in notes.items()}
    yield from ((word, texts[number]) for word, number in references if texts.get(number))


def read_auction(record: BoardRecord, tag: Tag, presumed_dealer: Seat | None) -> None:
    references: list[tuple[int, str]] = []
    words = list(_acts(tag, references))
    record.lines["calls"] = tag.line
    if all(word in ("*", "+", UNKNOWN) for word, _, _ in words):
        return
    if presumed_dealer and tag.value.strip() in ("", "?"):
        seat = presumed_dealer
    else:
        seat = on_line(tag.line, read_seat, tag.value)
    calls, opener, places = record.calls, None, {}
    for place, (word, line, marks) in enumerate(words):
        if word in CALLS and not record.auction_end:
            opener, places[place] = opener or seat, len(calls)
            calls.append((seat, RecordedCall(CALLS[word], line, marks)))
            seat = LEFT[seat]
        elif word in ("*", "+"):
            record.auction_end = record.auction_end or word
        elif not word.strip(UNKNOWN):
            seat = LEFT[seat]
            record.auction_end = record.auction_end or (UNKNOWN if opener else "")
        elif record.auction_end:
            raise DamagedBoard(line, say("file.unreadable.after_end", mark=record.auction_end))
        else:
            opener, places[place] = opener or seat, len(calls)
            if word == "^S":
                seat = LEFT[seat]
                continue
            if word == "AP":
                made = closing_passes([call.text for _, call in calls[-4:]])
            else:
                made = [on_line(line, call_of, word.removesuffix("*"))]
            for call in made:
                calls.append((seat, RecordedCall(call, line, marks, word.endswith("*"))))
                seat = LEFT[seat]
    if opener and record.dealer not in (None, opener):
        record.warnings.add(tag.line, "dealer_mismatch", dealer=record.dealer, seat=opener)
    record.dealer = opener or record.dealer
    for place, text in _explained(tag, references):
        if (index := places.get(place, len(calls))) < len(calls):
            record.notes.append({"call": calls[index][1].text, "index": index, "text": text})


def read_play(record: BoardRecord, tag: Tag) -> None:
    """The cells row by row. Their order of play waits for the contract."""
    cells = record.cards
    record.lines["cards"] = tag.line
    plain = _read_plain_play(record, tag)
    if not plain:
        _read_annotated_play(record, tag)
    _drop_last_dashes(cells)
    if len(cells) > _MAX_CELLS:
        raise DamagedBoard(tag.line, say("file.unreadable.too_long"))
    if cells:
        record.first_column = on_line(tag.line, read_seat, tag.value)
        if not plain:
            fill_short_rows(record, record.first_column)
            _drop_last_dashes(cells)


def _drop_last_dashes(cells: list[str]) -> None:
    while cells and cells[-1] == UNKNOWN:
        cells.pop()


def _read_plain_play(record: BoardRecord, tag: Tag) -> bool:
    """A short cut for the usual section: cards and dashes, four to a line, and perhaps a star."""
    if len(tag.section) != 1 or len(tag.section[0][1]) > _MAX_LENGTH:
        return False
    first, text = tag.section[0]
    rows = text.rstrip().removesuffix("*").rstrip()
    if not _PLAIN_ROWS.fullmatch(rows):
        return False
    record.cards += rows.split()
    record.card_lines += [first + at // 4 for at in range(len(record.cards))]
    record.play_end = "*" if "*" in text else ""
    return True


def _read_annotated_play(record: BoardRecord, tag: Tag) -> None:
    references: list[tuple[int, str]] = []
    cells = record.cards
    for word, line, marks in _acts(tag, references):
        if word in ("*", "+") or not word.strip(UNKNOWN):
            card = UNKNOWN
        else:
            card = on_line(line, card_of, word.removesuffix("*"))
            # A star in a seat's column only says that this seat played no more.
            if record.play_end == "*" and line != record.card_lines[-1]:
                raise DamagedBoard(line, say("file.unreadable.after_end", mark="*"))
            if marks:
                record.marks[len(cells)] = marks
        if word[-1] in "*+":
            record.play_end = word[-1]
        record.add_cards([card], line)
    for place, text in _explained(tag, references):
        if place >= 0 and cells[place] != UNKNOWN:
            record.notes.append({"card": cells[place], "text": text})
