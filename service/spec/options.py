"""Each option's name is also the code of an assumption, so its label joins that list."""

from arbitre.messages import catalogue
from arbitre.schemas.games import GAMES


def fragment() -> dict[str, object]:
    messages = catalogue("en").messages
    labels: dict[str, dict[str, None]] = {}
    for name, schema in GAMES.items():
        for option in schema.game.rules.options():
            labels.setdefault(option, {})[f"“{messages[f'{name}.option.{option}.label']}”"] = None
    codes = {option: f"The option {' or '.join(each)}." for option, each in labels.items()}
    return {"components": {"schemas": {"AssumptionCode": {"x-codes": codes}}}}
