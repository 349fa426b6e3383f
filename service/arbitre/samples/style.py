"""What a game tells the sample players about itself."""

from dataclasses import dataclass

FAULTS = (
    "revoke",
    "out_of_turn",
    "insufficient_bid",
    "inadmissible_double",
    "inadmissible_redouble",
    "inadmissible_bid",
    "call_after_auction",
)


@dataclass(frozen=True, kw_only=True)
class SampleStyle:
    faults: tuple[str, ...] = FAULTS
    # A bid that can be read, and that no rulebook of the game allows.
    inadmissible_bid: str | None = None
    # A card is turned up, and a player takes in place of an auction.
    has_turned_card: bool = False
    # One of these is drawn for each deal. Empty for a game with no vulnerability.
    vulnerabilities: tuple[str, ...] = ()
    # Declarer's partner is then never the one who revokes.
    has_dummy: bool = False
