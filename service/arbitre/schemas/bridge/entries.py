"""Reading a traveller's entries: table results, and the director's scores in their place."""

import re
import unicodedata
from fractions import Fraction
from typing import Any

from arbitre.bridge.board import marked_vulnerability
from arbitre.bridge.comparing.entries import (
    AWARD_IMPS,
    AWARDS,
    CERTAIN,
    Award,
    Entry,
    Outcomes,
    Score,
    certain,
)
from arbitre.bridge.comparing.limits import HIGHEST_SCORE, MAX_NAME_LENGTH, MAX_OUTCOMES
from arbitre.bridge.contract import Contract
from arbitre.bridge.scoring import duplicate
from arbitre.core.calls import PASS
from arbitre.core.phrases import quoted, say
from arbitre.core.reports import Report
from arbitre.core.seats import SIDES, Side
from arbitre.notation.seats import read_seat, read_side, read_vulnerable
from arbitre.notation.text import Unreadable, squeezed
from arbitre.schemas.bridge.game import read_board, read_tricks
from arbitre.schemas.fields import Field, Reader, keyed, listed, record, switch, text, whole_number
from arbitre.schemas.game_schema import Shape
from arbitre.schemas.notation_parsers import NotationParsers
from arbitre.schemas.problems import impossible, invalid

Fields = dict[str, Any]


_AWARD_WORDS = {
    word + sign: AWARDS["A" + sign[:1].replace("P", "+").replace("M", "-")]
    for word in ("A", "AV", "AVE", "AVG", "AVERAGE", "M", "MOY", "MOYENNE")
    for sign in ("", "+", "-", "PLUS", "MINUS", "MOINS")
} | {"A=": AWARDS["A"]}
_DASHES = str.maketrans("−–", "--")
_PERCENTAGE = re.compile(r"([0-9]{1,3}(?:[.,][0-9]+)?)%?")
_KINDS = ("score_ns", "contract", "artificial", "weighted", "split", "bye")

_read_text = text(MAX_NAME_LENGTH)
_read_points = whole_number(-HIGHEST_SCORE, HIGHEST_SCORE)


def _read_name(value: Any) -> str | None:
    if type(value) is int:
        value = str(value)
    if isinstance(value, str):
        value = " ".join(unicodedata.normalize("NFC", value).split())
    return None if value == "" else _read_text(value)


def _read_score(value: Any) -> int:
    if isinstance(value, str):
        value = value.translate(_DASHES).strip().removeprefix("+")
    if (score := _read_points(value)) % 10:
        raise Unreadable(say("comparing.not_a_score", score=score))
    return score


def _percentage(value: Any) -> Fraction | None:
    spelled = f"{value:.9f}" if type(value) in (int, float) else squeezed(value)
    match = _PERCENTAGE.fullmatch(spelled)
    number = round(Fraction(match[1].replace(",", ".")), 9) if match else None
    return number if number is not None and number <= 100 else None


def _read_weight(value: Any) -> Fraction:
    if not (weight := _percentage(value)):
        raise Unreadable(say("comparing.not_a_weight", text=quoted(value)))
    return weight


def _read_award(value: Any) -> Award:
    if award := _AWARD_WORDS.get(squeezed(value).translate(_DASHES)):
        return award
    percent = _percentage(value)
    # 0.6 is far more likely to mean 60% than what it says.
    if percent is None or 0 < percent < 1:
        raise Unreadable(say("comparing.not_an_award", text=quoted(value)))
    return Award(percent)


def markings_shape() -> Shape:
    return {"board": Field(read_board), "vulnerable": Field(read_vulnerable)}


def entry_reader(parsers: NotationParsers) -> Reader[Fields]:
    def result(**more: Field) -> Shape:
        return {
            "score_ns": Field(_read_score),
            "contract": Field(parsers.contract),
            "declarer": Field(read_seat),
            "declarer_tricks": Field(read_tricks),
            **more,
        }

    weighted = listed(record(result(weight=Field(_read_weight, required=True))), MAX_OUTCOMES)
    one_side = record(result(weighted=Field(weighted), artificial=Field(_read_award)))
    return record(
        result(
            ns=Field(_read_name),
            ew=Field(_read_name),
            artificial=Field(keyed(read_side, _read_award)),
            weighted=Field(weighted),
            split=Field(keyed(read_side, one_side)),
            bye=Field(lambda value: switch(value) or None),
            **markings_shape(),
        )
    )


