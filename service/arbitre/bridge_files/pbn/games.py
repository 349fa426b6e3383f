"""PBN text cut into games, each a set of tags with their sections. Comments are dropped here."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from arbitre.bridge_files.long_text import BLOCK, LongText
from arbitre.bridge_files.record import DamagedBoard, FileContext
from arbitre.bridge_files.values import CALLS, CARDS, unreadable
from arbitre.bridge_files.warnings import Warnings
from arbitre.core.phrases import quoted, say

# A fault in one of these changes the ruling. Names are read in any case.
DECISIVE = frozenset(
    ("dealer", "vulnerable", "deal", "declarer", "contract", "result", "auction", "play")
)
_SECTIONS = frozenset(("auction", "play", "scoretable"))
_OUTCOME = DECISIVE | _SECTIONS | {"note", "score"}
_OPENING = frozenset(("event", "site", "date", "board"))
_KNOWN = _OUTCOME | _OPENING | {"west", "north", "east", "south"}

_TOKEN = re.compile(
    r"""[ \t]*+(?:
        (?P<lines>(?:\[\w++[ ]"[^"\\\n]*+"\]\n(?=\[)){1,50}+)
      | (?P<tag>\[\s*+(?P<name>\w++)\s*+"(?P<value>(?:[^"\\\n]++|\\.)*+)"\s*+\])
      | (?P<blank>\n(?:[ \t]*+\n)++)
      | (?P<skip>\n|\Z)
      | (?P<remark>;|(?<![^\n])%)
      | (?P<brace>\{)
      | (?P<broken>\[)
      | (?P<data>(?:
            [^\[{;"\n\\]++ | \\["\\]? | "(?:[^"\\\n]++|\\.)*+" | " | \n(?=[ \t]*+[^\s%\[])
        ){1,2000}+)
    )""",
    re.VERBOSE,
)
_PLAIN_TAG = re.compile(r'\[(\w++) "([^"]*+)')
_FOLLOWED = ("auction", "play", "note")
_LOOSE_TAG = re.compile(
    r"""\[[ \t]*+(\w++)[ \t]*+(?:["“”„«'](.{0,2000}?)["“”»'][ \t]*+\]|([^"“”\]\n]*+)\])"""
)
_TAG_NAME = re.compile(r"\[[ \t]*+(\w*+)")
_NOT_BLANK = re.compile(r"\S")
_TITLE = re.compile(r"""\[[ \t]*+(?!(?i:vulnerable))(?:[^\W\d]++[ \t]++){2}\w[^\["“”„«\n]*+(?!.)""")
_ESCAPE = re.compile(r'\\(["\\])')
_TAG_LINE = re.compile(r'\n[ \t]*+\[\w++ ?"')
_NEXT_GAME = re.compile(r'\n[ \t]*+\n(?=[ \t]*+\[\w++ ?"|%)|\n(?=\[(?i:event|board) ?")')
_ADJACENT_LINES = re.compile(r"\S[ \t]*+\n[ \t]*+\S")
_FIRST_WORD = re.compile(r"\S{1,8}")
_SAMPLE = 100_000
_MAX_PIECES = 50_000


@dataclass(slots=True)
class Tag:
    value: str
    line: int
    # The text under the tag, in the pieces that comments cut it into, each with its line.
    section: list[tuple[int, str]] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


@dataclass(slots=True)
class PbnGame:
    line: int = 0
    tags: dict[str, Tag] = field(default_factory=dict)
    warnings: Warnings = field(default_factory=Warnings)
    error: DamagedBoard | None = None
    pieces: int = 0
    # The tag that the file ends with or under, unless a blank line closes the game.
    open_tag: str = ""


def unescaped(text: str) -> str:
    return _ESCAPE.sub(r"\1", text) if "\\" in text else text


def games(text: LongText, context: FileContext) -> Iterator[PbnGame]:
    """Every game that has a tag. One that a stray blank line has cut in two is made whole."""
    held: PbnGame | None = None
    for game in _Scanner(text, context).paragraphs():
        if held and _continues(held, game):
            context.warnings.add(game.line, "game_boundary", "joined")
            held.tags |= game.tags
            held.warnings += game.warnings
            held.error, held.open_tag = held.error or game.error, game.open_tag
            continue
        if held:
            yield held
        held = game
    if held:
        yield held


def _continues(game: PbnGame, rest: PbnGame) -> bool:
    before, after = game.tags.keys(), rest.tags.keys()
    if "event" in after or "board" in after or not after.isdisjoint(before):
        return False
    if "deal" in before:
        return not after.isdisjoint(_OUTCOME if "board" in before else _SECTIONS)
    return "deal" in after and "board" in before and "contract" not in before


class _Scanner:
    def __init__(self, text: LongText, context: FileContext) -> None:
        self._text = text
        self._context = context
        self._line = 1
        self._game = PbnGame()
        self._ended: PbnGame | None = None
        self._blank_seen = False
        self._last_tag = ""
        self._noted: Tag | None = None
        self._close = -1
        self._stray_until = -1
        # The stretch of the text that patterns look at, so that no step is long.
        self._window, self._start, self._stop = "", 0, 0
        # In a double-spaced file, one blank line means nothing.
        self._double_spaced = not _ADJACENT_LINES.search(text.between(0, _SAMPLE))

    def paragraphs(self) -> Iterator[PbnGame]:
        text, at, pause = self._text, 0, self._context.pause
        while at < text.length:
            if self._stop - at < BLOCK and self._stop < text.length:
                self._move_window(at)
            start = self._start
            token = _TOKEN.match(self._window, at - start)
            assert token
            kind, end = token.lastgroup, start + token.end()
            if kind == "lines":
                yield from self._tag_lines(token["lines"])
                at = end
            elif kind == "tag":
                self._tag(token["name"], unescaped(token["value"]))
            elif kind == "data":
                self._data(token["data"])
            elif kind == "blank":
                self._blank_seen = not self._double_spaced or token[0].count("\n") > 2
            elif kind == "remark":
                end = text.find("\n", end, text.length)
            elif kind == "brace":
                end = self._comment(end)
            elif kind == "broken":
                end = self._broken_tag(end - 1)
            self._line += self._window.count("\n", at - start, end - start)
            if end > self._stop:
                self._line += text.count("\n", self._stop, end)
            at = end
            if self._ended:
                yield self._ended
                self._ended = None
            pause()
        if self._game.tags:
            self._game.open_tag = "" if self._blank_seen else self._last_tag
            yield self._game

    def _move_window(self, at: int) -> None:
        """It starts a character early, which shows whether a ``%`` begins its line."""
        self._start = max(0, at - 1)
        self._stop = self._text.find("\n", at + BLOCK * 5 // 4, at + 2 * BLOCK)
        self._window = self._text.between(self._start, self._stop)

    def _tag_lines(self, text: str) -> Iterator[PbnGame]:
        """Most tags are plain, one to a line, and new to their game."""
        for spelled, value in _PLAIN_TAG.findall(text):
            name, game = spelled.lower(), self._game
            if self._blank_seen or not game.tags or name in game.tags or name in _FOLLOWED:
                self._tag(spelled, value)
                if self._ended:
                    yield self._ended
                    self._ended = None
            elif self._has_room(game):
                game.tags[name] = Tag(value, self._line)
            self._line += 1
        self._last_tag = ""

    def _tag(self, spelled: str, value: str) -> None:
        name, game = spelled.lower(), self._game
        if game.tags and (self._blank_seen or (name in game.tags and self._runs_on(name))):
            if name != "note":
                self._ended, self._game, self._noted = game, PbnGame(), None
            game = self._game
        self._blank_seen, self._last_tag = False, name
        game.line = game.line or self._line
        if not self._has_room(game):
            return
        if name == "note" and self._noted:
            self._noted.notes.append(value)
        elif name not in game.tags or not game.tags[name].value.strip(" ?"):
            game.tags[name] = Tag(value, self._line)
            if name in ("auction", "play"):
                self._noted = game.tags[name]
        elif game.tags[name].section or value.strip(" ?") not in (
            "",
            game.tags[name].value.strip(),
        ):
            self._last_tag = ""
            if name in DECISIVE:
                self._mark_damaged(
                    DamagedBoard(self._line, say("file.unreadable.tag_twice", tag=spelled))
                )
            elif name != "note":
                game.warnings.add(self._line, "ignored_value", "tag_twice", tag=quoted(spelled))

    def _runs_on(self, name: str) -> bool:
        """Whether this repeated tag starts a game that no blank line has announced."""
        tags = self._game.tags
        opens = (name in _OPENING or name == next(iter(tags))) and not DECISIVE.isdisjoint(tags)
        if opens and not self._double_spaced:
            self._context.warnings.add(self._line, "game_boundary", "split")
        return opens

    def _has_room(self, game: PbnGame) -> bool:
        game.pieces += 1
        if game.pieces == _MAX_PIECES:
            self._mark_damaged(DamagedBoard(self._line, say("file.unreadable.too_long")))
        return game.pieces < _MAX_PIECES

    def _mark_damaged(self, error: DamagedBoard) -> None:
        self._game.error = self._game.error or error.detached()

    def _data(self, text: str) -> None:
        name = self._last_tag
        tag = self._game.tags.get(name)
        has_section = name in ("auction", "play") or (name.endswith("table") and name != "table")
        if tag and has_section and (not self._blank_seen or _carries_on(name, text)):
            self._blank_seen = False
            if self._has_room(self._game):
                tag.section.append((self._line, text))
        else:
            self._stray(text)

    def _stray(self, text: str) -> None:
        if self._line > self._stray_until and text.strip():
            self._warnings().add(self._line, "stray_text", text=quoted(text.partition("\n")[0]))
        self._stray_until = self._line + text.count("\n") + 1

    def _warnings(self) -> Warnings:
        inside = self._game.tags and not self._blank_seen
        return self._game.warnings if inside else self._context.warnings

    def _comment(self, start: int) -> int:
        """Where it ends. One that is never closed stops short of the next game."""
        text = self._text
        if self._close < start:
            self._close = text.find("}", start, text.length)
        end = self._close
        unclosed = end == text.length or text.find("{", start, end) < end
        if unclosed and (game := text.search(_NEXT_GAME, start, end)) is not None:
            self._warnings().add(self._line, "unclosed_comment", "cut")
            return game
        if end == text.length:
            self._warnings().add(self._line, "unclosed_comment", "cut")
            self._warnings().add(self._line, "cut_short", "comment")
        elif text.search(_TAG_LINE, start, end) is not None:
            last = self._line + text.count("\n", start, end)
            self._warnings().add(self._line, "unclosed_comment", "hides", last=last)
        return end + 1

    def _broken_tag(self, start: int) -> int:
        window, at = self._window, start - self._start
        # Above the first game, "[Deal of the day]" is no tag that has lost its quotes.
        if not self._game.tags and (title := _TITLE.match(window, at)):
            self._stray(title[0])
            return self._start + title.end()
        loose = _LOOSE_TAG.match(window, at)
        if loose and (loose[2] is not None or loose[1].lower() in _KNOWN):
            self._tag(loose[1], loose[2] or loose[3] or "")
            self._game.warnings.add(self._line, "repaired_value", "quotes", tag=quoted(loose[1]))
            return self._start + loose.end()
        text = self._text
        end = text.find("\n", start, text.length)
        rest = window[at : end - self._start]
        opening = _TAG_NAME.match(rest)
        assert opening
        name = opening[1].lower()
        if name in _KNOWN:
            self._tag(name, "")
        if name in DECISIVE:
            self._mark_damaged(DamagedBoard(self._line, unreadable("tag", rest)))
        last = text.search(_NOT_BLANK, end, text.length) is None
        if last and not rest.rstrip().endswith("]"):
            self._warnings().add(self._line, "cut_short", "tag", text=quoted(rest))
        elif name not in DECISIVE:
            self._stray(rest)
        return end


def _carries_on(name: str, text: str) -> bool:
    """Whether text that follows a blank line still belongs to the section above it."""
    first = _FIRST_WORD.search(text)
    word = first[0].upper().rstrip("!?") if first else ""
    if name == "auction":
        return word in CALLS or word in ("AP", "-", "*", "+", "^I", "^S")
    if name == "play":
        return word in CARDS or word in ("-", "*", "+", "^R", "^L")
    return word.lstrip('-"')[:1].isdigit() or word in ("-", *"NESW")
