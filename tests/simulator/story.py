"""What really happened in one deal, and the records that an app might send of it."""

from dataclasses import dataclass, field
from itertools import combinations

DETAILS = ("choices", "seats", "hands")
OMISSIONS = [omitted for size in range(4) for omitted in combinations(DETAILS, size)]
# A careful app leaves out only the seats that go without saying, and names an act out of turn.
OMISSIONS += [
    tuple("usual_seats" if each == "seats" else each for each in omitted)
    for omitted in OMISSIONS
    if "seats" in omitted
]
# Other events are reports about a player, and would say nothing without his seat.
_ACTS = ("call", "card", "attention")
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
    told: int = 0  # How many events had been told when it was planted.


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
    essential: set = field(default_factory=set)  # The places of such events.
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
        told = len(self.events)
        self.planted.append(Planted(kind, seat, codes, trick, choice, charged, facts, told))
        return self.planted[-1]

    def record(self, omitted=(), *, stated=False):
        """The deal request, without some details. ``stated`` adds the contract and declarer."""
        events = []
        for place, event in enumerate(self.events):
            if event["type"] == "choice":
                if place in self.essential or "choices" not in omitted:
                    events.append(event)
            elif self._is_bare(place, omitted):
                events.append({k: v for k, v in event.items() if k not in _WHO})
            else:
                events.append(event)
        hands = {} if "hands" in omitted else {"hands": self.hands}
        contract = {"contract": self.truth.contract, "declarer": self.truth.declarer}
        contract = contract if stated and self.truth.contract else {}
        return {**self.setup, **hands, **contract, "events": events}

    def hides_a_seat(self, omitted):
        """Whether the record has lost the only trace of who did something."""
        return any(
            self._is_bare(place, omitted) and not self._hands_tell(place, omitted)
            for place in self.essential
        )

    def _is_bare(self, place, omitted):
        if place not in self.essential or self._hands_tell(place, omitted):
            return "seats" in omitted or "usual_seats" in omitted
        return "seats" in omitted and self.events[place]["type"] in _ACTS

    def _hands_tell(self, place, omitted):
        return self.events[place]["type"] == "card" and "hands" not in omitted
