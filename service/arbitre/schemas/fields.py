"""marshmallow, set up to fail in phrases, with one field per list so that loading is cheap."""

from collections.abc import Callable, Collection, Mapping
from datetime import datetime
from difflib import get_close_matches
from functools import lru_cache
from itertools import islice
from typing import Any, TypeVar

from marshmallow import Schema, ValidationError, fields, missing

from arbitre.core.phrases import Phrase, quoted, say
from arbitre.core.seats import SIDES, Side
from arbitre.notation.seats import read_side
from arbitre.notation.text import Unreadable
from arbitre.pacing import paced
from arbitre.schemas.problems import MAX_ERRORS, Problem, pointed

T = TypeVar("T")
K = TypeVar("K")
# Takes untrusted JSON, and gives a checked value or raises.
Reader = Callable[[object], T]

MAX_TEXT_LENGTH = 10_000
DASHES = str.maketrans("−–", "--")
_UNKNOWN = "unknown"


def refuse(reason: Phrase, *place: int | str) -> ValidationError:
    messages: Any = [reason]
    for part in reversed(place):
        messages = {part: messages}
    return ValidationError(messages)


class Field(fields.Field[object]):
    """Read by one function. A null in an optional field is the same as leaving it out."""

    default_error_messages = {"required": "invalid.required", "null": "invalid.required"}  # noqa: RUF012

    def __init__(self, read: Reader[object], *, required: bool = False) -> None:
        super().__init__(required=required, allow_none=not required)
        self.read = read

    def deserialize(
        self, value: object, attr: str | None = None, data: Any = None, **kwargs: object
    ) -> object:
        """It has no validators, so marshmallow need only rule on a value that is absent."""
        if value is None or value is missing:
            return super().deserialize(value, attr, data, **kwargs)
        if isinstance(value, str) and len(value) > MAX_TEXT_LENGTH:
            raise refuse(say("invalid.text", most=MAX_TEXT_LENGTH))
        try:
            return self.read(value)
        except Unreadable as error:
            raise refuse(error.reason, *error.place) from None


class _Strict(Schema):
    error_messages = {"type": "invalid.object", "unknown": _UNKNOWN}  # noqa: RUF012

    def handle_error(self, error: ValidationError, data: object, **kwargs: object) -> None:
        if isinstance(error.messages, dict):
            for name, messages in error.messages.items():
                if messages == [_UNKNOWN]:
                    error.messages[name] = [_unknown_field(name, self.fields)]


def _unknown_field(name: str, known: Collection[str]) -> Phrase:
    typed = name[:80].lower()
    same_letters = [each for each in known if sorted(each) == sorted(typed)]
    if nearest := same_letters or get_close_matches(typed, known, n=1, cutoff=0.65):
        return say("invalid.unknown_field_near", text=quoted(name), nearest=nearest[0])
    return say("invalid.unknown_field", text=quoted(name), known=tuple(known))


def _with_few_unknown(sent: Mapping[str, object], known: Collection[str]) -> dict[str, object]:
    """No more unknown fields than an answer lists, since each is compared with every known name."""
    unknown = islice((name for name in sent if name not in known), MAX_ERRORS)
    return {name: sent[name] for name in (*known, *unknown) if name in sent}


# An object that has been read: each value is whatever its field's reader gave.
Fields = dict[str, Any]


def record(shape: Mapping[str, Field]) -> Reader[Fields]:
    """Reads a JSON object. Build it once: that costs far more than using it."""
    schema_class = _Strict.from_dict(dict(shape))
    whole = schema_class()
    required = {name for name, field in shape.items() if field.required}

    # marshmallow pays for each field that is absent, and callers keep to a few sets of fields.
    @lru_cache(maxsize=32)
    def schema_for(sent: tuple[str, ...]) -> Schema:
        return schema_class(only=[name for name in shape if name in sent or name in required])

    def read(value: object) -> Fields:
        schema = whole
        if isinstance(value, dict):
            if value.keys() <= shape.keys():
                schema = schema_for(tuple(value))
            else:
                value = _with_few_unknown(value, shape)
        untrusted: Any = value  # marshmallow itself refuses what is not an object.
        try:
            loaded = schema.load(untrusted)
        except ValidationError as error:
            # marshmallow's frame and its error hold each other, and would keep the body in memory.
            raise error.with_traceback(None) from None
        return {name: each for name, each in loaded.items() if each is not None}

    return read


