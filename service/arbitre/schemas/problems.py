"""Problem documents (RFC 9457)."""

from collections.abc import Iterator, Mapping, Sequence

from arbitre.core.fold import Impossible
from arbitre.core.phrases import Phrase, say
from arbitre.core.records import BadRecord, ImpossibleRecord

MAX_ERRORS = 20


class Problem(Exception):
    """``errors`` pairs a JSON Pointer with its reason. ``facts`` are further members."""

    def __init__(
        self,
        status: int,
        code: str,
        errors: Sequence[tuple[str, Phrase]],
        headers: Mapping[str, str] | None = None,
        **facts: object,
    ) -> None:
        super().__init__(code)
        self.status = status
        self.code = code
        self.errors = errors[:MAX_ERRORS]
        self.headers = headers or {}
        self.facts = facts

    def document(self, within: str = "") -> dict[str, object]:
        return {
            "type": f"/docs#error-{self.code}",
            "title": say(f"problem.{self.code}"),
            "status": self.status,
            "code": self.code,
            "detail": self.errors[0][1],
            "errors": [{"pointer": within + at, "detail": why} for at, why in self.errors],
            **self.facts,
        }


def pointer(*path: str | int) -> str:
    return "".join("/" + str(part).replace("~", "~0").replace("/", "~1") for part in path)


def invalid(at: str, reason: Phrase) -> Problem:
    return Problem(422, "invalid_request", [(at, reason)])


def impossible(at: str, reason: Phrase) -> Problem:
    return Problem(422, "impossible_record", [(at, reason)])


def refused_record(error: BadRecord) -> Problem:
    problem = impossible if isinstance(error, ImpossibleRecord) else invalid
    return problem(pointer(*error.place), error.reason)


def refused_score(error: Impossible) -> Problem:
    return impossible(pointer(error.field or "contract"), error.reason)


def pointed(messages: object, at: str = "") -> Iterator[tuple[str, Phrase]]:
    """marshmallow's nested errors, each with its pointer."""
    if isinstance(messages, dict):
        for key, nested in messages.items():
            yield from pointed(nested, at if key == "_schema" else at + pointer(key))
    elif isinstance(messages, list):
        for message in messages:
            yield at, message if isinstance(message, Phrase) else say(message)
