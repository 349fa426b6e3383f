"""Playing a penalty card (Laws 50D1 and 51A), and failing to (52)."""

from dataclasses import dataclass, replace

from arbitre.bridge.choices import ChoiceOption, PendingChoice, Question
from arbitre.bridge.play_state.revokes import Corrected, Moment, Notice, TrickCard
from arbitre.bridge.play_state.state import PlayState
from arbitre.bridge.revoke.detection import standing_revokes
from arbitre.core.cards import Card
from arbitre.core.phrases import say
from arbitre.core.seats import Seat


def due_cards(state: PlayState, seat: Seat) -> list[Card]:
    """The major penalty cards of which one must be played now, as far as can be known."""
    duties, trick = state.duties(seat), state.trick
    if not duties.major:
        return []
    hand = state.play.unplayed().get(seat)
    cards = duties.allowed(duties.major if hand is None else hand, trick)
    if hand is None:
        # An unseen card may have a prior claim, unless these already meet every other duty.
        follows = not trick or cards[0][0] == trick[0][0]
        complies = all(
            each.kind in ("require", "forbid")
            and (cards[0][0] in each.suits) == (each.kind == "require")
            for each in duties.restrictions
        )
        return cards if follows and complies else []
    return cards if duties.on_the_table(cards) else []


@dataclass(frozen=True, slots=True)
class DesignateCard(PendingChoice[PlayState]):
    """Declarer picks among several penalty cards that can be played (51A)."""

    seat: Seat
    cards: tuple[Card, ...]

    def question(self, state: PlayState) -> Question:
        seat = self.seat
        options = [
            ChoiceOption(
                f"play_{card}", ["51A"], say("bridge.offer.designate", seat=seat, card=card)
            )
            for card in self.cards
        ]
        return Question(state.contract.declarer, say("bridge.ask.designate", seat=seat), options)

    def choose(self, state: PlayState, option: str) -> None:
        state.penalty_cards.designated[self.seat, state.number] = (option.removeprefix("play_"),)


def choice_due(state: PlayState) -> DesignateCard | None:
    cards = due_cards(state, state.play.turn)
    return DesignateCard(state.play.turn, tuple(cards)) if len(cards) > 1 else None


@dataclass(frozen=True, slots=True)
class OtherCardPlayed(PendingChoice[PlayState]):
    """A defender played another card where a penalty card was due (Law 52)."""

    seat: Seat
    card: Card
    moment: Moment  # Just before the card.

    def question(self, state: PlayState) -> Question:
        card = self.card
        options = [
            ChoiceOption("accept", ["52B1(a)"], say("bridge.offer.other_card.accept", card=card)),
            ChoiceOption("refuse", ["52B2"], say("bridge.offer.other_card.refuse", card=card)),
        ]
        asked = say("bridge.ask.other_card", seat=self.seat, card=card)
        return Question(state.contract.declarer, asked, options)

    def choose(self, state: PlayState, option: str) -> None:
        played = TrickCard(self.moment[0], self.seat, self.card)
        if option == "accept":
            self._accept(state, played)
        else:
            self._refuse(state, played)

    def _accept(self, state: PlayState, played: TrickCard) -> None:
        state.notes.accepted.add(played)
        state.notes.noticed[played] = Notice()

    def _refuse(self, state: PlayState, played: TrickCard) -> None:
        """The penalty card takes its place, and it becomes one itself (52B2)."""
        refused = Corrected("other_card_refused")
        state.notes.corrected += [
            replace(each, established_by=None, notice=Notice(), corrected=refused)
            for each in standing_revokes(state)
            if each.play == played
        ]
        owed = state.notes.duties[self.card]
        state.withdraw(self.moment)
        due = (owed.minor,) if owed.minor else owed.major
        state.penalty_cards.designated[self.seat, played.trick] = due
