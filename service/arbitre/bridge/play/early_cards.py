"""Cards played before their turn, to this trick or to the next (Laws 57 and 67A)."""

from collections.abc import Sequence
from dataclasses import dataclass

from arbitre.bridge.choices import ChoiceOption, PendingChoice, Question
from arbitre.bridge.clauses import Clause
from arbitre.bridge.decisions.early_cards import binds_partner, harmless_card_clause
from arbitre.bridge.play import defective
from arbitre.bridge.play_state.restrictions import Restriction
from arbitre.bridge.play_state.revokes import Moment
from arbitre.bridge.play_state.state import PlayState
from arbitre.core.cards import SUITS, Card, Suit
from arbitre.core.events import Play
from arbitre.core.fold import Impossible
from arbitre.core.phrases import say
from arbitre.core.seats import PARTNER, RIGHT, SEATS, SIDE, Seat


def note_out_of_turn(state: PlayState, seat: Seat, card: Card, *clauses: Clause) -> int:
    key = "bridge.play.out_of_turn" if state.play.open else "bridge.play.led_out_of_turn"
    said = say(key, seat=seat, turn=state.play.turn, card=card, trick=state.number)
    return state.findings.add("out_of_turn", seat, clauses, said, card=card, trick=state.number)


def note_early_card(state: PlayState, seat: Seat, card: Card, clause: Clause) -> int:
    index = note_out_of_turn(state, seat, card, "44B", clause)
    state.findings.set_waiting_trick(index, state.number)
    return index


def hold(state: PlayState, seat: Seat, card: Card) -> None:
    """Keep a card aside until its turn comes."""
    state.play.holder[card] = seat
    state.early_cards.waiting.append((seat, card))
    state.early_cards.staying.add(card)


def is_listed_again(state: PlayState, event: Play) -> bool:
    """Whether this is an early card that already lies on the last trick, now told in its turn."""
    tricks, card = state.play.tricks, event.card
    if card not in state.early_cards.staying or not (tricks and card in tricks[-1].cards):
        return False
    return event.seat in (None, state.play.played[card])


def to_this_trick(state: PlayState, seat: Seat, card: Card) -> None:
    seats = state.play.tricks[-1].seats
    if _before_partner(state, seat, seats):
        index = note_early_card(state, seat, card, "57A")
        choice = PlayedBeforePartner(seat, card, state.trick[0][0], state.moment, index)
        state.put(seat, card)
        state.choices.ask(choice)
        return
    after_partner = PARTNER[seat] in seats
    clause = harmless_card_clause(
        by_defender=state.defends(seat),
        partner_played=after_partner,
        dummy_jumped=_dummy_jumped(state, state.number),
    )
    index = note_early_card(state, seat, card, clause)
    if after_partner and state.visible_breach(seat, card):
        state.expose(seat, card)
        _note_penalty_card(state, index, card)
    else:
        state.put(seat, card)
        state.early_cards.staying.add(card)
        state.findings.conclude(index, [], say("bridge.play.stays_played"))


def to_the_next_trick(state: PlayState, seat: Seat, card: Card) -> None:
    """A player's second card, while this trick is not finished."""
    seats, number, waiting = state.play.tricks[-1].seats, state.number, state.early_cards.waiting
    if any(seat == by for by, _ in waiting):
        reason = say("impossible.two_cards_in_trick", seat=seat, trick=number)
        raise Impossible(reason, "card")
    state.establish(seat, "next_trick", number)
    if not waiting and _before_partner(state, seat, seats):
        index = _note_second_card(state, seat, card, "57A")
        state.expose(seat, card)
        _note_penalty_card(state, index, card)
        state.choices.ask(PlayedBeforePartner(seat, card, state.trick[0][0], state.moment, None))
        return
    if not waiting:
        index = _note_second_card(state, seat, card, "67A1", *_why_not_57a(state, seat, seats))
        state.findings.set_waiting_trick(index, number)
        state.findings.conclude(index, [], say("bridge.play.finish_the_trick", trick=number))
    hold(state, seat, card)
    if len({SIDE[by] for by, _ in waiting}) == 2 and len(seats) == len(SEATS) - 1:
        defective.close_short(state)


def _why_not_57a(state: PlayState, seat: Seat, seats: Sequence[Seat]) -> list[Clause]:
    """The clause that spares a defender who led to the next trick before partner had played."""
    if not state.defends(seat) or PARTNER[seat] in seats:
        return []
    jumped = _dummy_jumped(state, state.number)
    return [harmless_card_clause(by_defender=True, partner_played=False, dummy_jumped=jumped)]


