"""The fields that bridge adds to a request."""

from collections.abc import Mapping, Sequence
from typing import get_args

from arbitre import bridge
from arbitre.bridge.board import LAST_BOARD, TRICKS, VULNERABILITIES
from arbitre.bridge.disputes.score import Board
from arbitre.bridge.disputes.situations import SITUATIONS
from arbitre.bridge.events import Adjust, Claim, Noticed, PointedOut, TableFault
from arbitre.bridge.play.faults import FAULTS
from arbitre.bridge.play.legal import legal_cards
from arbitre.bridge.records import MISSED_TRICK, SCORING_ASSUMPTIONS, first_card_led
from arbitre.bridge.rules import BridgeRules
from arbitre.bridge.scoring.reported import ReportedBoard, score_reported
from arbitre.bridge.sheet.scorer import BridgeScorer
from arbitre.bridge.table import judge_with_equity
from arbitre.core.events import Choice, Play
from arbitre.notation.seats import read_seat, read_seat_or_side, read_side, read_vulnerable
from arbitre.samples import SampleStyle
from arbitre.schemas.bridge.adjustments import adjust_shape
from arbitre.schemas.fields import Field, Fields, keyed, one_of, record, switch, text, whole_number
from arbitre.schemas.game_schema import EventShapes, GameSchema, Shape, seated
from arbitre.schemas.notation_parsers import NotationParsers

read_tricks = whole_number(0, TRICKS)
read_board = whole_number(1, LAST_BOARD)


def _setup(parsers: NotationParsers) -> Shape:
    return {
        "vulnerable": Field(read_vulnerable),
        "board": Field(read_board),
        "declarer_tricks": Field(read_tricks),
    }


def _events(parsers: NotationParsers) -> EventShapes:
    return {
        Claim: {"declarer_tricks": Field(read_tricks, required=True)},
        Choice: {"option": Field(text(80), required=True)},
        PointedOut: {
            "offender": Field(read_seat),
            "trick": Field(whole_number(1, TRICKS)),
            "question": Field(switch),
            "noticed": Field(one_of(*get_args(Noticed))),
            "hands_returned": Field(switch),
            "about": Field(one_of("claim")),
        },
        TableFault: {
            "fault": Field(one_of(*FAULTS), required=True),
            "card": Field(parsers.card),
            "trick": Field(whole_number(1, TRICKS)),
        },
        Adjust: adjust_shape(parsers),
    }


def _score_shape(parsers: NotationParsers) -> Shape:
    return {
        "contract": Field(parsers.contract, required=True),
        "declarer": Field(read_seat_or_side),
        "vulnerable": Field(read_vulnerable),
        "board": Field(read_board),
        "declarer_tricks": Field(read_tricks),
    }


def _result_shape(_parsers: NotationParsers) -> Shape:
    revoke = {"side": Field(read_side, required=True), "tricks": Field(read_tricks, required=True)}
    return {
        "honours": Field(keyed(read_side, whole_number(100, 150))),
        "revoke": Field(record(revoke)),
    }


def _dispute_shape(parsers: NotationParsers) -> Shape:
    shape = {name: Field(field.read) for name, field in _score_shape(parsers).items()}
    return shape | {"declarer": Field(read_seat)}


def _score(rules: BridgeRules, fields: Fields) -> Mapping[str, object]:
    return score_reported(rules, ReportedBoard(**seated(fields)))


def _implied_setup(
    cards: Sequence[Play], tricks: Sequence[Sequence[Play]], fields: Fields
) -> Fields:
    return {
        "first_card_led": first_card_led(cards, tricks, has_total="declarer_tricks" in fields),
        "contract_stated": "contract" in fields,
    }


BRIDGE = GameSchema(
    game=bridge.GAME,
    setup=_setup,
    events=_events,
    score_shape=_score_shape,
    score=_score,
    legal_cards=lambda _rules, _strain, hand, trick: legal_cards(hand, trick),
    sample_style=SampleStyle(
        inadmissible_bid="8S", vulnerabilities=VULNERABILITIES, has_dummy=True
    ),
    legal_cards_need_strain=False,
    implied_setup=_implied_setup,
    partner_declares="become_dummy",
    missed_trick=MISSED_TRICK,
    judge_with_equity=judge_with_equity,
    auction_setup=("board", "vulnerable"),
    scoring_assumptions=SCORING_ASSUMPTIONS,
    situations=SITUATIONS,
    dispute_shape=_dispute_shape,
    dispute_context=lambda _rules, fields: Board(**fields),
    scorer=BridgeScorer,
    game_options={"scoring": Field(one_of("duplicate", "chicago", "rubber"))},
    result_shape=_result_shape,
)
