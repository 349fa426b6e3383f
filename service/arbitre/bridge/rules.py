"""The Laws leave a table no option but how its boards are added up."""

from dataclasses import dataclass
from typing import Literal

from arbitre.core.rulesets import Option, Ruleset


@dataclass(frozen=True, kw_only=True, eq=False)
class BridgeRules(Ruleset):
    game = "bridge"

    scoring: Option[Literal["duplicate", "chicago", "rubber"]]