def leads_before_partner(state: PlayState, seat: Seat) -> bool:
    """Whether a card of this seat's would be a lead to the next trick under Law 57A."""
    seats = state.play.open.seats if state.play.open else []
    return seat in seats and not state.early_cards.waiting and _before_partner(state, seat, seats)


def let_lead_stand(state: PlayState, seat: Seat, card: Card) -> None:
    """The opponents played on, so the lead before partner counts as made in turn (60A)."""
    state.establish(seat, "next_trick", state.number)
    index = _note_second_card(state, seat, card, "57A")
    state.findings.conclude(index, ["60A1"], say("bridge.play.played_over"))
    hold(state, seat, card)


def _note_second_card(state: PlayState, seat: Seat, card: Card, *clauses: Clause) -> int:
    number = state.number
    said = say("bridge.play.next_trick_early", seat=seat, card=card, trick=number)
    return state.findings.add("out_of_turn", seat, clauses, said, card=card, trick=number + 1)


def _note_penalty_card(state: PlayState, index: int, card: Card) -> None:
    state.findings.conclude(index, ["50B"], say("bridge.play.penalised", card=card))
    state.findings.set_waiting_trick(index, None)


def _before_partner(state: PlayState, seat: Seat, seats: Sequence[Seat]) -> bool:
    return binds_partner(
        by_defender=state.defends(seat),
        partner_played=PARTNER[seat] in seats,
        both_hands_played=sum(not state.defends(each) for each in seats) == 2,
        dummy_jumped=_dummy_jumped(state, state.number),
    )


def _dummy_jumped(state: PlayState, number: int) -> bool:
    """Whether dummy put a card to that trick unbidden, before his right-hand opponent."""
    trick = state.play.tricks[number - 1]
    for seat, card in zip(trick.seats, trick.cards, strict=True):
        if card in state.notes.unbidden or seat == RIGHT[state.contract.dummy]:
            return card in state.notes.unbidden
    return False


def review_after_unbidden(state: PlayState, card: Card, number: int) -> None:
    """Dummy's card was not declarer's play (57C3), and excuses a defender after it (57C2)."""
    trick, findings = state.play.tricks[number - 1], state.findings
    place = trick.cards.index(card)
    if place and (index := findings.out_of_turn(card, number)) is not None:
        findings.restate(index, ["44B", "45D"], say("bridge.play.not_named"))
    if not _dummy_jumped(state, number):
        return
    for later in range(place + 1, len(trick.cards)):
        index = findings.out_of_turn(trick.cards[later], number)
        seat = trick.seats[later]
        if index is not None and state.defends(seat) and PARTNER[seat] not in trick.seats[:later]:
            findings.restate(index, ["44B", "57C2"], say("bridge.play.stays_played"))
            pending = state.choices.pending
            if isinstance(pending, PlayedBeforePartner) and pending.finding == index:
                state.choices.close()


@dataclass(frozen=True, slots=True)
class PlayedBeforePartner(PendingChoice[PlayState]):
    """A defender played too soon, so declarer may restrict his partner's card (57A)."""

    offender: Seat
    card: Card
    led: Suit
    moment: Moment  # Just before the card.
    finding: int | None  # None if the card has already left the trick, whatever declarer says.

    def question(self, state: PlayState) -> Question:
        partner = PARTNER[self.offender]
        options = [
            ChoiceOption(
                each.option,
                [each.clause],
                say(f"bridge.duty.{each.kind}", seat=partner, suits=(each.suits,)),
            )
            for each in self._offered()
        ]
        let_off = self.finding is None and self.card not in state.penalty_cards
        key = "bridge.ask.partners_card" + ("_only" if let_off else "")
        asked = say(key, seat=self.offender, partner=partner)
        return Question(state.contract.declarer, asked, options)

    def choose(self, state: PlayState, option: str) -> None:
        restriction = next(each for each in self._offered() if each.option == option)
        self.withdraw(state)
        state.restrictions.impose(PARTNER[self.offender], self.moment[0], restriction)

    def withdraw(self, state: PlayState) -> None:
        """Whichever option declarer takes, the card becomes a penalty card."""
        state.withdraw(self.moment)
        if self.finding is not None:
            _note_penalty_card(state, self.finding, self.card)

    def lapse(self, state: PlayState) -> None:
        """Declarer gives up his option by playing on (60A1)."""
        if self.finding is not None:
            state.findings.conclude(self.finding, ["60A1"], say("bridge.play.played_over"))

    def _offered(self) -> list[Restriction]:
        others = [suit for suit in SUITS if suit != self.led]
        return [
            Restriction("highest", self.led, "early_card"),
            Restriction("lowest", self.led, "early_card"),
            *(Restriction("require", suit, "early_card") for suit in others),
            *(Restriction("forbid", suit, "early_card") for suit in others),
        ]
