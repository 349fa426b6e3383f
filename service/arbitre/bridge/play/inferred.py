"""What only a reading can say of a record. No caller sends these events, and none is stored."""

from dataclasses import dataclass

from arbitre.bridge.events import TableFault
from arbitre.bridge.play_state.restrictions import Restriction
from arbitre.core.events import Event, Play


@dataclass(frozen=True, slots=True, kw_only=True)
class AuctionTold(Event):
    """The coming calls are the auction that gave the stated contract, and do not follow it."""

    type = "auction_told"


@dataclass(frozen=True, slots=True, kw_only=True)
class OwnLead(Event):
    """The coming card is the rightful leader's own lead, and not played to the wrong one (53B)."""

    type = "own_lead"


@dataclass(frozen=True, slots=True, kw_only=True)
class EarlyCardWithdrawn(Event):
    """Declarer used one of his options under Law 57A, and the record does not say which."""

    type = "early_card_withdrawn"


@dataclass(frozen=True, slots=True, kw_only=True)
class ToldFirst(Event):
    """A ``told_to_lead`` report that is about the coming card, and not an earlier one (47E1)."""

    type = "told_first"


@dataclass(frozen=True, slots=True, kw_only=True)
class LeftUncorrected(Event):
    """The card that seemed to establish a revoke goes back, yet the table does not correct it."""

    type = "left_uncorrected"


@dataclass(frozen=True, slots=True, kw_only=True)
class UnbiddenCardLeft(Event):
    """The table corrects a revoke, and leaves dummy's unbidden card where it is."""

    type = "unbidden_card_left"


@dataclass(frozen=True, slots=True, kw_only=True)
class PlayedOn(Event):
    """The four players agreed to play on after a claim (68D2)."""

    type = "played_on"


@dataclass(frozen=True, slots=True, kw_only=True)
class DefiantLead(Play):
    """A lead that breaks declarer's option, by a player who could have obeyed (61A)."""

    restriction: Restriction


@dataclass(frozen=True, slots=True, kw_only=True)
class StandingLead(Play):
    """A lead made before the last trick was finished, which the table let stand (60A)."""


@dataclass(frozen=True, slots=True, kw_only=True)
class DroppedSince(TableFault):
    """A card that was dropped after a concession, and so is not excused with it (68B2)."""