def load(read: Reader[T], data: object) -> T:
    """A request's body, or a 422 that points at each fault."""
    try:
        return read(data)
    except ValidationError as error:
        raise Problem(422, "invalid_request", list(pointed(error.messages))) from None


def within(place: int | str, read: Reader[T], value: object) -> T:
    """Read one part of a list or an object, so that an error points at that part."""
    try:
        return read(value)
    except Unreadable as error:
        raise refuse(error.reason, place, *error.place) from None
    except ValidationError as error:
        messages: Any = {place: error.messages}
        raise ValidationError(messages) from None


def listed(read: Reader[T], maximum: int) -> Reader[list[T]]:
    def read_list(value: object) -> list[T]:
        if not isinstance(value, list):
            raise Unreadable(say("invalid.list"))
        if len(value) > maximum:
            raise Unreadable(say("invalid.too_many", most=maximum))
        return [within(index, read, each) for index, each in enumerate(paced(value))]

    return read_list


def keyed(read_key: Reader[K], read: Reader[T]) -> Reader[dict[K, T]]:
    """An object whose keys are data, such as seats or sides."""

    def read_object(value: object) -> dict[K, T]:
        found: dict[K, T] = {}
        for name, each in json_object(value).items():
            key = within(name, read_key, name)
            if key in found:
                raise Unreadable(say("invalid.key_twice", text=str(key)), name)
            if each is not None:
                found[key] = within(name, read, each)
        return found

    return read_object


def both_sides(read: Reader[T]) -> Reader[dict[Side, T]]:
    """An object with a part for each side, however the sides are spelled."""
    read_parts = keyed(read_side, read)

    def read_both(value: object) -> dict[Side, T]:
        parts = read_parts(value)
        for side in SIDES:
            if side not in parts:
                raise refuse(say("invalid.required"), side)
        return {side: parts[side] for side in SIDES}

    return read_both


def json_object(value: object) -> dict[str, object]:
    if not isinstance(value, dict):
        raise Unreadable(say("invalid.object"))
    return value


def whole_number(minimum: int, maximum: int) -> Reader[int]:
    def read(value: object) -> int:
        if isinstance(value, str) and len(value) < 20:
            value = int(value) if value.strip().removeprefix("-").isdecimal() else None
        elif isinstance(value, float) and value.is_integer():
            value = int(value)
        if type(value) is not int or not minimum <= value <= maximum:
            raise Unreadable(say("invalid.number", least=minimum, most=maximum))
        return value

    return read


def signed_number(limit: int) -> Reader[int]:
    """Points, with their sign as people type it: "+80", or a phone's long minus."""
    read_number = whole_number(-limit, limit)

    def read(value: object) -> int:
        if isinstance(value, str):
            value = value.translate(DASHES).strip().removeprefix("+")
        return read_number(value)

    return read


def one_of(*choices: str) -> Reader[str]:
    spellings = {choice.lower(): choice for choice in choices}

    def read(value: object) -> str:
        if isinstance(value, str) and (choice := spellings.get(value.strip().lower())):
            return choice
        raise Unreadable(say("invalid.choice", text=quoted(value), choices=choices))

    return read


def text(maximum: int) -> Reader[str]:
    def read(value: object) -> str:
        if not isinstance(value, str) or not 0 < len(value.strip()) <= maximum:
            raise Unreadable(say("invalid.text", most=maximum))
        return value.strip()

    return read


def switch(value: object) -> bool:
    if isinstance(value, str):
        value = {"true": True, "false": False}.get(value.strip().lower())
    if not isinstance(value, bool):
        raise Unreadable(say("invalid.switch"))
    return value


def moment(value: object) -> str:
    """An RFC 3339 time. Without an offset, two phones' times could not be compared."""
    try:
        parsed = datetime.fromisoformat(value.strip().upper()) if isinstance(value, str) else None
    except ValueError:
        parsed = None
    if parsed is None or parsed.utcoffset() is None:
        raise Unreadable(say("invalid.time"))
    return parsed.isoformat().replace("+00:00", "Z")
