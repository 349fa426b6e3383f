"""Leads and plays out of turn (Laws 53 to 57 and 60).

An irregular card goes on the table like any other, and comes off only if it is refused. So a
record that simply plays on needs no choice.
"""

from collections.abc import Sequence
from functools import partial

from arbitre.bridge.board import TRICKS
from arbitre.bridge.play import defective, penalty_cards
from arbitre.bridge.play.duties import Restriction
from arbitre.bridge.play.state import Action, Floor, Mark, Option, Question
from arbitre.core.cards import SUITS, Card, in_order
from arbitre.core.events import Play
from arbitre.core.fold import Impossible
from arbitre.core.phrases import say, speech
from arbitre.core.seats import LEFT, PARTNER, ROTATION, SEATS, SIDE, Seat


def play(floor: Floor, seat: Seat, card: Card) -> None:
    trick, question = floor.play.open, floor.question
    in_turn = seat == floor.play.turn
    if question:
        fits = seat not in trick.seats if trick else in_turn
        if fits and SIDE[seat] != SIDE[question.seat]:
            # The offenders cannot take their opponents' choice away by playing on (60C).
            if not in_turn:
                _out_of_turn(floor, seat, card, "44B", "60C")
                if floor.retraction and floor.trick == [floor.retraction[0]]:
                    floor.assume("played_to_the_lead")
            floor.put(seat, card)
            return
        if question.proper_lead and question.proper_lead[0] == seat and not in_turn:
            floor.question = None
            question.proper_lead[1]()
        floor.lapse()
        play(floor, seat, card)
        return
    if in_turn:
        penalty_cards.play_in_turn(floor, seat, card)
    elif trick is None:
        _lead(floor, seat, card)
    elif seat in trick.seats:
        _second_card(floor, seat, card)
    else:
        _early(floor, seat, card)
    if in_turn and floor.ahead and (trick is None or floor.play.open is None):
        floor.release()


def retract_if_shown(floor: Floor, event: Play) -> None:
    """Whether the table, with no choice on record, plays to the right hand's lead after all.

    It shows when the next player follows to that card's suit, or the wrong leader plays again.
    """
    play, trick, card = floor.play, floor.play.open, event.card
    if not (floor.retraction and trick and trick.cards[0] == floor.retraction[0]):
        return
    wrong, led = trick.seats[0], trick.cards[0][0]
    seats = [*trick.seats[1:], event.seat or play.played.get(card) or play.holder.get(card)]
    if floor.correction or tuple(seats) != ROTATION[PARTNER[wrong]][: len(seats)]:
        return
    partners = play.unplayed().get(PARTNER[wrong])
    discarded = partners is not None and all(each[0] != led for each in partners)
    follows = len(seats) == 2 and led != trick.cards[1][0] == card[0] and not discarded
    if follows or seats[-1] == wrong:
        floor.retraction[1]()


def _out_of_turn(floor: Floor, seat: Seat, card: Card, *clauses: str) -> int:
    key = "bridge.play.out_of_turn" if floor.play.open else "bridge.play.led_out_of_turn"
    facts = {"card": card, "trick": floor.number}
    said = say(key, seat=seat, turn=floor.play.turn, **facts)
    return floor.find("out_of_turn", seat, clauses, said, **facts)


def _lead(floor: Floor, seat: Seat, card: Card) -> None:
    mark, rightful, defender = floor.mark, floor.play.turn, floor.defends(seat)
    if floor.number == TRICKS:
        if not floor.ahead:  # The others only follow it.
            place = _out_of_turn(floor, seat, card, "53A")
            floor.conclude(place, [], say("bridge.play.last_lead", seat=rightful))
        _hold(floor, seat, card)
        return
    if floor.number == 1 and not defender:
        # Such a card comes this far only if the table played a trick to it.
        place = _out_of_turn(floor, seat, card, "41A", "54E")
        floor.conclude(place, [], say("bridge.play.wrong_side_led"))
        floor.assume("wrong_side_led")
        floor.put(seat, card)
        return
    law = "54" if floor.number == 1 else "56" if defender else "55A"
    place = _out_of_turn(floor, seat, card, law)
    found = floor.findings[place]

    def ends(*clauses: str, how: str) -> None:
        floor.conclude(place, clauses, say(f"bridge.play.{how}", seat=seat, card=card))

    def played_over() -> None:
        ends("53A", how="lead_played_over")
        if rightful == LEFT[seat]:
            floor.assume("played_to_the_lead")

    def refuse() -> None:
        floor.withdraw(mark)
        clauses = ["54D", "50B"] if law == "54" else ["50B"] if defender else ["55B"]
        ends(*clauses, how="lead_penalised" if defender else "lead_taken_back")

    def proper_lead() -> None:
        floor.rewind(mark)
        ends("53B", how="lead_superseded")

    def retracted() -> None:
        floor.question = floor.retraction = None
        played = floor.rewind((mark[0], 1))
        later = [each for each in floor.findings[place + 1 :] if each["code"] != "out_of_turn"]
        floor.findings[place:] = [found, *later]
        floor.assumptions.pop("played_to_the_lead", None)
        floor.assume("lead_retracted")
        was_faced = card in floor.penalty
        refuse()
        if not was_faced:  # Declarer's option is not known, and a guess could accuse a defender.
            floor.penalty.pop(card, None)
        for _, by, each in played:
            play(floor, by, each or "")

    accepted = partial(ends, "54B" if law == "54" else "53A", how="lead_accepted")
    if law == "54":
        options = _opening_options(floor, seat, card, place, accepted, refuse)
    else:
        refusal = say(f"bridge.offer.refuse_lead.{law}", card=card, seat=rightful)
        options = [
            Option("accept", ["53A"], say("bridge.offer.accept_lead", card=card), accepted),
            Option("refuse", [law if defender else "55B"], refusal, refuse),
        ]
    floor.put(seat, card)
    forced = partial(ends, "54C", how="lead_forced") if law == "54" else None
    if forced and floor.dummy_seen:
        forced()
        return
    floor.retraction = (card, retracted) if rightful == PARTNER[seat] else None
    chooser = floor.player(LEFT[seat])
    floor.question = Question(
        chooser,
        say("bridge.ask.lead_out_of_turn", seat=chooser, card=card, leader=seat),
        options,
        lapse=played_over,
        proper_lead=(rightful, proper_lead) if SIDE[rightful] != SIDE[seat] else None,
        misled=partial(_misled, floor, mark, partial(ends, "47E1", how="lead_misled")),
        forced=forced,
    )


