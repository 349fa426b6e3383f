"""Each game's dispute route. Its request lists the facts that the game's situations ask for."""

from collections.abc import Sequence

from arbitre.core.disputes.facts import UNKNOWN, Fact, Value
from arbitre.schemas.disputes import facts_by_field, values_of
from arbitre.schemas.game_schema import GameSchema
from arbitre.schemas.games import GAMES

_TYPES = {bool: "boolean", int: "integer", str: "string"}
_MAX_LISTED = 20


def _field(name: str, facts: Sequence[Fact[Value]], schema: GameSchema) -> dict[str, object]:
    values = values_of(facts)
    if name == "situation":
        return {"type": "string", "enum": values}
    users = [s.name for s in schema.situations if any(fact.field == name for fact in s.facts)]
    description = f"For {', '.join(f'`{each}`' for each in users)}."
    types = list(dict.fromkeys([*(_TYPES[type(each)] for each in values), "string"]))
    if types == ["string"]:
        return {"type": "string", "enum": [*values, UNKNOWN], "description": description}
    spelled = ", ".join(str(each).lower() for each in values)
    if len(values) > _MAX_LISTED:
        spelled = f"{values[0]} to {values[-1]},"
    return {"type": types, "description": f"{description} One of {spelled} or `{UNKNOWN}`."}


def _operation(game: str, schema: GameSchema) -> dict[str, object]:
    request = {
        "schema": {"$ref": f"#/components/schemas/{game.title()}Dispute"},
        "example": {"situation": schema.situations[0].name},
    }
    answer = {"schema": {"$ref": "#/components/schemas/DisputeAnswer"}}
    return {
        "operationId": f"settle{game.title()}Dispute",
        "tags": [game],
        "summary": "Settle a dispute from a few answers, with no record of the cards",
        "description": (
            "Send the facts known so far, starting with none. Add each answer under the "
            "question's `field` and send them all again. Facts that cannot both be true get a 422 "
            "that points at the two."
        ),
        "parameters": [{"$ref": "#/components/parameters/Lang"}],
        "requestBody": {"required": True, "content": {"application/json": request}},
        "responses": {
            "200": {
                "description": "The ruling, or the next question.",
                "content": {"application/json": answer},
            },
            "4XX": {"$ref": "#/components/responses/Problem"},
        },
    }


def fragment() -> dict[str, object]:
    games = {game: schema for game, schema in GAMES.items() if schema.situations}
    requests = {
        f"{game.title()}Dispute": {
            "type": "object",
            "x-include": ["_Rules"],
            "properties": {
                name: _field(name, facts, schema) for name, facts in facts_by_field(schema).items()
            },
        }
        for game, schema in games.items()
    }
    paths = {f"/v1/{game}/dispute": {"post": _operation(game, s)} for game, s in games.items()}
    return {"paths": paths, "components": {"schemas": requests}}
