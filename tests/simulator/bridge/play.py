"""Regular play, by players who obey their penalty cards and lead restrictions."""

from tests.simulator.seats import after, partner, rotation, side

RANKS = "23456789TJQKA"


def is_honour(card):
    return card[1] in "TJQKA"


def rank(card):
    return RANKS.index(card[1])


class Play:
    def __init__(self, rng, story, trump, declarer):
        self.rng, self.story, self.trump, self.declarer = rng, story, trump, declarer
        self.hands = {seat: list(hand) for seat, hand in story.hands.items()}
        self.leader = after(declarer)
        self.trick, self.tricks, self.winners = {}, [], []
        self.penalty_cards = {}  # Whether each is major.
        self.may_forbid = {}  # By defender, the suits that 26B can bar from his first lead.
        self.required = None  # The suit that must be led to this trick.
        self.forbidden = set()  # The suits that the leader may not lead while he keeps the lead.
        self.options_stated = False
        self.dummy_has_rights = True
        self.revokes = []  # The established ones.
        self.owed = None  # A trick that lacks a card, and whose card it is.
        self.claimed = None  # Declarer's total.

    @property
    def number(self):
        return len(self.tricks) + 1

    @property
    def dummy(self):
        return partner(self.declarer)

    @property
    def turn(self):
        return next(seat for seat in rotation(self.leader) if seat not in self.trick)

    @property
    def led(self):
        return self.trick[self.leader][0] if self.trick else None

    @property
    def unrestricted(self):
        return not (self.penalty_cards or self.may_forbid or self.forbidden or self.required)

    def defends(self, seat):
        return side(seat) != side(self.declarer)

    def opponent_of(self, seat):
        """One who may speak, so never dummy."""
        return self.declarer if self.defends(seat) else after(seat)

    def penalty_cards_of(self, seat):
        return [card for card in self.hands[seat] if card in self.penalty_cards]

    def majors(self, seat):
        return [card for card in self.penalty_cards_of(seat) if self.penalty_cards[card]]

    def penalise(self, seat, card, *, major=True):
        """Only a defender has penalty cards, and two are both major (50B)."""
        if self.defends(seat):
            others = self.penalty_cards_of(seat)
            self.penalty_cards |= dict.fromkeys([*others, card], major or bool(others))

    def playable(self, seat):
        """The cards that follow suit and obey a lead restriction, where possible (44C, 59)."""
        hand = self.hands[seat]
        if self.trick:
            return [card for card in hand if card[0] == self.led] or hand
        allowed = [card for card in hand if card[0] not in self.forbidden] or hand
        return [card for card in allowed if card[0] == self.required] or allowed

    def legal(self, seat):
        """Those that also respect the player's penalty cards (50C, 50D1)."""
        cards, faced = self.playable(seat), self.penalty_cards_of(seat)
        if majors := [card for card in cards if self.penalty_cards.get(card)]:
            return majors
        suits = {card[0] for card in faced}
        return [card for card in cards if card in faced or is_honour(card) or card[0] not in suits]

    def show(self, seat, card, *, essential=False):
        self.story.tell("card", seat=seat, card=card, essential=essential)

    def put(self, seat, card):
        self.hands[seat].remove(card)
        self.penalty_cards.pop(card, None)
        self.trick[seat] = card

    def take_back(self, seat):
        self.hands[seat].append(card := self.trick.pop(seat))
        return card

    def follow(self, card=None):
        """The player on turn plays this card, or else a legal one."""
        seat = self.turn
        if not self.trick:
            self.state_lead_options()
        if card is None:
            legal = self.legal(seat)
            card = self.rng.choice(legal)
            if len(legal) > 1 and self.penalty_cards.get(card):
                self.story.choose(f"play_{card}")
        self.show(seat, card)
        self.put(seat, card)
        return card

    def follow_until(self, seat):
        while self.turn != seat:
            self.follow()

    def state_lead_options(self):
        if self.options_stated or self.number == 13:
            return
        self.options_stated = True
        if self.majors(partner(self.leader)):
            self.penalty_card_option()
        if suits := self.may_forbid.pop(self.leader, None):
            suit = self.rng.choice(suits)
            forbid = suit != self.required and self.rng.random() < 0.7
            self.story.choose(f"forbid_{suit}" if forbid else "free_lead")
            self.forbidden |= {suit} if forbid else set()

    def penalty_card_option(self, options=("require", "forbid", "free_lead")):
        """Declarer requires or forbids a suit, whose cards are picked up, or neither (50D2)."""
        cards = self.majors(partner(self.leader))
        suit, option = self.rng.choice(cards)[0], self.rng.choice(options)
        if option == "free_lead" or suit in self.forbidden:
            return self.story.choose("free_lead")
        if option == "require":
            self.required = suit
        else:
            self.forbidden.add(suit)
        for card in cards:
            if card[0] == suit:
                del self.penalty_cards[card]
        return self.story.choose(f"{option}_{suit}")

    def finish_trick(self):
        while len(self.trick) < 4:
            self.follow()
        self.turn_trick()

    def turn_trick(self):
        def strength(seat):
            card = self.trick[seat]
            return card[0] == self.trump, card[0] == self.led, rank(card)

        winner = max(self.trick, key=strength)
        if winner != self.leader:
            self.forbidden = set()
        self.tricks.append(self.trick)
        self.winners.append(winner)
        self.trick, self.leader, self.required, self.options_stated = {}, winner, None, False

    def declarer_tricks(self):
        return sum(not self.defends(winner) for winner in self.winners)
