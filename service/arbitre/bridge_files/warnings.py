"""What an import says of a file that it could read only in part, or that contradicts itself."""

from collections.abc import Hashable
from typing import Literal, TypedDict, get_args

from arbitre.core.phrases import Phrase, say

MAX_WARNINGS = 50

# Two facts of the record disagree.
ContradictionCode = Literal[
    "contract_mismatch",
    "result_mismatch",
    "score_mismatch",
    "dealer_mismatch",
    "mark_mismatch",
]

# The text had to be repaired, or read in one way of several.
ReadingCode = Literal[
    "auction_unfinished",
    "end_position",
    "game_boundary",
    "ignored_value",
    "inherited",
    "more_warnings",
    "play_gap",
    "play_order",
    "repaired_value",
    "stray_text",
    "transfer_assumed",
    "unclosed_comment",
]

WarningCode = Literal[ContradictionCode, ReadingCode]

_CONTRADICTIONS = frozenset(get_args(ContradictionCode))


class FileWarning(TypedDict):
    code: WarningCode
    kind: Literal["contradiction", "reading"]
    line: int
    message: Phrase


class Warnings(list[FileWarning]):
    def add(self, line: int, code: WarningCode, case: str = "", /, **values: Hashable) -> None:
        """``case`` picks the sentence, for a code that has several."""
        if len(self) > MAX_WARNINGS:
            return
        if len(self) == MAX_WARNINGS:
            code, case, values = "more_warnings", "", {}
        key = f"{code}.{case}" if case else code
        self.append(
            {
                "code": code,
                "kind": "contradiction" if code in _CONTRADICTIONS else "reading",
                "line": line,
                "message": say(f"file.warning.{key}", **values),
            }
        )
