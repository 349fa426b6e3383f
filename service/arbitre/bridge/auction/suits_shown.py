"""Which suits an offender showed, and so which declarer may not forbid (Law 26B)."""

from dataclasses import dataclass

from arbitre.bridge.auction.options import SUITS_OPTIONS, AuctionOption
from arbitre.bridge.auction.state import AuctionChoice, AuctionState
from arbitre.bridge.choices import ChoiceOption, Question
from arbitre.core.cards import SUITS, Suit
from arbitre.core.phrases import Phrase
from arbitre.core.seats import Seat


@dataclass
class SuitsShown(AuctionChoice):
    """An artificial call counts for the suits that it shows, not the one that it names.

    If the director does not say, the suits named count, and that is listed as an assumption.
    """

    def next_caller(self, state: AuctionState) -> Seat:
        return state.bidding.turn

    def is_skipped_by(self, option: str) -> bool:
        return option == "free_lead" or option.startswith(("forbid_", "require_"))

    def question(self, state: AuctionState) -> Question:
        options = [
            ChoiceOption(name, ["26B"], self._worded(_suits_in(name))) for name in SUITS_OPTIONS
        ]
        asked = self.irregular.say("ask.shown.question")
        return Question(self.irregular.seat, asked, options, by_director=True)

    def _worded(self, suits: tuple[Suit, ...]) -> Phrase:
        said = self.irregular.say
        return said("ask.shown.some", suits=suits) if suits else said("ask.shown.none")

    def apply(self, state: AuctionState, option: AuctionOption) -> None:
        state.duties.suits_shown[self.irregular.seat] = _suits_in(option)


def _suits_in(option: AuctionOption) -> tuple[Suit, ...]:
    initials = "" if option == "showed_none" else option.removeprefix("showed_").upper()
    return tuple(suit for suit in SUITS if suit in initials)
