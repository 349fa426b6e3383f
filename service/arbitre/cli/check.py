"""Audit PBN and LIN files, without a server."""

import os
import sys
from argparse import ArgumentParser, Namespace
from collections import Counter
from collections.abc import Callable, Iterator

from arbitre.bridge_files.answers import ImportedBoard
from arbitre.bridge_files.imports import MAX_BYTES, Import
from arbitre.bridge_files.record import Refused
from arbitre.bridge_files.warnings import FileWarning
from arbitre.core.phrases import Phrase, say
from arbitre.messages import LANGUAGES, render_json, translator
from arbitre.schemas.bridge.files import DealRouteReferee, written_out
from arbitre.schemas.games import shipped_rulebooks

CLEAN, FINDINGS, UNREADABLE = 0, 1, 2

_LONG_INPUT = 1000
_COLUMNS = ("line", "board", "contract", "tricks", "score", "remarks")

_Speak = Callable[[Phrase], str]


def declare(parser: ArgumentParser) -> None:
    parser.epilog = (
        "Exits with 1 on an irregularity, a contradiction, a damaged board or a file cut short, "
        "and with 2 when a file cannot be read."
    )
    parser.add_argument("files", nargs="+", metavar="FILE", help="a file, or - for standard input")
    form = parser.add_mutually_exclusive_group()
    form.add_argument(
        "--json", action="store_true", help="the import route's answer, one line a file"
    )
    form.add_argument("--brief", action="store_true", help="leave out the boards with no remark")
    parser.add_argument("--lang", choices=LANGUAGES, default=LANGUAGES[0], type=str.lower)


def run(arguments: Namespace) -> int:
    try:
        return max(_check(path, arguments) for path in arguments.files)
    except BrokenPipeError:
        # As with `| head`. Python would fail once more when it flushes on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return UNREADABLE


def _check(path: str, arguments: Namespace) -> int:
    language, as_json = arguments.lang, arguments.json
    speak, name = translator(language), _printable(path)
    counts: Counter[str] = Counter()
    try:
        with open(sys.stdin.fileno() if path == "-" else path, "rb", closefd=path != "-") as source:
            file = Import(source.read(MAX_BYTES + 1), DealRouteReferee(shipped_rulebooks()))
        boards = _counted(file, counts, name, speak)
        if as_json:
            report = {"boards": written_out(boards, language)}
        else:
            tables = (list(_rows(board, speak)) for board in boards)
            kept = (each for each in tables if not arguments.brief or each[-1][-1])
            rows = [row for each in kept for row in each]
    except (OSError, Refused) as error:
        reason = error.reason if isinstance(error, Refused) else _unopened(error)
        _write(f"{name}: {_printable(speak(reason))}", to_errors=True)
        if as_json:
            refusal = {"file": name, "error": {"code": "unreadable_file", "message": reason}}
            sys.stdout.buffer.write(render_json(refusal, language) + b"\n")
        return UNREADABLE
    if as_json:
        whole = {"file": name, **file.summary(), **report}
        sys.stdout.buffer.write(render_json(whole, language) + b"\n")
    else:
        rows += [_remark_row(each["line"], speak(each["message"])) for each in file.warnings]
        counts.update(map(_counted_as, file.warnings))
        _write(f"{name} ({file.format.upper()}, {file.encoding})")
        _write(_table([[speak(say(f"file.check.{column}")) for column in _COLUMNS], *rows]))
        _write(speak(_summary(counts)) + "\n")
    sys.stdout.flush()
    return FINDINGS if file.summary()["to_check"] else CLEAN


def _unopened(error: OSError) -> Phrase:
    """Why a file did not open. The system only speaks English, so usual causes are translated."""
    if isinstance(error, FileNotFoundError):
        return say("file.check.missing")
    if isinstance(error, IsADirectoryError):
        return say("file.check.folder")
    return say("file.check.unopened", cause=error.strerror)


def _counted(
    file: Import, counts: Counter[str], name: str, speak: _Speak
) -> Iterator[ImportedBoard]:
    """The file's boards, with progress on standard error when there are many."""
    end = "\r" if sys.stderr.isatty() else "\n"
    for board in file.boards():
        counts["boards"] += 1
        counts["errors"] += bool(board["error"])
        counts["findings"] += len(board["ruling"]["findings"]) if board["ruling"] else 0
        counts.update(map(_counted_as, board["warnings"]))
        if not counts["boards"] % _LONG_INPUT:
            done = say("file.check.boards", count=counts["boards"])
            progress = say(
                "file.check.progress", boards=done, percent=100 * board["line"] // file.lines
            )
            _write(f"{name}: {speak(progress)}", to_errors=True, end=end)
        yield board
    if counts["boards"] >= _LONG_INPUT and end == "\r":
        _write("\x1b[K", to_errors=True, end="")


def _counted_as(warning: FileWarning) -> str:
    return "unchecked" if warning["to_check"] and warning["kind"] == "reading" else warning["kind"]


def _rows(board: ImportedBoard, speak: _Speak) -> Iterator[list[str]]:
    """The board as it is ruled, then a row for each further remark, at the line it concerns."""
    ruling, recorded = board["ruling"], board["recorded"]
    contract, result = (ruling["contract"], ruling["result"]) if ruling else (None, None)
    figures = (result["declarer_tricks"], result["score"]["NS"]) if result else (None, None)
    cells = [
        str(board["line"]),
        " ".join(filter(None, (recorded.get("board"), recorded.get("room"))))[:20],
        f"{contract['code']} {contract['declarer']}" if contract else "pass" if result else "",
        *("" if figure is None else str(figure) for figure in figures),
    ]
    remarks = [
        f"{speak(each['message'])} [{', '.join(each['clauses'])}]"
        for each in (ruling["findings"] if ruling else ())
    ]
    yield [*cells, remarks[0] if remarks else ""]
    for remark in remarks[1:]:
        yield ["", "", "", "", "", remark]
    for warning in board["warnings"]:
        yield _remark_row(warning["line"], speak(warning["message"]))
    if error := board["error"]:
        yield _remark_row(error["line"], speak(error["message"]))


def _remark_row(line: int, remark: str) -> list[str]:
    return [str(line), "", "", "", "", remark]


def _table(rows: list[list[str]]) -> str:
    widths = [max(len(row[column]) for row in rows) for column in range(len(_COLUMNS) - 1)]
    layout = "  ".join(f"{{:{side}{width}}}" for side, width in zip("><<>>", widths, strict=True))
    return "\n".join(_printable(f"{layout.format(*row)}  {row[-1]}").rstrip() for row in rows)


def _summary(counts: Counter[str]) -> Phrase:
    summary = say(
        "file.check.summary",
        boards=say("file.check.boards", count=counts["boards"]),
        findings=counts["findings"],
        contradictions=counts["contradiction"],
        errors=counts["errors"],
        notes=counts["reading"],
    )
    if counts["unchecked"]:
        return say("file.check.unchecked", summary=summary, count=counts["unchecked"])
    return summary


def _printable(text: str) -> str:
    """The text without control characters, with which a file could drive the terminal."""
    return text if text.isprintable() else "".join(c if c.isprintable() else " " for c in text)


def _write(text: str, *, to_errors: bool = False, end: str = "\n") -> None:
    stream = sys.stderr if to_errors else sys.stdout
    encoding = stream.encoding or "utf-8"
    print(text.encode(encoding, "replace").decode(encoding), file=stream, end=end, flush=True)
