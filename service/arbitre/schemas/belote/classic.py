"""How classic belote's requests are read and answered."""

from arbitre.belote import classic
from arbitre.belote.classic.rules import ClassicRules
from arbitre.belote.classic.variant import ClassicVariant
from arbitre.belote.disputes.situations import CLASSIC_SITUATIONS, classic_setting
from arbitre.belote.reported import ReportedResult, score_reported
from arbitre.belote.results import BeloteScore
from arbitre.samples import SampleStyle
from arbitre.schemas.belote.shapes import (
    barring_option,
    event_shapes,
    playable,
    score_shape,
    setup_shape,
)
from arbitre.schemas.belote.sheet_facts import sheet_facts, sheet_shape
from arbitre.schemas.fields import Field, Fields
from arbitre.schemas.game_schema import GameSchema, Shape, seated
from arbitre.schemas.notation_parsers import NotationParsers


def _setup_shape(parsers: NotationParsers) -> Shape:
    return {"turned": Field(parsers.card), **setup_shape(parsers)}


def _score_shape(parsers: NotationParsers) -> Shape:
    shape = score_shape(parsers) | {"contract": Field(parsers.contract)}
    del shape["declarer_alone"]
    return shape


def _score(rules: ClassicRules, fields: Fields) -> BeloteScore:
    return score_reported(ClassicVariant(rules), ReportedResult(**seated(fields)))


BELOTE = GameSchema(
    game=classic.GAME,
    setup=_setup_shape,
    events=event_shapes,
    score_shape=_score_shape,
    score=_score,
    legal_cards=playable,
    sample_style=SampleStyle(
        faults=("revoke", "out_of_turn", "inadmissible_bid", "call_after_auction"),
        has_turned_card=True,
    ),
    legal_cards_need_strain=True,
    auction_setup=("turned",),
    has_compare=True,
    barring_option=barring_option,
    scorer=classic.scorer,
    game_options={},
    situations=CLASSIC_SITUATIONS,
    dispute_shape=sheet_shape,
    dispute_context=lambda rules, fields: classic_setting(rules, sheet_facts(fields)),
)
