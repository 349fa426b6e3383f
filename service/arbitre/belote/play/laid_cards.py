"""The cards as they were really laid: out of turn, one too many, or taken back."""

from collections.abc import Sequence
from copy import copy

from arbitre.belote.faults.clock import Clock
from arbitre.belote.options import BeloteRules
from arbitre.belote.play.complaints import Suspect
from arbitre.belote.play.duties import duty_of
from arbitre.belote.play.last_trick import LastTrick
from arbitre.belote.play.renonces import Renonce, find_renonces, partner_card
from arbitre.belote.play.values import RANKINGS, TRICKS
from arbitre.core.assumptions import Assumption, assumption
from arbitre.core.cards import PACK_32, Card, Hands, in_order
from arbitre.core.events import Event, Play
from arbitre.core.findings import Finding
from arbitre.core.fold import Impossible
from arbitre.core.phrases import say
from arbitre.core.rulesets import OptionsUsed
from arbitre.core.rulings import Next
from arbitre.core.seats import LEFT, ROTATION, Seat
from arbitre.core.sheet.extra_cards import ExtraCard, TooManyCards
from arbitre.core.tricks import CardPlay, Trick

# A player, and the number of a trick.
Place = tuple[Seat, int]


class LaidCards:
    def __init__(
        self,
        rules: BeloteRules,
        clock: Clock,
        strain: str,
        hands: Hands,
        leader: Seat,
        last: LastTrick,
    ) -> None:
        self.last = last
        self._rules = rules
        self._clock = clock
        self.strain = strain
        self.play = CardPlay(PACK_32, hands, leader, RANKINGS[strain], "coinche.impossible")
        # Each card out of turn, with the seat whose turn it was.
        self._out_of_turn: dict[Card, tuple[Renonce, Seat]] = {}
        # A second card to an unfinished trick waits there for its player's next turn.
        self._early: dict[Seat, Card] = {}
        self.just_early: Seat | None = None
        # The cards that went back only because they followed another, until the next is played.
        self.followers: dict[Place, Card] = {}
        # Those that lie on the table, and join the trick at their players' turns.
        self._waiting: dict[Place, Card] = {}
        self._led_over: set[Card] = set()  # Put down before any suit was led, so under no duty.
        self._shown: set[Card] = set()  # Played or not.
        # How many of the cards played can no longer be taken back.
        self._settled = 0

    @property
    def all_in_turn(self) -> bool:
        """Whether the whole pack was played in turn, which leaves no card that went back."""
        return self.play.finished and not self._out_of_turn

    def plain_tricks(self, events: Sequence[Event]) -> int:
        """Record whole regular tricks at once, and give the number of events taken."""
        taken = self.play.add_plain_tricks(events)
        if taken:
            self._clock.restart(None)
        return taken

    def change_strain(self, strain: str) -> None:
        self.strain, self.play.order = strain, RANKINGS[strain]

    def add(self, event: Play) -> None:
        play = self.play
        if self._early:
            self._let_early_cards_stand(event)
        seat, turn = play.player_of(event.card, event.seat), play.turn
        self._check_room(seat, event)
        self.just_early, self.followers = None, {}
        self._shown.add(event.card)
        if self._number == TRICKS:
            if play.open and seat in play.open.seats and self._may_be_extra(seat, event):
                self.last.extra.add(event.card)
                return
            self._note_last_card(seat, event)
        self._clock.acted(seat, event.at, on_turn=seat == turn, card=True)
        if play.open and seat in play.open.seats:
            self._early[seat], self.just_early = event.card, seat
            play.holder[event.card] = seat
            self._note_out_of_turn("second_card", seat, event.card, turn)
            return
        self._early.pop(seat, None)
        out_of_turn = seat != turn and seat not in self.also_on_turn()
        play.add(seat, event.card)
        if out_of_turn:
            self._note_out_of_turn("out_of_turn", seat, event.card, turn)
        if self._waiting:
            self._waiting.pop((seat, len(play.tricks)), None)
            self._lay_waiting_cards()
        if self._early and len(play.played) + len(self._early) == len(PACK_32):
            self._let_early_cards_stand(None)

    def also_on_turn(self) -> list[Seat]:
        """A card out of turn leaves two orders, the right one and its own. Either is no fault."""
        trick = self.play.open
        if not trick or self._out_of_turn.keys().isdisjoint(trick.cards):
            return []
        firsts = self._due_to_lead(trick), LEFT[trick.seats[-1]]
        return [next(s for s in ROTATION[first] if s not in trick.seats) for first in firsts]

    def _due_to_lead(self, trick: Trick) -> Seat:
        wrong = self._out_of_turn.get(trick.cards[0])
        return wrong[1] if wrong else trick.seats[0]

    def leads_over(self, event: Play) -> bool:
        """Whether the rightful leader plays straight after a lead out of turn, and not as next."""
        player = self.play.known_player(event)
        return player is not None and player != self.play.turn and self.had_the_lead(player)

    def had_the_lead(self, seat: Seat) -> bool:
        return seat == self.rightful_leader()

    def rightful_leader(self) -> Seat | None:
        """The player in whose place the only card of the trick was led, if it was out of turn."""
        trick = self.play.open
        if not trick or len(trick.cards) > 1:
            return None
        leader = self._due_to_lead(trick)
        return None if leader in trick.seats else leader

    def lead_over(self) -> None:
        """The card led out of turn stays a fault, and waits for its place in the trick."""
        leader = self._due_to_lead(self.play.tricks[-1])
        number = len(self.play.tricks)
        self._waiting = {(seat, number): card for seat, card in self.play.take_back()}
        self.play.turn = leader
        self._led_over.update(self._waiting.values())
        self._settled = len(self.play.played)

    @property
    def _number(self) -> int:
        """That of the trick which the next card goes to."""
        return len(self.play.tricks) + (not self.play.open)

    def keep_followers(self, trick: int | None) -> None:
        self._waiting = {at: card for at, card in self.followers.items() if trick in (None, at[1])}
        self.followers = {}
        self._lay_waiting_cards()

    def keep_for_first_trick(self, seat: Seat, card: Card) -> None:
        """A card that has lain on the table since the auction."""
        self._waiting[seat, 1] = card
        self._lay_waiting_cards()

    def settle(self, at: str | None) -> None:
        """The table has chosen to leave the cards where they are."""
        if self.just_early:  # That fault is on record, and the card has yet to be played.
            self._out_of_turn.pop(self._early[self.just_early], None)
        self.just_early, self._settled = None, len(self.play.played)
        self._clock.resume(at)

    def _lay_waiting_cards(self) -> None:
        play = self.play
        while card := self._waiting.pop((play.turn, self._number), None):
            play.add(play.turn, card)
            self._settled = len(play.played)

    def _may_be_extra(self, seat: Seat, event: Play) -> bool:
        """Whether a misdeal would account for a ninth card."""
        reported = self.last.misdealt or isinstance(event, ExtraCard)
        return reported and self._number == TRICKS and seat not in self.play.dealt

    def _note_last_card(self, seat: Seat, event: Play) -> None:
        if not self.play.known_player(event):
            self.last.guessed.add(event.card)
        elif seat != self.play.turn:
            self.last.passed_over[event.card] = self.play.turn

    def is_ninth(self, seat: Seat, card: Card) -> bool:
        """Cards that were shown and not played count towards the eight of a hand."""
        holder = self.play.holder
        if card in holder:
            return False
        return sum(by == seat for by in (holder | self.play.played).values()) >= TRICKS

    def _check_room(self, seat: Seat, event: Play) -> None:
        if self.is_ninth(seat, event.card) and not self._may_be_extra(seat, event):
            reason = say("coinche.impossible.ninth_card", seat=seat)
            raise (TooManyCards if self._number == TRICKS else Impossible)(reason, "card")

    def _note_out_of_turn(self, key: str, seat: Seat, card: Card, turn: Seat) -> None:
        trick = len(self.play.tricks)
        what = say(f"coinche.renonce.{key}", seat=seat, turn=turn, card=card, trick=trick)
        renonce = Renonce("out_of_turn", seat, card, trick, (), what, {})
        self._out_of_turn.setdefault(card, (renonce, turn))

    def _let_early_cards_stand(self, event: Play | None) -> None:
        """When play goes on without a player's next card, the one that he put down early is it."""
        play = self.play
        player = event and play.known_player(event)
        while play.turn in self._early and play.turn != player:
            play.add(play.turn, self._early.pop(play.turn))

    def renonces(self, used: OptionsUsed) -> list[Renonce]:
        if self.last.misdealt:
            found = self._illegal_if_uneven(used)
        else:
            found = find_renonces(self._rules, used, self.strain, self.play)
        if self._out_of_turn:
            excused = self._led_over & self._out_of_turn.keys()
            found = [e for e in found if not (e.card in excused or self._legal_in_order(e))]
            no_fault = self.last.excused(self.play)
            found += [each for each, _ in self._out_of_turn.values() if each.card not in no_fault]
            order = {card: place for place, card in enumerate(self.play.played)}
            found.sort(key=lambda each: (each.trick, order.get(each.card, len(order))))
        return found

    def _illegal_if_uneven(self, used: OptionsUsed) -> list[Renonce]:
        """With a hand that may be short, neither a card left over nor a guess proves anything."""
        play, known = self.play, self.last.held(self.play)
        if known and play.open and not self.last.guessed.isdisjoint(play.open.cards):
            play = copy(play)
            play.tricks = play.tricks[:-1]
        return find_renonces(self._rules, used, self.strain, play, known)

    def _legal_in_order(self, renonce: Renonce) -> bool:
        """A card out of turn adds to no duty of the players who should have come before it."""
        play, seat, card = self.play, renonce.seat, renonce.card
        trick = play.tricks[renonce.trick - 1]
        laid, order = trick.seats[: trick.seats.index(seat)], ROTATION[self._due_to_lead(trick)]
        due = list(order[: order.index(seat)])
        if not set(due) < set(laid):
            return False
        before = Trick(due, [trick.card_of(each) for each in due])
        if [*before.cards, card][0][0] != trick.cards[0][0]:  # The wrong lead has set the suit.
            return False
        later = (each for one in play.tricks[renonce.trick - 1 :] for each in one.cards)
        hand = {each for each in later if play.played[each] == seat}
        hand |= (self.last.held(play) or play.unplayed()).get(seat) or play.seen(seat)
        partners = partner_card(before, seat, len(due))
        return card in duty_of(self._rules, self.strain, hand, before.cards, partners).cards

    def one_card_short(self, findings: Sequence[Finding]) -> list[Assumption]:
        """A card that was left out of a whole record makes later ones look like renonces."""
        if not any(each.get("fault") == "renonce" and "card" in each for each in findings):
            return []
        missing = PACK_32.difference(self.play.played, self._shown)
        return [assumption("no_card_left_out", card=min(missing))] if len(missing) == 1 else []

    def next(self, used: OptionsUsed) -> tuple[Next, bool]:
        """The legal cards, and whether every card so far could be checked."""
        play = self.play
        hands, cards = play.unplayed(), None
        if play.turn in hands:
            trick = play.open or Trick([], [])
            partners = partner_card(trick, play.turn, len(trick.cards))
            duty = duty_of(self._rules, self.strain, hands[play.turn], trick.cards, partners)
            if duty.option and duty.disputed:
                used.cite(duty.option)
            cards = in_order(duty.cards)
        return {"seat": play.turn, "calls": [], "cards": cards}, len(hands) == 4 or not play.tricks

    def in_reach(self) -> list[Card]:
        """The cards that can still be taken back, oldest first."""
        if self.just_early:
            return [self._early[self.just_early]]
        play = self.play
        fresh = len(play.played) - self._settled
        if not fresh:
            return []
        whole_trick = self._rules.faults.caught_at_once.value == "before_next_trick"
        return play.tricks[-1].cards[-fresh if whole_trick else -1 :]

    def take_back(self, card: Card, at: str | None) -> list[Card]:
        """A card in reach goes back with any that followed it, which are all given."""
        play = self.play
        if self.just_early:
            del self._out_of_turn[self._early.pop(self.just_early)]
            self.just_early, self._settled = None, len(play.played)
            return [card]
        number, since = self.number_of(card), self.since(card)
        followers = {(play.played[each], self.number_of(each)): each for each in since[1:]}
        taken = play.take_back(len(since))
        for seat, each in reversed(taken):
            play.turn = seat
            if each in self._out_of_turn and self._out_of_turn[each][0].trick >= number:
                play.turn = self._out_of_turn.pop(each)[1]
        self._settled, self._waiting = len(play.played), {}
        self.followers = followers
        self._clock.resume(at)
        return [each for _, each in taken]

    def number_of(self, card: Card) -> int:
        """That of the trick which holds one of the cards on the table."""
        tricks = self.play.tricks
        return len(tricks) - (card not in tricks[-1].cards)

    def since(self, card: Card) -> list[Card]:
        """One of the cards on the table, and those that followed it."""
        cards = [each for trick in self.play.tricks[-2:] for each in trick.cards]
        return cards[cards.index(card) :]

    def doubtful_card(self) -> Suspect | None:
        """The latest card, if cards that nobody has recorded could make it illegal."""
        play = self.play
        if self.just_early or not self.in_reach():
            return None
        seat, card = play.tricks[-1].seats[-1], play.tricks[-1].cards[-1]
        if seat in play.unplayed():
            return None
        # One other card in the hand is always enough to make a card illegal.
        others = (
            each for each in PACK_32 - play.played.keys() if play.holder.get(each, seat) == seat
        )
        doubtful = any(self._forbids(card, other) for other in others)
        return Suspect(seat, card, proved=False) if doubtful else None

    def replaced_by(self, player: Seat | None, card: Card) -> Suspect | None:
        """The latest card, if it can still go back and this one would explain that."""
        reach = self.in_reach()
        return self.shown_up(reach[-1], player, card) if reach else None

    def shown_up(self, laid: Card, player: Seat | None, card: Card) -> Suspect | None:
        """A card on the table, if it was out of turn or this one from its hand bars it."""
        if laid in self._out_of_turn:
            return Suspect(self._out_of_turn[laid][0].seat, laid, proved=True)
        if player and player == self.play.played[laid] and self._forbids(laid, card):
            return Suspect(player, laid, proved=False)
        return None

    def on_the_table(self) -> list[Card]:
        """The cards of the last two tricks, which a table may pick up whatever the rules allow."""
        tricks = [] if self._early else self.play.tricks[-2:]
        return [card for trick in reversed(tricks) for card in trick.cards]

    def _forbids(self, card: Card, other: Card) -> bool:
        """Whether a card on the table is illegal for a player who also held the other."""
        trick = self.play.tricks[self.number_of(card) - 1]
        place = trick.cards.index(card)
        before, partners = trick.cards[:place], partner_card(trick, trick.seats[place], place)
        return card not in duty_of(self._rules, self.strain, {card, other}, before, partners).cards
