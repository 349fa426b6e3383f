"""How coinche's requests are read and answered."""

from arbitre.belote import coinche
from arbitre.belote.coinche.rules import CoincheRules
from arbitre.belote.coinche.variant import CoincheVariant
from arbitre.belote.disputes.situations import COINCHE_SITUATIONS, coinche_setting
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
from arbitre.schemas.fields import Fields
from arbitre.schemas.game_schema import GameSchema, seated


def _score(rules: CoincheRules, fields: Fields) -> BeloteScore:
    return score_reported(CoincheVariant(rules), ReportedResult(**seated(fields)))


COINCHE = GameSchema(
    game=coinche.GAME,
    setup=setup_shape,
    events=event_shapes,
    score_shape=score_shape,
    score=_score,
    legal_cards=playable,
    sample_style=SampleStyle(inadmissible_bid="5S"),
    legal_cards_need_strain=True,
    has_compare=True,
    barring_option=barring_option,
    scorer=coinche.scorer,
    game_options={},
    situations=COINCHE_SITUATIONS,
    dispute_shape=sheet_shape,
    dispute_context=lambda rules, fields: coinche_setting(rules, sheet_facts(fields)),
)
