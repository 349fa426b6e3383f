"""A list of calls with no seats, in which a player replaced his inadmissible double (Law 36B)."""

from collections.abc import Iterator
from itertools import islice

from arbitre.bridge.auction.bidding import DOUBLES
from arbitre.bridge_files.record import BoardRecord
from arbitre.core.seats import RIGHT, Seat

_MAX_DOUBLES = 8


def declarer_shown(record: BoardRecord) -> Seat | None:
    """Apart from the calls: by the result, or else by the opening lead."""
    lead = record.cards[0] if record.cards else None
    leaders = (seat for seat, hand in record.hands.items() if lead in hand)
    return record.declarer or next((RIGHT[seat] for seat in leaders), None)


def with_replacement(record: BoardRecord, offender: Seat) -> Iterator[list[str]]:
    """For each of his doubles, the seated calls if the next one is his too."""
    calls = record.calls
    doubles = (at for at, (by, act) in enumerate(calls) if by == offender and act.text in DOUBLES)
    for double in islice(doubles, _MAX_DOUBLES):
        yield [
            f"{RIGHT[seat] if at > double else seat}:{act.text}"
            for at, (seat, act) in enumerate(calls)
        ]
