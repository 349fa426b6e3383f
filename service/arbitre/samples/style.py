"""What a game tells the sample players about itself."""

from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class SampleStyle:
    # A bid that can be read, and that no rulebook of the game allows.
    inadmissible_bid: str
    # One of these is drawn for each deal. Empty for a game with no vulnerability.
    vulnerabilities: tuple[str, ...] = ()
    # Declarer's partner is then never the one who revokes.
    has_dummy: bool = False
