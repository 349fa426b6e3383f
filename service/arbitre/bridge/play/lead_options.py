"""Declarer's options over the lead of a defender whose partner has offended (26B, 50D2, 51B)."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations

from arbitre.bridge.board import TRICKS
from arbitre.bridge.choices import ChoiceOption, PendingChoice, Question
from arbitre.bridge.play_state.restrictions import CAUSE_CLAUSES, Cause, LeadCause, Restriction
from arbitre.bridge.play_state.state import PlayState
from arbitre.core.cards import SUITS, Card
from arbitre.core.phrases import say
from arbitre.core.seats import PARTNER, Seat


@dataclass(frozen=True, slots=True)
class RestrictLead(PendingChoice[PlayState]):
    """Declarer may restrict this lead, or leave it free."""

    leader: Seat
    trick: int
    cause: LeadCause
    offered: tuple[Restriction, ...]
    penalty_cards: tuple[Card, ...] = ()

    def question(self, state: PlayState) -> Question:
        leader = self.leader
        if self.cause == "withdrawn_call":
            asked = say("bridge.ask.ban", seat=leader)
        else:
            partner = PARTNER[leader]
            asked = say("bridge.ask.lead", seat=leader, partner=partner, cards=self.penalty_cards)
        return Question(state.contract.declarer, asked, self.options())

    def options(self) -> list[ChoiceOption]:
        law, leader = CAUSE_CLAUSES[self.cause], self.leader
        options = [
            ChoiceOption(
                each.option,
                [each.clause],
                say(f"bridge.offer.{law}.{each.kind}", seat=leader, suits=tuple(each.suits)),
            )
            for each in self.offered
        ]
        free_lead = say(f"bridge.offer.{law}.free_lead", seat=leader)
        return [*options, ChoiceOption("free_lead", [law], free_lead)]

    def choose(self, state: PlayState, option: str) -> None:
        state.restrictions.stated.add((self.leader, self.trick, self.cause))
        restriction = next((each for each in self.offered if each.option == option), None)
        if restriction is None:
            if state.moment == (self.trick, 1):  # A card led too soon stays, or is led again.
                state.choices.put_back = state.trick[0]
            return
        if state.moment != (self.trick, 0):
            self._withdraw_the_lead(state)
        state.restrictions.impose(self.leader, self.trick, restriction)
        if self.cause == "penalty_card":
            for card in state.penalty_cards.of(PARTNER[self.leader]):
                if card[0] in restriction.suits:
                    state.penalty_cards.pick_up(card)

    def _withdraw_the_lead(self, state: PlayState) -> None:
        """A card led before declarer has stated his option is an exposed card (Law 49)."""
        leader, number = self.leader, self.trick
        card = state.play.tricks[number - 1].cards[0]
        said = say("bridge.play.led_before_option", seat=leader, card=card)
        law = CAUSE_CLAUSES[self.cause]
        state.findings.add("exposed_card", leader, [law, "49"], said, card=card, trick=number)
        state.withdraw((number, 0))


def choice_due(state: PlayState) -> RestrictLead | None:
    """The option that declarer must state before the defender on lead may lead."""
    play, number, leader = state.play, state.number, state.play.turn
    if play.open or number >= TRICKS:
        return None
    stated = state.restrictions.stated
    cards = state.penalty_cards.major_of(PARTNER[leader])
    if cards and (leader, number, "penalty_card") not in stated:
        return for_penalty_cards(state, leader, cards)
    first_lead = all(trick.seats[0] != leader for trick in play.tricks)
    suits = state.restrictions.may_forbid.get(leader)
    if suits and first_lead and (leader, number, "withdrawn_call") not in stated:
        bans = [Restriction("forbid", suit, "withdrawn_call") for suit in suits]
        return RestrictLead(leader, number, "withdrawn_call", _compatible(state, leader, bans))
    return None


def for_penalty_cards(state: PlayState, leader: Seat, cards: Sequence[Card]) -> RestrictLead:
    """Declarer may require one suit of these cards of partner's, or forbid any of their suits."""
    suits = [suit for suit in SUITS if any(card[0] == suit for card in cards)]
    cause: Cause = "penalty_card" if len(cards) == 1 else "several_penalty_cards"
    groups = [group for size in range(len(suits)) for group in combinations(suits, size + 1)]
    restrictions = [Restriction("require", suit, cause) for suit in suits]
    restrictions += [Restriction("forbid", "".join(group), cause) for group in groups]
    offered = _compatible(state, leader, restrictions)
    return RestrictLead(leader, state.number, "penalty_card", offered, tuple(cards))


def _compatible(
    state: PlayState, leader: Seat, offered: Sequence[Restriction]
) -> tuple[Restriction, ...]:
    in_force = state.duties(leader).restrictions
    return tuple(each for each in offered if not any(_clash(old, each) for old in in_force))


def _clash(old: Restriction, new: Restriction) -> bool:
    """Declarer cannot require two suits, nor both require and forbid one."""
    if old.kind == new.kind:
        return old.kind == "require"
    return not set(old.suits).isdisjoint(new.suits)