class EntryScorer:
    """Turns the fields of one request's entries into scores, and keeps what that assumed."""

    def __init__(self, *, at_imps: bool) -> None:
        self._at_imps = at_imps
        self.assumptions: list[Report] = []

    def entry(self, fields: Fields, board: Fields, at: str) -> Entry:
        names: dict[Side, str] = {s: fields[s.lower()] for s in SIDES if s.lower() in fields}
        marks = {name: fields.get(name, board.get(name)) for name in ("vulnerable", "board")}
        kind = _kind(fields, at)
        if kind == "bye":
            return Entry(names, {})
        if kind not in ("artificial", "split"):
            return Entry(names, dict.fromkeys(SIDES, self._score(fields, marks, at)))
        scores: dict[Side, Score] = {}
        for side in SIDES:
            place = f"{at}/{kind}/{side}"
            if (given := fields[kind].get(side)) is None:
                raise invalid(place, say("invalid.required"))
            split = kind == "split"
            scores[side] = self._score(given, marks, place) if split else self._award(given, place)
        return Entry(names, scores)

    def _score(self, fields: Fields, marks: Fields, at: str) -> Score:
        kind = _kind(fields, at)
        if kind == "artificial":
            return self._award(fields[kind], f"{at}/artificial")
        if kind == "weighted":
            return self._weighted(fields[kind], marks, f"{at}/weighted")
        return certain(self._result(fields, marks, at))

    def _award(self, award: Award, at: str) -> Award:
        if self._at_imps and award.percent not in AWARD_IMPS:
            raise invalid(at, say("comparing.percent_at_imps"))
        return award

    def _weighted(self, outcomes: list[Fields], marks: Fields, at: str) -> Outcomes:
        total = sum(each["weight"] for each in outcomes)
        # Thirds, as a program prints them, fall short of the whole by a hair.
        if not any(abs(total - whole) * CERTAIN <= 10 * whole for whole in (1, 100)):
            raise invalid(at, say("comparing.weights", total=f"{float(total):g}"))
        weights: dict[int, int] = {}
        running = given = 0
        for index, each in enumerate(outcomes):
            _kind(each, f"{at}/{index}")
            score = self._result(each, marks, f"{at}/{index}")
            running += each["weight"]
            weight = round(running * CERTAIN / total) - given
            weights[score] = weights.get(score, 0) + weight
            given += weight
        return tuple(sorted(weights.items()))

    def _result(self, fields: Fields, marks: Fields, at: str) -> int:
        stated: int | None = fields.get("score_ns")
        if stated is not None and "contract" not in fields:
            return stated
        score = self._contract_score(fields, marks, at)
        if stated not in (None, score):
            reason = say("comparing.score_differs", stated=stated, score=score)
            raise impossible(f"{at}/score_ns", reason)
        return score

    def _contract_score(self, fields: Fields, marks: Fields, at: str) -> int:
        if fields["contract"] == PASS:
            if fields.get("declarer_tricks"):
                raise impossible(f"{at}/declarer_tricks", say("impossible.passed_out"))
            return 0
        if "declarer" not in fields:
            raise invalid(f"{at}/declarer", say("impossible.no_declarer"))
        if "declarer_tricks" not in fields:
            raise invalid(f"{at}/declarer_tricks", say("bridge.score.no_tricks"))
        contract, tricks = (
            Contract.of(fields["contract"], fields["declarer"]),
            fields["declarer_tricks"],
        )

        def scored(vulnerable: str) -> int:
            return int(duplicate.result(contract, vulnerable, tricks)["score"]["NS"])

        vulnerable, assumed = marked_vulnerability(**marks)
        if assumed and "score_ns" in fields:
            # On an unmarked board, the stated score shows the vulnerability.
            return scored("both" if scored("both") == fields["score_ns"] else "none")
        self.assumptions = self.assumptions or assumed
        return scored(vulnerable)


def _kind(fields: Fields, at: str) -> str:
    """The one way in which these fields give a score. A contract may come with its score."""
    kinds = [kind for kind in _KINDS if kind in fields]
    if kinds[:2] == ["score_ns", "contract"]:
        del kinds[0]
    if len(kinds) > 1:
        raise invalid(f"{at}/{kinds[1]}", say("invalid.either", one=kinds[0], another=kinds[1]))
    if not kinds:
        raise invalid(at, say("comparing.no_score"))
    return kinds[0]