def _misled(floor: Floor, mark: Mark, conclude: Action) -> None:
    floor.retraction = None
    floor.rewind(mark)
    conclude()


def _opening_options(
    floor: Floor, seat: Seat, card: Card, place: int, accept: Action, refuse: Action
) -> list[Option]:
    def become_dummy() -> None:
        floor.contract = floor.contract._replace(declarer=floor.contract.dummy)
        floor.conclude(
            place, ["54A"], say("bridge.play.new_declarer", seat=floor.contract.declarer)
        )

    def refused(then: Action) -> None:
        refuse()
        then()
        if card not in floor.penalty:
            floor.conclude(place, ["50D2"], say("bridge.play.picked_up", seat=seat))

    cards = in_order({card, *floor.penalty_cards(seat)})
    refusals = penalty_cards.lead_options(floor, PARTNER[seat], cards, floor.mark)
    dummy = floor.contract.dummy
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


def _before_partner(floor: Floor, seat: Seat, seats: Sequence[Seat]) -> bool:
    """Law 57A, unless declarer has played from both hands (57C1)."""
    both_hands = sum(not floor.defends(each) for each in seats) == 2
    return floor.defends(seat) and PARTNER[seat] not in seats and not both_hands


def _early(floor: Floor, seat: Seat, card: Card) -> None:
    seats = floor.play.tricks[-1].seats
    mark, led = floor.mark, floor.trick[0][0]
    if _before_partner(floor, seat, seats):
        place = _out_of_turn(floor, seat, card, "44B", "57A")
        floor.put(seat, card)
        lapse = partial(floor.conclude, place, ["60A1"], say("bridge.play.played_over"))
        floor.question = _partners_card(floor, seat, led, mark, place, lapse)
        return
    clause = "57D" if PARTNER[seat] in seats else "57C1"
    place = _out_of_turn(floor, seat, card, "44B", clause if floor.defends(seat) else "57C3")
    # Only the cards in sight count here: a hidden revoke waits until someone points it out.
    in_sight = {card, *floor.penalty_cards(seat)}
    if clause == "57D" and floor.duties(seat).breach(card, in_sight, floor.trick):
        floor.expose(seat, card)
        floor.conclude(place, ["50B"], say("bridge.play.penalised", card=card))
    else:
        floor.put(seat, card)
        floor.conclude(place, [], say("bridge.play.stays_played"))


def _partners_card(
    floor: Floor, offender: Seat, led: str, mark: Mark, place: int, lapse: Action | None
) -> Question:
    partner, card = PARTNER[offender], floor.findings[place]["card"]

    def restrict(restriction: Restriction) -> None:
        floor.withdraw(mark)
        floor.restrictions.append((partner, mark[0], restriction))
        if lapse:
            floor.conclude(place, ["50B"], say("bridge.play.penalised", card=card))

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
    return Question(floor.contract.declarer, asked, options, lapse)


def _second_card(floor: Floor, seat: Seat, card: Card) -> None:
    """A card for the next trick, while this one is not finished."""
    seats, number = floor.play.tricks[-1].seats, floor.number
    if any(seat == by for by, _ in floor.ahead):
        reason = say("impossible.two_cards_in_trick", seat=seat, trick=number)
        raise Impossible(reason, "card")
    facts = {"card": card, "trick": number + 1}
    said = say("bridge.play.next_trick_early", seat=seat, card=card, trick=number)
    if not floor.ahead and _before_partner(floor, seat, seats):
        place = floor.find("out_of_turn", seat, ["57A"], said, **facts)
        floor.establish(seat, "63A1", number)
        floor.expose(seat, card)
        floor.conclude(place, ["50B"], say("bridge.play.penalised", card=card))
        floor.question = _partners_card(floor, seat, floor.trick[0][0], floor.mark, place, None)
        return
    if not floor.ahead:
        place = floor.find("out_of_turn", seat, ["67A1"], said, **facts)
        floor.conclude(place, [], say("bridge.play.finish_the_trick", trick=number))
    floor.establish(seat, "63A1", number)
    _hold(floor, seat, card)
    if len({SIDE[by] for by, _ in floor.ahead}) == 2 and len(seats) == len(SEATS) - 1:
        defective.close_short(floor)


def _hold(floor: Floor, seat: Seat, card: Card) -> None:
    floor.play.holder[card] = seat
    floor.ahead.append((seat, card))
