"""How coinche's requests are read and answered."""

from typing import Any

from arbitre.belote import coinche
from arbitre.belote.coinche.contract import ForbiddenContract
from arbitre.belote.coinche.rules import CoincheRules
from arbitre.belote.coinche.variant import CoincheVariant
from arbitre.belote.play.duties import legal_cards
from arbitre.belote.reported import ReportedResult, score_reported
from arbitre.belote.results import BeloteScore
from arbitre.core.cards import PACK_32
from arbitre.samples import SampleStyle
from arbitre.schemas.belote.shapes import event_shapes, score_shape, setup_shape
from arbitre.schemas.game_schema import GameSchema


def _score(rules: CoincheRules, fields: dict[str, Any]) -> BeloteScore:
    return score_reported(CoincheVariant(rules), ReportedResult(**fields))


COINCHE = GameSchema(
    game=coinche.GAME,
    pack=PACK_32,
    setup=setup_shape,
    events=event_shapes,
    score_shape=score_shape,
    score=_score,
    legal_cards=lambda rules, strain, hand, trick: legal_cards(rules, strain, set(hand), trick),
    sample_style=SampleStyle(inadmissible_bid="5S"),
    legal_cards_need_strain=True,
    has_compare=True,
    barring_option=lambda error: error.option if isinstance(error, ForbiddenContract) else None,
    scorer=coinche.scorer,
    game_options={},
    result_shape=lambda _parsers: {},
)
