"""Leads out of turn (Laws 53 to 56)."""

from dataclasses import dataclass, replace

from arbitre.bridge.board import TRICKS
from arbitre.bridge.choices import ChoiceOption, PendingChoice, Question
from arbitre.bridge.clauses import Clause
from arbitre.bridge.decisions.wrong_leads import kind_of_lead, later_lead_clause, refused_lead
from arbitre.bridge.play import lead_options
from arbitre.bridge.play.early_cards import hold, note_out_of_turn
from arbitre.bridge.play.lead_options import RestrictLead
from arbitre.bridge.play_state.state import PlayState
from arbitre.core.cards import Card, in_order
from arbitre.core.phrases import say, speech
from arbitre.core.seats import LEFT, PARTNER, SIDE, Seat


def lead_out_of_turn(state: PlayState, seat: Seat, card: Card) -> None:
    number, rightful, findings = state.number, state.play.turn, state.findings
    kind = kind_of_lead(
        first_trick=number == 1, last_trick=number == TRICKS, by_defender=state.defends(seat)
    )
    if kind == "last":
        if not state.early_cards.waiting:  # Any later card only follows the first.
            index = note_out_of_turn(state, seat, card, "53A")
            findings.conclude(index, [], say("bridge.play.last_lead", seat=rightful))
        hold(state, seat, card)
        return
    if kind == "no_lead":
        # Such a card comes this far only if the table played a trick to it.
        index = note_out_of_turn(state, seat, card, "41A", "54E")
        findings.conclude(index, [], say("bridge.play.wrong_side_led"))
        findings.assume("wrong_side_led")
        state.put(seat, card)
        return
    if kind == "opening":
        index = note_out_of_turn(state, seat, card, "54")
        if_refused = _if_refused(state, seat, card)
        opening = OpeningLeadOutOfTurn(seat, card, rightful, number, index, if_refused)
        state.put(seat, card)
        if state.dummy.seen_by_declarer:
            opening.must_accept(state)
        else:
            state.choices.ask(opening)
        return
    index = note_out_of_turn(state, seat, card, _law(state, seat))
    state.put(seat, card)
    state.choices.ask(LeadOutOfTurn(seat, card, rightful, number, index))


def _if_refused(state: PlayState, seat: Seat, card: Card) -> RestrictLead:
    cards = in_order({card, *state.penalty_cards.of(seat)})
    return lead_options.for_penalty_cards(state, PARTNER[seat], cards)


def restate_options(state: PlayState) -> None:
    """Declarer's options over a wrong opening lead cover all the offender's penalty cards."""
    lead = state.choices.pending
    if isinstance(lead, OpeningLeadOutOfTurn):
        if_refused = replace(_if_refused(state, lead.seat, lead.card), trick=lead.trick)
        state.choices.pending = replace(lead, if_refused=if_refused)


def _law(state: PlayState, leader: Seat) -> Clause:
    return later_lead_clause(by_defender=state.defends(leader))


@dataclass(frozen=True, slots=True)
class LeadOutOfTurn(PendingChoice[PlayState]):
    """The next player may accept this lead or refuse it."""

    seat: Seat
    card: Card
    rightful_leader: Seat
    trick: int
    finding: int

    def question(self, state: PlayState) -> Question:
        chooser = state.player(LEFT[self.seat])
        asked = say("bridge.ask.lead_out_of_turn", seat=chooser, card=self.card, leader=self.seat)
        return Question(chooser, asked, self._options(state))

    def _options(self, state: PlayState) -> list[ChoiceOption]:
        card, law = self.card, _law(state, self.seat)
        refusal = say(f"bridge.offer.refuse_lead.{law}", card=card, seat=self.rightful_leader)
        return [
            ChoiceOption("accept", ["53A"], say("bridge.offer.accept_lead", card=card)),
            ChoiceOption("refuse", ["56" if state.defends(self.seat) else "55B"], refusal),
        ]

    def choose(self, state: PlayState, option: str) -> None:
        if option == "accept":
            self._conclude(state, "lead_accepted", "53A")
        else:
            self.refuse(state)

    def lapse(self, state: PlayState) -> None:
        """Playing to the lead accepts it (53A)."""
        self._conclude(state, "lead_played_over", "53A")
        if self.rightful_leader == LEFT[self.seat]:
            state.findings.assume("played_to_the_lead")

    def refuse(self, state: PlayState) -> None:
        """A defender's card becomes a penalty card, and declarer's goes back (54D, 55B, 56)."""
        state.withdraw((self.trick, 0))
        refused = refused_lead(first_trick=self.trick == 1, by_defender=state.defends(self.seat))
        key = "lead_penalised" if refused.penalty_card else "lead_taken_back"
        self._conclude(state, key, *refused.clauses)

    def may_be_superseded_by(self, seat: Seat) -> bool:
        return seat == self.rightful_leader and SIDE[seat] != SIDE[self.seat]

    def supersede(self, state: PlayState) -> None:
        """The opponent whose lead it was leads anyway, and the card goes back at no cost (53B)."""
        state.rewind((self.trick, 0))
        self._conclude(state, "lead_superseded", "53B")

    def give_way(self, state: PlayState) -> None:
        """A card that corrects the trick before is not played to this lead, so accepts nothing."""
        self._conclude(state, "lead_overtaken", "62C1")

    def _conclude(self, state: PlayState, key: str, *clauses: Clause) -> None:
        said = say(f"bridge.play.{key}", seat=self.seat, card=self.card)
        state.findings.conclude(self.finding, clauses, said)


@dataclass(frozen=True, slots=True)
class OpeningLeadOutOfTurn(LeadOutOfTurn):
    """Declarer may also become dummy. To refuse, he names his option over the proper lead."""

    if_refused: RestrictLead

    def _options(self, state: PlayState) -> list[ChoiceOption]:
        dummy, refusal = state.contract.dummy, say("bridge.offer.refuse_opening")
        return [
            ChoiceOption("accept", ["54B"], say("bridge.offer.accept_opening", card=self.card)),
            ChoiceOption("become_dummy", ["54A"], say("bridge.offer.become_dummy", seat=dummy)),
            *(
                ChoiceOption(each.name, ["54D", *each.clauses], speech(refusal, each.message))
                for each in self.if_refused.options()
            ),
        ]

    def choose(self, state: PlayState, option: str) -> None:
        if option == "accept":
            self._conclude(state, "lead_accepted", "54B")
        elif option == "become_dummy":
            self._become_dummy(state)
        else:
            self._refuse_and_restrict(state, option)

    def must_accept(self, state: PlayState) -> None:
        """Declarer could have seen a card of dummy's, and so has no choice (54C)."""
        self._conclude(state, "lead_forced", "54C")

    def _become_dummy(self, state: PlayState) -> None:
        state.contract = state.contract._replace(declarer=state.contract.dummy)
        said = say("bridge.play.new_declarer", seat=state.contract.declarer)
        state.findings.conclude(self.finding, ["54A"], said)

    def _refuse_and_restrict(self, state: PlayState, option: str) -> None:
        self.refuse(state)
        self.if_refused.choose(state, option)
        if self.card not in state.penalty_cards:
            said = say("bridge.play.picked_up", seat=self.seat)
            state.findings.conclude(self.finding, ["50D2"], said)
