"""What an import says of a file that it could read only in part, or that contradicts itself."""

from collections.abc import Hashable
from typing import Literal, NotRequired, TypedDict, get_args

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
    "cut_short",
    "end_position",
    "game_boundary",
    "ignored_value",
    "inherited",
    "irregular_auction",
    "more_warnings",
    "no_result",
    "play_gap",
    "play_order",
    "play_unfinished",
    "repaired_value",
    "stray_text",
    "transfer_assumed",
    "unclosed_comment",
]

WarningCode = Literal[ContradictionCode, ReadingCode]

_CONTRADICTIONS = frozenset(get_args(ContradictionCode))
# A contradiction needs a person's eye. So do these codes and cases, which leave much unchecked.
_TO_CHECK = _CONTRADICTIONS | {
    "auction_unfinished.dropped",
    "cut_short",
    "ignored_value.play",
    "ignored_value.row",
    "irregular_auction",
    "no_result",
    "play_gap.doubt",
    "play_gap.lost",
    "play_gap.missing",
    "play_gap.possible",
    "play_gap.restored",
    "play_gap.row",
    "play_gap.tricks",
    "play_unfinished",
}


class RowLabels(TypedDict, total=False):
    """What tells a row of a ScoreTable from the others, as the file spells it."""

    table: str
    round: str
    ns: str
    ew: str


class FileWarning(TypedDict):
    code: WarningCode
    kind: Literal["contradiction", "reading"]
    to_check: bool
    line: int
    message: Phrase
    row: NotRequired[RowLabels]


def _warning(
    line: int, code: WarningCode, key: str, to_check: bool, values: dict[str, Hashable]
) -> FileWarning:
    return {
        "code": code,
        "kind": "contradiction" if code in _CONTRADICTIONS else "reading",
        "to_check": to_check,
        "line": line,
        "message": say(f"file.warning.{key}", **values),
    }


class Warnings(list[FileWarning]):
    def add(self, line: int, code: WarningCode, case: str = "", /, **values: Hashable) -> None:
        """``case`` picks the sentence, for a code that has several."""
        key = f"{code}.{case}" if case else code
        to_check = code in _TO_CHECK or key in _TO_CHECK
        self.keep(_warning(line, code, key, to_check, values))

    def keep(self, warning: FileWarning) -> None:
        if len(self) < MAX_WARNINGS or warning["code"] == "cut_short":
            self.append(warning)
        elif self[-1]["code"] == "more_warnings":
            self[-1]["to_check"] |= warning["to_check"]
        else:
            code: WarningCode = "more_warnings"
            self.append(_warning(warning["line"], code, code, warning["to_check"], {}))

    @property
    def to_check(self) -> bool:
        return any(warning["to_check"] for warning in self)
