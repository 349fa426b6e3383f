"""How an import gets its rulings. The schemas, a layer above, supply the referee."""

from collections.abc import Mapping
from typing import Protocol

from arbitre.bridge.results import BridgeRuling
from arbitre.bridge_files.requests import DealRequest
from arbitre.core.fold import Pause
from arbitre.core.phrases import Phrase


class Rejected(Exception):
    """What the deal route would refuse. ``pointer`` is into the request."""

    def __init__(self, pointer: str, reason: Phrase) -> None:
        super().__init__(reason)
        self.pointer = pointer
        self.reason = reason


class DealReferee(Protocol):
    """Gives the deal route's ruling, or raises ``Rejected``."""

    @property
    def pause(self) -> Pause:
        """To call during long work between two rulings."""

    def rule(self, request: Mapping[str, object]) -> BridgeRuling:
        """For a request that has yet to be validated."""

    def rule_canonical(self, request: DealRequest) -> BridgeRuling:
        """The same but faster, for a request whose values are all canonical."""
