"""One trick of a request's ``tricks``: its cards, or an object that also says who played them."""

from dataclasses import replace

from arbitre.core.events import Play
from arbitre.core.phrases import say
from arbitre.core.seats import SEATS
from arbitre.notation.seats import read_seat
from arbitre.schemas.fields import Field, Reader, listed, record, refuse
from arbitre.schemas.notation_parsers import NotationParsers


def trick_reader(parsers: NotationParsers) -> Reader[list[Play]]:
    read = record(
        {
            "leader": Field(read_seat),
            "cards": Field(parsers.plays, required=True),
            # A ruling's tricks can be sent back as they are. The winner is worked out anew.
            "winner": Field(read_seat),
            "seats": Field(listed(read_seat, len(SEATS))),
        }
    )

    def read_trick(value: object) -> list[Play]:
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
