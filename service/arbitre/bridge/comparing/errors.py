"""Why a set of results cannot be compared."""

from arbitre.core.phrases import Phrase


class InvalidResults(Exception):
    """Something is missing or given twice. ``pointer`` is a JSON Pointer into the request."""

    def __init__(self, pointer: str, reason: Phrase) -> None:
        super().__init__(reason)
        self.pointer = pointer
        self.reason = reason


class ImpossibleResults(InvalidResults):
    """The results contradict themselves, as when one pair plays a board twice."""
