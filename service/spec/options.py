"""Each option's name is also the code of an assumption, so its label joins that list."""

from arbitre.messages import catalogue
from arbitre.schemas.games import GAMES


def fragment() -> dict[str, object]:
    labels = catalogue("en").messages
    codes = {
        option: f"The option “{labels[f'{name}.option.{option}.label']}”."
        for name, schema in GAMES.items()
        for option in schema.game.rules.options()
    }
    return {"components": {"schemas": {"AssumptionCode": {"x-codes": codes}}}}
