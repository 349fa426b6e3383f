"""Leads and plays out of turn (Laws 53 to 57 and 60).

An irregular card goes on the table like any other, and comes off only if it is refused. So a
record that simply plays on needs no choice.
"""

from collections.abc import Sequence
from functools import partial

from arbitre.bridge.board import TRICKS
from arbitre.bridge.play import defective, penalty_cards
from arbitre.bridge.play_state.duties import Restriction
from arbitre.bridge.play_state.state import Action, Mark, Option, PlayState, Question
from arbitre.core.cards import SUITS, Card, in_order
from arbitre.core.events import Play
from arbitre.core.fold import Impossible
from arbitre.core.phrases import say, speech
from arbitre.core.seats import LEFT, PARTNER, ROTATION, SEATS, SIDE, Seat


def play(state: PlayState, seat: Seat, card: Card) -> None:
    trick, question = state.play.open, state.question
    in_turn = seat == state.play.turn
    if question:
        fits = seat not in trick.seats if trick else in_turn
        if fits and SIDE[seat] != SIDE[question.seat]:
            # The offenders cannot take their opponents' choice away by playing on (60C).
            if not in_turn:
                _out_of_turn(state, seat, card, "44B", "60C")
                if state.retraction and state.trick == [state.retraction[0]]:
                    state.assume("played_to_the_lead")
            state.put(seat, card)
            return
        if question.proper_lead and question.proper_lead[0] == seat and not in_turn:
            state.question = None
            question.proper_lead[1]()
        state.lapse()
        play(state, seat, card)
        return
    if in_turn:
        penalty_cards.play_in_turn(state, seat, card)
    elif trick is None:
        _lead(state, seat, card)
    elif seat in trick.seats:
        _second_card(state, seat, card)
    else:
        _early(state, seat, card)
    if in_turn and state.ahead and (trick is None or state.play.open is None):
        state.release()


def retract_if_shown(state: PlayState, event: Play) -> None:
    """Whether the table, with no choice on record, plays to the right hand's lead after all.

    It shows when the next player follows to that card's suit, or the wrong leader plays again.
    """
    play, trick, card = state.play, state.play.open, event.card
    if not (state.retraction and trick and trick.cards[0] == state.retraction[0]):
        return
    wrong, led = trick.seats[0], trick.cards[0][0]
    seats = [*trick.seats[1:], event.seat or play.played.get(card) or play.holder.get(card)]
    if state.correction or tuple(seats) != ROTATION[PARTNER[wrong]][: len(seats)]:
        return
    partners = play.unplayed().get(PARTNER[wrong])
    discarded = partners is not None and all(each[0] != led for each in partners)
    follows = len(seats) == 2 and led != trick.cards[1][0] == card[0] and not discarded
    if follows or seats[-1] == wrong:
        state.retraction[1]()


def _out_of_turn(state: PlayState, seat: Seat, card: Card, *clauses: str) -> int:
    key = "bridge.play.out_of_turn" if state.play.open else "bridge.play.led_out_of_turn"
    facts = {"card": card, "trick": state.number}
    said = say(key, seat=seat, turn=state.play.turn, **facts)
    return state.find("out_of_turn", seat, clauses, said, **facts)


def _lead(state: PlayState, seat: Seat, card: Card) -> None:
    mark, rightful, defender = state.mark, state.play.turn, state.defends(seat)
    if state.number == TRICKS:
        if not state.ahead:  # The others only follow it.
            place = _out_of_turn(state, seat, card, "53A")
            state.conclude(place, [], say("bridge.play.last_lead", seat=rightful))
        _hold(state, seat, card)
        return
    if state.number == 1 and not defender:
        # Such a card comes this far only if the table played a trick to it.
        place = _out_of_turn(state, seat, card, "41A", "54E")
        state.conclude(place, [], say("bridge.play.wrong_side_led"))
        state.assume("wrong_side_led")
        state.put(seat, card)
        return
    law = "54" if state.number == 1 else "56" if defender else "55A"
    place = _out_of_turn(state, seat, card, law)
    found = state.findings[place]

    def ends(*clauses: str, how: str) -> None:
        state.conclude(place, clauses, say(f"bridge.play.{how}", seat=seat, card=card))

    def played_over() -> None:
        ends("53A", how="lead_played_over")
        if rightful == LEFT[seat]:
            state.assume("played_to_the_lead")

    def refuse() -> None:
        state.withdraw(mark)
        clauses = ["54D", "50B"] if law == "54" else ["50B"] if defender else ["55B"]
        ends(*clauses, how="lead_penalised" if defender else "lead_taken_back")

    def proper_lead() -> None:
        state.rewind(mark)
        ends("53B", how="lead_superseded")

    def retracted() -> None:
        state.question = state.retraction = None
        played = state.rewind((mark[0], 1))
        later = [each for each in state.findings[place + 1 :] if each["code"] != "out_of_turn"]
        state.findings[place:] = [found, *later]
        state.assumptions.pop("played_to_the_lead", None)
        state.assume("lead_retracted")
        was_faced = card in state.penalty
        refuse()
        if not was_faced:  # Declarer's option is not known, and a guess could accuse a defender.
            state.penalty.pop(card, None)
        for _, by, each in played:
            play(state, by, each or "")

    accepted = partial(ends, "54B" if law == "54" else "53A", how="lead_accepted")
    if law == "54":
        options = _opening_options(state, seat, card, place, accepted, refuse)
    else:
        refusal = say(f"bridge.offer.refuse_lead.{law}", card=card, seat=rightful)
        options = [
            Option("accept", ["53A"], say("bridge.offer.accept_lead", card=card), accepted),
            Option("refuse", [law if defender else "55B"], refusal, refuse),
        ]
    state.put(seat, card)
    forced = partial(ends, "54C", how="lead_forced") if law == "54" else None
    if forced and state.dummy_seen:
        forced()
        return
    state.retraction = (card, retracted) if rightful == PARTNER[seat] else None
    chooser = state.player(LEFT[seat])
    state.question = Question(
        chooser,
        say("bridge.ask.lead_out_of_turn", seat=chooser, card=card, leader=seat),
        options,
        lapse=played_over,
        proper_lead=(rightful, proper_lead) if SIDE[rightful] != SIDE[seat] else None,
        misled=partial(_misled, state, mark, partial(ends, "47E1", how="lead_misled")),
        forced=forced,
    )


