"""An export request, read and written out as PBN."""

import re
from collections.abc import Mapping
from dataclasses import fields

from arbitre.bridge_files.pbn.writer import HEADER, Export, game_text
from arbitre.core.cards import in_order
from arbitre.core.events import Event
from arbitre.core.phrases import say
from arbitre.notation.seats import read_seat
from arbitre.pacing import paced
from arbitre.rulebooks.library import Rulebooks
from arbitre.schemas.bridge.files import DealRouteReferee, read_deal
from arbitre.schemas.deals import Deal
from arbitre.schemas.fields import Field, Fields, json_object, keyed, listed, load, record, text
from arbitre.schemas.problems import Problem, impossible, invalid, pointer

MAX_DEALS = 1000

# Even with every character escaped, a tag stays within PBN's 255 to a line.
_read_text = text(120)
_LABELS = {
    "event": Field(_read_text),
    "site": Field(_read_text),
    "date": Field(_read_text),
    "players": Field(keyed(read_seat, _read_text)),
}
_read_labels = record(_LABELS)
_read_export = record(_LABELS | {"deals": Field(listed(json_object, MAX_DEALS), required=True)})
_ISO_DATE = re.compile(r"([0-9]{4})-([0-9]{2})-([0-9]{2})")


def exported(body: object, rulebooks: Rulebooks) -> str:
    shared = load(_read_export, body)
    deals = shared.pop("deals")
    if not deals:
        raise invalid("/deals", say("file.export.empty"))
    games, referee = [], DealRouteReferee(rulebooks)
    for index, deal in enumerate(paced(deals)):
        try:
            games.append(_game(deal, _flat(shared), rulebooks, referee))
        except Problem as problem:
            errors = [(pointer("deals", index) + at, why) for at, why in problem.errors]
            raise Problem(problem.status, problem.code, errors) from None
    return HEADER + "".join(games)


def _flat(labels: Fields) -> dict[str, str]:
    flat = {name: value for name, value in labels.items() if name != "players"}
    if date := _ISO_DATE.fullmatch(flat.get("date", "")):
        flat["date"] = ".".join(date.groups())
    return flat | dict(labels.get("players", {}))


def _game(
    sent: Mapping[str, object],
    shared: dict[str, str],
    rulebooks: Rulebooks,
    referee: DealRouteReferee,
) -> str:
    labels = load(_read_labels, {name: sent[name] for name in _LABELS if name in sent})
    request = {name: sent[name] for name in sent if name not in (*_LABELS, "equity")}
    deal = read_deal(request, rulebooks)
    ruling, setup = deal.ruling(), deal.setup
    export = Export(
        request=_canonical(request, deal),
        setup=setup,
        events=deal.events,
        ruling=ruling,
        labels=shared | _flat(labels),
    )
    if game := game_text(export, referee):
        return game
    raise impossible("", say("file.export.unwritable"))


def _canonical(sent: Mapping[str, object], deal: Deal) -> dict[str, object]:
    """The same request in English notation, which is how an import gives a deal back."""
    request = {name: sent[name] for name in ("rules", "house_rules") if sent.get(name)}
    given = ((field.name, getattr(deal.setup, field.name)) for field in fields(deal.setup))
    request |= {name: value for name, value in given if name in sent and value is not None}
    if "hands" in request:
        request["hands"] = {seat: in_order(hand) for seat, hand in deal.setup.hands.items()}
    tricks = [events for at, events in deal.parts.items() if at.startswith("/tricks")]
    plain = all(event.type == "card" for events in tricks for event in events)
    log: dict[str, list[object]] = {}
    for at, events in deal.parts.items():
        part = ("cards" if plain else "events") if at.startswith("/tricks") else at[1:]
        for event in events:
            log.setdefault(part, []).append(_spelled(event, whole=part == "events"))
    return request | log


def _spelled(event: Event, *, whole: bool) -> object:
    written = event.as_json()
    return written if whole else (f"{event.seat}:" if event.seat else "") + written[event.type]
