"""A play sent as ``tricks``. It joins the log as cards, none of which may slip to another trick."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from arbitre.bridge.events import TableFault
from arbitre.core.cards import Hands, dealt_to
from arbitre.core.events import Event, Play
from arbitre.core.phrases import say
from arbitre.core.seats import SEATS, Seat
from arbitre.notation.seats import read_seat
from arbitre.schemas.fields import Field, listed, record, refuse
from arbitre.schemas.notation_parsers import NotationParsers
from arbitre.schemas.problems import impossible, invalid


def trick_reader(parsers: NotationParsers) -> Any:
    read = record(
        {
            "leader": Field(read_seat),
            "cards": Field(parsers.plays, required=True),
            # A ruling's tricks can be sent back as they are. The winner is worked out anew.
            "winner": Field(read_seat),
            "seats": Field(listed(read_seat, len(SEATS))),
        }
    )

    def read_trick(value: Any) -> list[Play]:
        if isinstance(value, list | str):
            return parsers.plays(value)
        trick = read(value)
        cards: list[Play] = trick["cards"]
        named = [("leader", 0, trick["leader"])] if "leader" in trick else []
        named += [("seats", place, seat) for place, seat in enumerate(trick.get("seats", ()))]
        for field, place, seat in named:
            if place < len(cards):
                if cards[place].seat not in (None, seat):
                    raise refuse(say("invalid.two_actors"), field)
                cards[place] = replace(cards[place], seat=seat)
        return cards

    return read_trick


def trick_parts(
    tricks: Sequence[list[Play]], hands: Hands, *, defective: bool
) -> dict[str, list[Event]]:
    """By pointer. ``defective`` says that the game has a law for a trick of three cards."""
    parts: dict[str, list[Event]] = {}
    for number, cards in enumerate(tricks):
        at = f"/tricks/{number}/cards"
        parts[at] = [*cards]
        if len(cards) == len(SEATS) or (len(cards) < len(SEATS) and number == len(tricks) - 1):
            continue
        if not (defective and len(cards) == len(SEATS) - 1):
            raise invalid(at, say("invalid.short_trick"))
        if len({_player(card, hands) for card in cards} - {None}) < len(cards):
            raise invalid(at, say("deal_request.who_missed"))
        parts[at].append(TableFault(fault="missed_trick"))
    return parts


def check_one_card_each(parts: Mapping[str, Sequence[Event]], hands: Hands) -> None:
    """The fold would take a player's second card as a correction, or as the next lead."""
    tricks = [(at, part) for at, part in parts.items() if at.startswith("/tricks")]
    for number, (at, part) in enumerate(tricks, 1):
        seats = [_player(each, hands) for each in part if isinstance(each, Play)]
        for place, seat in enumerate(seats):
            if seat and seat in seats[:place]:
                reason = say("impossible.two_cards_in_trick", seat=seat, trick=number)
                raise impossible(f"{at}/{place}", reason)


def _player(play: Play, hands: Hands) -> Seat | None:
    return play.seat or dealt_to(hands, play.card)
