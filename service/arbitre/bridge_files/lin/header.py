"""The header of a LIN tournament or match."""

from dataclasses import dataclass, field

from arbitre.bridge_files.lin.pairs import LinPair
from arbitre.bridge_files.record import (
    MAX_LABEL_LENGTH,
    BoardRecord,
    LabelName,
    Labels,
)
from arbitre.bridge_files.values import (
    number_of,
)

_MAX_LIST_LENGTH = 500_000


@dataclass(slots=True)
class LinHeader:
    """What a tournament or a match says once for all its boards."""

    labels: Labels = field(default_factory=Labels)
    first: int | None = None
    names: list[str] = field(default_factory=list)
    results: list[str] = field(default_factory=list)
    results_line: int = 0
    numbers: list[str] = field(default_factory=list)
    # By their place in the list of results.
    records: dict[int, BoardRecord] = field(default_factory=dict)

    def read(self, pair: LinPair) -> None:
        items = pair.value[:_MAX_LIST_LENGTH].split(",")
        if pair.key == "rs":
            self.results, self.results_line = items, pair.line
        elif pair.key == "bn":
            self.numbers = items
        elif pair.key == "pn":
            self.names = items[:8]
        else:
            # A title may hold commas, so the other fields are counted from the end.
            items = [",".join(items[:-8]), *items[-8:]] if len(items) > 9 else items + [""] * 9
            title, _, scoring, first, _, home, _, away = (each.strip() for each in items[:8])
            scoring = {"I": "IMP", "B": "BAM"}.get(scoring.upper(), "")
            labels: dict[LabelName, str] = {
                "event": title,
                "scoring": scoring,
                "home": home,
                "away": away,
            }
            self.labels = {}
            for name, text in labels.items():
                if text:
                    self.labels[name] = text[:MAX_LABEL_LENGTH]
            self.first = number_of(first)