def _misled(state: PlayState, mark: Mark, conclude: Action) -> None:
    state.retraction = None
    state.rewind(mark)
    conclude()


def _opening_options(
    state: PlayState, seat: Seat, card: Card, place: int, accept: Action, refuse: Action
) -> list[Option]:
    def become_dummy() -> None:
        state.contract = state.contract._replace(declarer=state.contract.dummy)
        state.conclude(
            place, ["54A"], say("bridge.play.new_declarer", seat=state.contract.declarer)
        )

    def refused(then: Action) -> None:
        refuse()
        then()
        if card not in state.penalty:
            state.conclude(place, ["50D2"], say("bridge.play.picked_up", seat=seat))

    cards = in_order({card, *state.penalty_cards(seat)})
    refusals = penalty_cards.lead_options(state, PARTNER[seat], cards, state.mark)
    dummy = state.contract.dummy
    return [
        Option("accept", ["54B"], say("bridge.offer.accept_opening", card=card), accept),
        Option("become_dummy", ["54A"], say("bridge.offer.become_dummy", seat=dummy), become_dummy),
        *(
            Option(
                each.name,
                ["54D", *each.clauses],
                speech(say("bridge.offer.refuse_opening"), each.message),
                partial(refused, each.take),
            )
            for each in refusals
        ),
    ]


def _before_partner(state: PlayState, seat: Seat, seats: Sequence[Seat]) -> bool:
    """Law 57A, unless declarer has played from both hands (57C1)."""
    both_hands = sum(not state.defends(each) for each in seats) == 2
    return state.defends(seat) and PARTNER[seat] not in seats and not both_hands


def _early(state: PlayState, seat: Seat, card: Card) -> None:
    seats = state.play.tricks[-1].seats
    mark, led = state.mark, state.trick[0][0]
    if _before_partner(state, seat, seats):
        place = _out_of_turn(state, seat, card, "44B", "57A")
        state.put(seat, card)
        lapse = partial(state.conclude, place, ["60A1"], say("bridge.play.played_over"))
        state.question = _partners_card(state, seat, led, mark, place, lapse)
        return
    clause = "57D" if PARTNER[seat] in seats else "57C1"
    place = _out_of_turn(state, seat, card, "44B", clause if state.defends(seat) else "57C3")
    # Only the cards in sight count here: a hidden revoke waits until someone points it out.
    in_sight = {card, *state.penalty_cards(seat)}
    if clause == "57D" and state.duties(seat).breach(card, in_sight, state.trick):
        state.expose(seat, card)
        state.conclude(place, ["50B"], say("bridge.play.penalised", card=card))
    else:
        state.put(seat, card)
        state.conclude(place, [], say("bridge.play.stays_played"))


def _partners_card(
    state: PlayState, offender: Seat, led: str, mark: Mark, place: int, lapse: Action | None
) -> Question:
    partner, card = PARTNER[offender], state.findings[place]["card"]

    def restrict(restriction: Restriction) -> None:
        state.withdraw(mark)
        state.restrictions.append((partner, mark[0], restriction))
        if lapse:
            state.conclude(place, ["50B"], say("bridge.play.penalised", card=card))

    kinds = [("highest", led), ("lowest", led)]
    kinds += [(kind, suit) for kind in ("require", "forbid") for suit in SUITS if suit != led]
    options = [
        Option(
            kind if suit == led else f"{kind}_{suit}",
            ["57A"],
            say(f"bridge.duty.{kind}", seat=partner, suits=(suit,)),
            partial(restrict, Restriction(kind, suit, "57A")),
        )
        for kind, suit in kinds
    ]
    asked = say("bridge.ask.partners_card", seat=offender, partner=partner)
    return Question(state.contract.declarer, asked, options, lapse)


def _second_card(state: PlayState, seat: Seat, card: Card) -> None:
    """A card for the next trick, while this one is not finished."""
    seats, number = state.play.tricks[-1].seats, state.number
    if any(seat == by for by, _ in state.ahead):
        reason = say("impossible.two_cards_in_trick", seat=seat, trick=number)
        raise Impossible(reason, "card")
    facts = {"card": card, "trick": number + 1}
    said = say("bridge.play.next_trick_early", seat=seat, card=card, trick=number)
    if not state.ahead and _before_partner(state, seat, seats):
        place = state.find("out_of_turn", seat, ["57A"], said, **facts)
        state.establish(seat, "63A1", number)
        state.expose(seat, card)
        state.conclude(place, ["50B"], say("bridge.play.penalised", card=card))
        state.question = _partners_card(state, seat, state.trick[0][0], state.mark, place, None)
        return
    if not state.ahead:
        place = state.find("out_of_turn", seat, ["67A1"], said, **facts)
        state.conclude(place, [], say("bridge.play.finish_the_trick", trick=number))
    state.establish(seat, "63A1", number)
    _hold(state, seat, card)
    if len({SIDE[by] for by, _ in state.ahead}) == 2 and len(seats) == len(SEATS) - 1:
        defective.close_short(state)


def _hold(state: PlayState, seat: Seat, card: Card) -> None:
    state.play.holder[card] = seat
    state.ahead.append((seat, card))
