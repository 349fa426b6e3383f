"""The play once it has left the straight path. A regular deal never comes here."""

from arbitre.bridge.board import TRICKS
from arbitre.bridge.events import Claim, PointedOut, TableFault
from arbitre.bridge.play import claims, defective, penalty_cards, turns
from arbitre.bridge.play.faults import FAULTS
from arbitre.bridge.play.state import Floor, Question
from arbitre.bridge.revoke import attention, correction
from arbitre.core.events import Choice, Event, Play
from arbitre.core.fold import Impossible
from arbitre.core.phrases import quoted, say
from arbitre.core.reports import Report
from arbitre.core.seats import SIDE


def step(floor: Floor, event: Event, *, total_given: bool) -> None:
    """``total_given`` says that the record may stop before the play did."""
    if isinstance(event, Play):
        _card(floor, event)
    elif isinstance(event, Choice):
        _choose(floor, event)
    elif isinstance(event, Claim):
        floor.lapse()
        _settle(floor)
        claims.claim(floor, event)
    elif isinstance(event, TableFault):
        FAULTS[event.fault](floor, event)
    elif isinstance(event, PointedOut):
        if event.about == "claim":
            claims.doubt(floor, event)
        else:
            over = floor.played_out or floor.claimed
            attention.point_out(floor, event, over or (None if total_given else False))
    _settle(floor)


def _settle(floor: Floor) -> None:
    correction.advance(floor)
    while floor.released:
        seat, card = floor.released.pop(0)
        if card in floor.play.played:
            continue
        if floor.number == TRICKS and floor.play.open and seat not in floor.play.open.seats:
            floor.put(seat, card)  # His last card: its lead was the only fault.
        elif not floor.played_out:
            turns.play(floor, seat, card)


def _card(floor: Floor, event: Play) -> None:
    put_back, floor.put_back = floor.put_back, None
    by = floor.play.played.get(event.card)
    if event.card == put_back and by and event.seat in (None, by):
        return
    turns.retract_if_shown(floor, event)
    floor.findings += floor.early_word
    floor.early_word = []
    if floor.question and floor.question.director:
        floor.lapse()
        _settle(floor)
    if floor.correction and correction.takes(floor, event):
        return
    short = defective.short_trick(floor)
    bare = not (event.seat or event.card in floor.play.holder)
    seat = floor.holder_of(Play(seat=short[1], card=event.card) if short and bare else event)
    if short and seat == short[1]:
        defective.place_card(floor, *short, event.card)
        return
    if attention.corrects_himself(floor, seat, event.card):
        correction.takes(floor, Play(seat=seat, card=event.card))
        return
    if floor.claimed:
        floor.assume("all_agreed_to_play_on")
        claims.resume(floor)
    turns.play(floor, seat, event.card)


def due(floor: Floor) -> Question | None:
    """The choice that must come before any card."""
    if floor.question:
        return floor.question
    if floor.correction:
        return correction.question(floor)
    if floor.claimed:
        return claims.question(floor)
    if floor.played_out or defective.short_trick(floor):
        return None
    return penalty_cards.lead_question(floor) or penalty_cards.designation(floor)


def suspended(floor: Floor) -> bool:
    """Whether there can be no result yet, whatever total the record gives."""
    contested = floor.claimed and floor.claim_status == "contested"
    return bool(contested or floor.correction or (floor.question and floor.question.director))


def _choose(floor: Floor, event: Choice) -> None:
    question = due(floor)
    if question is None:
        raise Impossible(say("bridge.impossible.no_play_choice"), "option")
    options = {each.name.lower(): each for each in question.options}
    option = options.get(event.option.lower())
    if option is None:
        names = tuple(each.name for each in question.options)
        reason = say(
            "bridge.impossible.not_a_play_option", text=quoted(event.option), options=names
        )
        raise Impossible(reason, "option")
    if event.seat and not question.director and SIDE[event.seat] != SIDE[question.seat]:
        raise Impossible(say("bridge.impossible.not_his_option", seat=question.seat), "seat")
    floor.question = floor.retraction = None
    option.take()


def next_move(floor: Floor) -> Report:
    if question := due(floor):
        return question.report()
    if owing := correction.owing(floor):
        return penalty_cards.next_card(floor, owing, replacing=True)
    if short := defective.short_trick(floor):
        number, seat = short
        cards = defective.cards_to_place(floor, number, seat)
        said = say("bridge.duty.place", seat=seat, trick=number)
        return {"seat": seat, "calls": [], "cards": cards, "clauses": ["67B1"], "message": said}
    return penalty_cards.next_card(floor, floor.play.turn)


def report(floor: Floor, *, total_given: bool) -> Report:
    """The fields that only an irregular play, or a claim, adds to a ruling."""
    fields: Report = {}
    if cards := list(penalty_cards.on_the_table(floor)):
        fields["penalty_cards"] = cards
    if floor.claim:
        fields["claim"] = claims.report(floor, floor.claim, total_given=total_given)
    return fields
