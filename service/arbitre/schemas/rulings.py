"""The requests of the stateless routes that every game has."""

from arbitre.schemas.deals import DealReader
from arbitre.schemas.disputes import DisputeReader
from arbitre.schemas.fields import Field, listed, one_of, record, text
from arbitre.schemas.game_schema import GameSchema, RequestReader, Shape, rules_shape
from arbitre.schemas.notation_parsers import NotationParsers
from arbitre.schemas.sheets import events_field, game_shape

MAX_BATCH_DEALS = 1000

# Each deal is read later, so that a bad one does not fail the others.
read_batch = record({"deals": Field(listed(lambda deal: deal, MAX_BATCH_DEALS), required=True)})


class GameRequests:
    """One game's reader for each route."""

    def __init__(self, schema: GameSchema) -> None:
        self.schema = schema
        self.deal = DealReader(schema)
        self.auction = DealReader(schema, only=("dealer", "calls", "events", *schema.auction_setup))
        self.position = RequestReader(schema, self._position_shape)
        self.score = RequestReader(schema, self._score_shape)
        self.sample = RequestReader(schema, self._sample_shape)
        self.dispute = DisputeReader(schema)
        self.sheet = RequestReader(schema, self._sheet_shape)

    def _position_shape(self, parsers: NotationParsers) -> Shape:
        return rules_shape() | {
            "strain": Field(parsers.strain, required=self.schema.legal_cards_need_strain),
            "hand": Field(parsers.hand, required=True),
            "trick": Field(parsers.cards),
        }

    def _score_shape(self, parsers: NotationParsers) -> Shape:
        return rules_shape() | self.schema.score_shape(parsers)

    def _sample_shape(self, parsers: NotationParsers) -> Shape:
        read_fault = one_of("none", *self.schema.sample_style.faults)
        return rules_shape() | {"seed": Field(_read_seed), "fault": Field(read_fault)}

    def _sheet_shape(self, parsers: NotationParsers) -> Shape:
        return game_shape(self.schema) | {"events": events_field(self.schema, parsers)}


def _read_seed(value: object) -> str:
    return text(100)(str(value) if type(value) is int else value)
