"""A game as a spreadsheet: a row for each deal, fault and award, with running totals."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Generic, NamedTuple

from flask import Response

from arbitre.api.requests import language
from arbitre.api.spreadsheet import SEPARATORS, csv_file
from arbitre.core.phrases import Phrase, say
from arbitre.core.results import BySide, ResultT
from arbitre.core.seats import SIDES, Side
from arbitre.core.sheet.lines import DealLine, SheetState, names_in
from arbitre.core.sheet.scorer import added
from arbitre.messages import in_vocabulary, named_translator
from arbitre.pacing import paced

Cell = str | int | None

_NOTHING: BySide = {"NS": 0, "EW": 0}
_COLUMNS = ("deal", "kind", "board", "dealer", "declarer", "contract", "details")


class _Row(NamedTuple):
    seq: int
    kind: str
    details: Sequence[Phrase]
    points: Mapping[Side, int] = _NOTHING
    note: str | None = None
    deal: int | None = None
    counted: bool = True
    markings: Sequence[Cell] = (None, None, None, None)


def sheet_csv(state: SheetState[ResultT], vocabulary: str) -> Response:
    chosen = language()
    rows = _Table(state, in_vocabulary(chosen, vocabulary)).rows()
    response = Response(csv_file(paced(rows), SEPARATORS[chosen]), mimetype="text/csv")
    response.headers["Content-Disposition"] = f'attachment; filename="{state["game"]}.csv"'
    response.headers["Content-Language"] = chosen
    response.headers["Vary"] = "Accept, Accept-Language"
    return response


class _Table(Generic[ResultT]):
    def __init__(self, state: SheetState[ResultT], language: str) -> None:
        self._state = state
        assumed = (each for deal in state["deals"][:1] for each in deal["assumptions"])
        self._dealer_known = all(each["code"] != "dealer" for each in assumed)
        self._sentence = named_translator(language, names_in(state))

    def _word(self, key: str, **values: str) -> str:
        return self._sentence(say(f"sheet.csv.{key}", **values))

    def rows(self) -> Iterator[Sequence[Cell]]:
        yield (
            *map(self._word, _COLUMNS),
            *(self._word("side", side=side) for side in SIDES),
            *(self._word("total", side=side) for side in SIDES),
            self._word("note"),
        )
        totals = _NOTHING
        for row in sorted(self._entries(), key=lambda row: row.seq):
            details = [*row.details] if row.counted else [*row.details, say("sheet.csv.uncounted")]
            points = row.points if row.counted else _NOTHING
            if row.kind == "end":  # Held points that go back at the end are on no other line.
                points = {side: self._state["totals"][side] - totals[side] for side in SIDES}
            totals = added(totals, points)
            yield (
                *(row.deal, self._word(f"row.{row.kind}"), *row.markings),
                " ".join(map(self._sentence, details)),
                *(points["NS"], points["EW"], totals["NS"], totals["EW"], row.note),
            )

    def _entries(self) -> Iterator[_Row]:
        state = self._state
        yield from map(self._deal, state["deals"])
        for fault in state["faults"]:
            yield _Row(
                fault["seq"], "fault", [fault["message"]], fault["points"], deal=fault["deal"]
            )
        for award in state["awards"]:
            points = _NOTHING | {award["side"]: award["points"]}
            details, note = [award["message"]], award["note"]
            yield _Row(award["seq"], "award", details, points, note, counted=award["counted"])
        if forfeit := state["forfeit"]:
            yield _Row(forfeit["seq"], "forfeit", [forfeit["message"]], note=forfeit["note"])
        end = state["seq"] + 1
        for bonus in state["rubber"]["closing"] if "rubber" in state else ():
            yield _Row(
                end, "award", [bonus["message"]], _NOTHING | {bonus["side"]: bonus["points"]}
            )
        if state["finished"]:
            winner = state["winner"]
            verdict = say("sheet.csv.won", side=winner) if winner else say("sheet.csv.no_winner")
            assumed = state.get("assumptions", ())
            remarks = [each["message"] for each in assumed if each["code"] == "held_returned"]
            remarks += (each["message"] for each in state["warnings"])
            yield _Row(end, "end", [verdict, *remarks])

    def _deal(self, deal: DealLine[ResultT]) -> _Row:
        self._dealer_known |= "dealer" in deal.get("entry", {})
        dealer = self._word("seat", seat=deal["dealer"]) if self._dealer_known else None
        declarer = code = None
        if contract := deal["contract"]:
            by, code = contract["declarer"], contract["code"]
            declarer = self._word("side", side=by) if by in SIDES else self._word("seat", seat=by)
            code = self._sentence(say("sheet.contract", call=code))
        details = [each["message"] for each in deal["result"]["items"]]
        if not (contract or details):
            details = [say("sheet.csv.not_played")]
        details += [each["message"] for each in deal.get("warnings", ())]
        notes = (
            deal.get("entry", {}).get("note"),
            deal["adjusted"]["note"] if "adjusted" in deal else None,
        )
        return _Row(
            deal["seq"],
            "deal",
            details,
            deal["score"],
            " / ".join(filter(None, notes)),
            deal["number"],
            deal["counted"],
            (deal.get("board"), dealer, declarer, code),
        )
