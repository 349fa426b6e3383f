"""Penalty cards and lead restrictions (Laws 26B and 50 to 52), and declarer's options over them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import combinations

from arbitre.bridge.board import TRICKS
from arbitre.bridge.play_state.duties import Restriction
from arbitre.bridge.play_state.state import Mark, Option, PlayState, Question
from arbitre.bridge.revoke.detection import Act, Notice
from arbitre.core.cards import SUITS, Card
from arbitre.core.phrases import say, speech
from arbitre.core.reports import Report
from arbitre.core.seats import PARTNER, SEATS, Seat


def play_in_turn(state: PlayState, seat: Seat, card: Card) -> None:
    mark, options = state.mark, lead_question(state)
    # Only the cards in sight count here: what is hidden waits until someone points it out.
    passed_over = state.duties(seat).breach(card, {card, *state.penalty_cards(seat)}, state.trick)
    state.put(seat, card)
    to_accept = passed_over and passed_over.duty != "follow_suit"
    state.question = _other_card(state, (mark[0], seat, card), mark) if to_accept else options


def lead_question(state: PlayState) -> Question | None:
    """The option that declarer must state before the defender on lead may lead."""
    play, mark, leader = state.play, state.mark, state.play.turn
    if play.open or state.number >= TRICKS:
        return None
    cards = state.major_cards(PARTNER[leader])
    if cards and (leader, state.number, "50D2") not in state.options_taken:
        asked = say("bridge.ask.lead", seat=leader, partner=PARTNER[leader], cards=tuple(cards))
        return Question(state.contract.declarer, asked, lead_options(state, leader, cards, mark))
    first_lead = all(trick.seats[0] != leader for trick in play.tricks)
    suits = state.bans.get(leader)
    if suits and first_lead and (leader, state.number, "26B") not in state.options_taken:
        bans = _compatible(state, leader, [Restriction("forbid", suit, "26B") for suit in suits])
        options = [_option(state, leader, mark, "26B", each) for each in (*bans, None)]
        return Question(state.contract.declarer, say("bridge.ask.ban", seat=leader), options)
    return None


def lead_options(state: PlayState, leader: Seat, cards: Sequence[Card], mark: Mark) -> list[Option]:
    suits = [suit for suit in SUITS if any(card[0] == suit for card in cards)]
    clause = "50D2" if len(cards) == 1 else "51B"
    groups = [group for size in range(len(suits)) for group in combinations(suits, size + 1)]
    restrictions = [Restriction("require", suit, clause) for suit in suits]
    restrictions += [Restriction("forbid", "".join(group), clause) for group in groups]
    restrictions = _compatible(state, leader, restrictions)
    return [_option(state, leader, mark, "50D2", each) for each in (*restrictions, None)]


def _compatible(state: PlayState, leader: Seat, offered: list[Restriction]) -> list[Restriction]:
    """Declarer cannot require two suits, nor both require and forbid one."""

    def clash(old: Restriction, new: Restriction) -> bool:
        if old.kind == new.kind:
            return old.kind == "require"
        return not set(old.suits).isdisjoint(new.suits)

    in_force = state.duties(leader).restrictions
    return [each for each in offered if not any(clash(old, each) for old in in_force)]


def _option(
    state: PlayState, leader: Seat, mark: Mark, law: str, restriction: Restriction | None
) -> Option:
    take = partial(_restrict, state, leader, mark, law, restriction)
    if restriction is None:
        return Option("free_lead", [law], say(f"bridge.offer.{law}.free_lead", seat=leader), take)
    kind, suits, clause = restriction
    said = say(f"bridge.offer.{law}.{kind}", seat=leader, suits=tuple(suits))
    return Option(f"{kind}_{suits}", [clause], said, take)


def _restrict(
    state: PlayState, leader: Seat, mark: Mark, law: str, restriction: Restriction | None
) -> None:
    number = mark[0]
    state.options_taken.add((leader, number, law))
    if restriction is None:
        return
    if state.mark != mark:
        card = state.play.tricks[number - 1].cards[0]
        said = say("bridge.play.led_before_option", seat=leader, card=card)
        state.find("exposed_card", leader, [law, "49"], said, card=card, trick=number)
        state.withdraw(mark)
    state.restrictions.append((leader, number, restriction))
    if law == "50D2":
        for card in state.penalty_cards(PARTNER[leader]):
            if card[0] in restriction.suits:
                del state.penalty[card]


def designation(state: PlayState) -> Question | None:
    """Declarer picks among several penalty cards that can be played (51A)."""
    seat, number = state.play.turn, state.number
    cards = due_cards(state, seat)
    if len(cards) < 2:
        return None
    options = [
        Option(
            f"play_{card}",
            ["51A"],
            say("bridge.offer.designate", seat=seat, card=card),
            partial(state.designated.__setitem__, (seat, number), (card,)),
        )
        for card in cards
    ]
    return Question(state.contract.declarer, say("bridge.ask.designate", seat=seat), options)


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


def _other_card(state: PlayState, act: Act, mark: Mark) -> Question:
    """Law 52: another card came where a penalty card was due."""
    number, seat, card = act

    def accept() -> None:
        state.notes.accepted.add(act)
        state.notes.noticed[act] = Notice()

    def refuse() -> None:
        state.notes.corrected += [
            replace(each, established_by=None, notice=Notice(), corrected_by=("52B2",))
            for each in state.revokes()
            if each.act == act
        ]
        owed = state.notes.duties[card or ""]
        state.withdraw(mark)
        state.designated[seat, number] = (owed.minor,) if owed.minor else owed.major

    options = [
        Option("accept", ["52B1(a)"], say("bridge.offer.other_card.accept", card=card), accept),
        Option("refuse", ["52B2"], say("bridge.offer.other_card.refuse", card=card), refuse),
    ]
    asked = say("bridge.ask.other_card", seat=seat, card=card)
    return Question(state.contract.declarer, asked, options)


def next_card(state: PlayState, seat: Seat, *, replacing: bool = False) -> Report:
    """A ruling's ``next``, with whatever narrows the choice."""
    duties, hand = state.duties(seat), state.play.unplayed().get(seat)
    cards = duties.allowed(hand, state.trick) if hand else due_cards(state, seat) or None
    replacing = replacing and bool(state.trick)
    clauses = ["44C"] * replacing + [each.clause for each in duties.restrictions]
    said = [say("bridge.duty.replace", seat=seat)] if replacing else []
    for kind, suits, clause in duties.restrictions:
        key = kind if clause == "57A" else f"lead_{kind}"
        said.append(say(f"bridge.duty.{key}", seat=seat, suits=tuple(suits)))
    if duties.major:
        clauses.append("50D1")
        said.append(say("bridge.duty.major", seat=seat, cards=duties.major))
    if duties.minor:
        clauses.append("50C")
        said.append(say("bridge.duty.minor", seat=seat, card=duties.minor))
    report: Report = {"seat": seat, "calls": [], "cards": cards}
    return report | {"clauses": clauses, "message": speech(*said)} if said else report


def on_the_table(state: PlayState) -> Iterator[Report]:
    for seat in SEATS:
        for card in state.penalty_cards(seat):
            yield {"seat": seat, "card": card, "kind": "major" if state.penalty[card] else "minor"}
