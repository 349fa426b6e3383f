"""What really happened in one deal, and the records that an app might send of it."""

from dataclasses import dataclass, field
from itertools import combinations

DETAILS = ("choices", "seats", "hands")
OMISSIONS = [omitted for size in range(4) for omitted in combinations(DETAILS, size)]
# Without seats, an `attention` does not say who speaks, nor of whose card at which trick.
_WHO = ("seat", "offender", "trick")


@dataclass
class Planted:
    """The plain facts of one irregularity."""

    kind: str
    seat: str
    codes: tuple  # A finding for it has one of these.
    trick: int | None = None  # None before the play.
    choice: str | None = None  # The option that settled it.
    charged: bool = True  # False where the rules excuse it, so that it needs no finding.
    facts: dict = field(default_factory=dict)  # Such as the card, and who won the trick.


@dataclass
class Truth:
    contract: str | None
    declarer: str | None
    tricks: list  # Each maps the seats to their cards, in order of play.
    winners: list
    result: dict  # The fields of a ruling's result that the table knows.
    all_cards_in: bool


@dataclass
class Story:
    game: str
    setup: dict
    hands: dict
    events: list = field(default_factory=list)
    essential: set = field(default_factory=set)  # The places of events that are never cut.
    planted: list = field(default_factory=list)
    truth: Truth | None = None

    def tell(self, kind, *, essential=False, **fields):
        """An ``essential`` event is the only trace of a fact, such as who called out of turn."""
        if essential:
            self.essential.add(len(self.events))
        self.events.append({"type": kind, **fields})

    def choose(self, option, *, essential=False):
        self.tell("choice", option=option, essential=essential)
        return option

    def plant(self, kind, seat, *codes, trick=None, choice=None, charged=True, **facts):
        self.planted.append(Planted(kind, seat, codes, trick, choice, charged, facts))
        return self.planted[-1]

    def record(self, omitted=()):
        """The deal request, without some of the ``DETAILS``."""
        events = []
        for place, event in enumerate(self.events):
            told_by_the_hands = event["type"] == "card" and "hands" not in omitted
            if place in self.essential and not told_by_the_hands:
                events.append(event)
            elif event["type"] == "choice" and "choices" in omitted:
                continue
            elif "seats" in omitted:
                events.append({k: v for k, v in event.items() if k not in _WHO})
            else:
                events.append(event)
        hands = {} if "hands" in omitted else {"hands": self.hands}
        return {**self.setup, **hands, "events": events}
