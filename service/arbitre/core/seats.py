"""The four seats, in order of play, and the two sides."""

from typing import Literal

Seat = Literal["N", "E", "S", "W"]
Side = Literal["NS", "EW"]
# The sides that are vulnerable on a bridge board.
Vulnerable = Literal["none", "NS", "EW", "both"]

SEATS: tuple[Seat, ...] = ("N", "E", "S", "W")
SIDES: tuple[Side, ...] = ("NS", "EW")

LEFT: dict[Seat, Seat] = {"N": "E", "E": "S", "S": "W", "W": "N"}
RIGHT: dict[Seat, Seat] = {left: seat for seat, left in LEFT.items()}
PARTNER: dict[Seat, Seat] = {seat: LEFT[left] for seat, left in LEFT.items()}
SIDE: dict[Seat, Side] = {"N": "NS", "S": "NS", "E": "EW", "W": "EW"}
OPPONENTS: dict[Side, Side] = {"NS": "EW", "EW": "NS"}
ROTATION: dict[Seat, tuple[Seat, ...]] = {
    seat: (seat, LEFT[seat], PARTNER[seat], RIGHT[seat]) for seat in SEATS
}


def seat_for(declarer: Seat | Side) -> Seat:
    """A seat to score a contract by, when only its side may be known. Either scores the same."""
    return "N" if declarer == "NS" else "E" if declarer == "EW" else declarer
