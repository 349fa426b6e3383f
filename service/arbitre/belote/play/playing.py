"""The play as it really goes: cards out of turn, cards too many, and cards taken back."""

from collections.abc import Sequence
from typing import NamedTuple

from arbitre.belote.faults.clock import Clock
from arbitre.belote.faults.ladders import fault_finding
from arbitre.belote.faults.late import stops_deal
from arbitre.belote.options import BeloteRules
from arbitre.belote.play.duties import duty_of
from arbitre.belote.play.renonces import Renonce, find_renonces, judged, partner_card
from arbitre.belote.play.values import RANKINGS, TRICKS
from arbitre.core.assumptions import Assumption, assumption
from arbitre.core.cards import PACK_32, Card, Hands, in_order
from arbitre.core.events import Event, Play
from arbitre.core.findings import Facts, Finding, finding
from arbitre.core.fold import Impossible
from arbitre.core.phrases import say, speech
from arbitre.core.rulesets import OptionsUsed
from arbitre.core.rulings import Next
from arbitre.core.seats import SIDE, Seat
from arbitre.core.tricks import CardPlay, Trick


class _ChallengedCard(NamedTuple):
    """A card that was challenged, from a hand that is not known. The next card settles it."""

    seat: Seat
    card: Card
    taken_back: bool
    # A renonce that the table reported stays on record, whatever the next card shows.
    reported: bool = False
    finding: Finding | None = None


class Playing:
    """``findings`` is the table's own list, which takes the renonces that are caught at once."""

    def __init__(
        self,
        rules: BeloteRules,
        used: OptionsUsed,
        findings: list[Finding],
        clock: Clock,
        strain: str,
        hands: Hands,
        leader: Seat,
    ) -> None:
        self._rules = rules
        self._used = used
        self._findings = findings
        self._clock = clock
        self._strain = strain
        self.play = CardPlay(PACK_32, hands, leader, RANKINGS[strain], "coinche.impossible")
        # Each card out of turn, with the seat whose turn it was.
        self._out_of_turn: dict[Card, tuple[Renonce, Seat]] = {}
        # A second card to an unfinished trick waits there for its player's next turn.
        self._early: dict[Seat, Card] = {}
        self._just_early: Seat | None = None
        # How many of the cards played can no longer be taken back.
        self._settled = 0
        self._noticed: set[Card] = set()
        self._just_caught: Seat | None = None
        self._doubt: _ChallengedCard | None = None

    def plain_tricks(self, events: Sequence[Event]) -> int:
        """Record whole regular tricks at once, and give the number of events taken."""
        taken = self.play.add_plain_tricks(events)
        if taken:
            self._clock.restart(None)
        return taken

    def change_strain(self, strain: str) -> None:
        self._strain, self.play.order = strain, RANKINGS[strain]

    def card(self, event: Play) -> None:
        play = self.play
        if self._doubt:
            self._settle(self._doubt, event)
        if self._early:
            self._let_early_cards_stand(event)
        seat, turn = play.player_of(event.card, event.seat), play.turn
        self._just_early = self._just_caught = None
        self._clock.acted(seat, event.at, on_turn=seat == turn, card=True)
        self._check_room(seat, event.card)
        if play.open and seat in play.open.seats:
            self._early[seat], self._just_early = event.card, seat
            play.holder[event.card] = seat
            self._note_out_of_turn("second_card", seat, event.card, turn)
            return
        self._early.pop(seat, None)
        play.add(seat, event.card)
        if seat != turn:
            self._note_out_of_turn("out_of_turn", seat, event.card, turn)
        if self._early and len(play.played) + len(self._early) == len(PACK_32):
            self._let_early_cards_stand(None)

    def attention(self, at: str | None) -> None:
        """Someone objects. In time, the card at fault goes back; later, it is only noticed."""
        if self._just_caught:
            return
        renonces = self._renonces(OptionsUsed(self._rules))
        if not self._catch(renonces, None, at):
            fresh = {each.card: each.seat for each in renonces if each.card not in self._noticed}
            self._noticed.update(fresh)
            if any(each.card in fresh and each.trick == len(self.play.tricks) for each in renonces):
                self._used.cite(self._rules.faults.caught_at_once)
            doubtful = self._doubtful_card()
            if doubtful and fresh:
                # A renonce that the cards prove is the likelier complaint.
                self._doubt = _ChallengedCard(*doubtful, taken_back=False)
            elif doubtful:
                self._take_back(1, at)
                self._doubt, self._just_caught = self._suspect(*doubtful), doubtful[0]

    def reported(self, seat: Seat, at: str | None) -> None:
        """The table says that this player made a renonce, caught at once."""
        if self._just_caught == seat:
            self._doubt = self._doubt and self._doubt._replace(reported=True)
        elif not self._catch(renonces := self._renonces(OptionsUsed(self._rules)), seat, at):
            self._take_their_word(seat, renonces, at)
        self._just_caught = None

    def notice(self, seat: Seat | None) -> bool:
        """Note a player's renonces, or anyone's, as seen, and say whether the cards prove any."""
        renonces = self._renonces(OptionsUsed(self._rules))
        cards = {each.card for each in renonces if seat in (None, each.seat)}
        self._noticed |= cards
        return bool(cards)

    def _take_their_word(self, seat: Seat, renonces: list[Renonce], at: str | None) -> None:
        """Record a reported renonce when no proved card of this player's can be taken back."""
        trick, doubtful = len(self.play.tricks), self._doubtful_card()
        if covered := {each.card for each in renonces if (each.seat, each.trick) == (seat, trick)}:
            # Another card has followed it: it is a late renonce, and cannot be both kinds.
            self._noticed |= covered
            self._used.cite(self._rules.faults.caught_at_once)
        elif doubtful and doubtful[0] == seat:
            self._take_back(1, at)
            self._doubt = self._suspect(*doubtful)._replace(reported=True)
        else:
            self._findings.append(self._unseen(seat))

    def _unseen(self, seat: Seat) -> Finding:
        """A reported renonce whose card is not in the record."""
        return fault_finding(self._rules, self._used, "renonce", seat, late=False, noticed=True)

    def late_findings(self, used: OptionsUsed) -> list[Finding]:
        """The renonces that stand, since nobody caught them in time."""
        renonces = self._renonces(used)
        in_reach = self._in_reach() if renonces and not self.play.finished else ()
        findings = []
        for code, seat, card, trick, options, what, facts in renonces:
            tense = "late_unless_caught" if card in in_reach else "late"
            sanction = say(
                f"coinche.{tense}.{self._rules.faults.late_fault.value}", side=SIDE[seat]
            )
            link = say(
                "coinche.renonce.still_in_time" if card in in_reach else "coinche.renonce.late"
            )
            clauses = used.cite(*options, self._rules.faults.late_fault)
            message = (
                speech(what, sanction) if stops_deal(self._rules) else speech(what, link, sanction)
            )
            placed: Facts = {"trick": trick, **facts}
            found = finding(code, seat, clauses, message, **placed)
            noticed = card in self._noticed
            findings.append(
                found | {"card": card, "fault": "renonce", "late": True, "noticed": noticed}
            )
        return findings

    def next(self, used: OptionsUsed) -> tuple[Next, bool]:
        """The legal cards, and whether every card so far could be checked."""
        play = self.play
        hands, cards = play.unplayed(), None
        if play.turn in hands:
            trick = play.open or Trick([], [])
            partners = partner_card(trick, play.turn, len(trick.cards))
            duty = duty_of(self._rules, self._strain, hands[play.turn], trick.cards, partners)
            if duty.option and duty.disputed:
                used.cite(duty.option)
            cards = in_order(duty.cards)
        return {"seat": play.turn, "calls": [], "cards": cards}, len(hands) == 4 or not play.tricks

    def _renonces(self, used: OptionsUsed) -> list[Renonce]:
        found = find_renonces(self._rules, used, self._strain, self.play)
        if self._out_of_turn:
            found += [renonce for renonce, _ in self._out_of_turn.values()]
            order = {card: place for place, card in enumerate(self.play.played)}
            found.sort(key=lambda each: (each.trick, order.get(each.card, len(order))))
        return found

    def _check_room(self, seat: Seat, card: Card) -> None:
        """Cards that were shown and not played count towards the eight of a hand."""
        holder = self.play.holder
        if card not in holder:
            shown = {each for each, by in (holder | self.play.played).items() if by == seat}
            if len(shown) == TRICKS:
                raise Impossible(say("coinche.impossible.ninth_card", seat=seat), "card")

    def _note_out_of_turn(self, key: str, seat: Seat, card: Card, turn: Seat) -> None:
        trick = len(self.play.tricks)
        what = say(f"coinche.renonce.{key}", seat=seat, turn=turn, card=card, trick=trick)
        renonce = Renonce("out_of_turn", seat, card, trick, (), what, {})
        self._out_of_turn.setdefault(card, (renonce, turn))

    def _let_early_cards_stand(self, event: Play | None) -> None:
        """When play goes on without a player's next card, the one that he put down early is it."""
        play = self.play
        player = event and (event.seat or play.holder.get(event.card))
        while play.turn in self._early and play.turn != player:
            play.add(play.turn, self._early.pop(play.turn))

    def _in_reach(self) -> list[Card]:
        """The cards that can still be taken back, oldest first."""
        if self._just_early:
            return [self._early[self._just_early]]
        play = self.play
        fresh = len(play.played) - self._settled
        if not fresh:
            return []
        whole_trick = self._rules.faults.caught_at_once.value == "before_next_trick"
        return play.tricks[-1].cards[-fresh if whole_trick else -1 :]

    def _catch(self, renonces: list[Renonce], seat: Seat | None, at: str | None) -> bool:
        reach = self._in_reach()
        if not self._just_early:  # A card put down early and left there is past catching.
            renonces = [each for each in renonces if each.trick == len(self.play.tricks)]
        caught = [each for each in renonces if each.card in reach and seat in (None, each.seat)]
        if not caught:
            return False
        # A card that is both illegal and out of turn: the table has seen only the second.
        on_the_card = [each for each in caught if each.card == caught[0].card]
        renonce = max(on_the_card, key=lambda each: each.code == "out_of_turn")
        if self._just_early:
            del self._out_of_turn[self._early.pop(self._just_early)]
            self._just_early, self._settled = None, len(self.play.played)
        else:
            self._take_back(len(reach) - reach.index(renonce.card), at)
        self._findings.append(self._caught(renonce, late_in_trick=renonce.card != reach[-1]))
        self._just_caught = renonce.seat
        return True

    def _caught(self, renonce: Renonce, *, late_in_trick: bool = False) -> Finding:
        code, seat, card, trick, options, what, facts = renonce
        options += (self._rules.faults.caught_at_once,) if late_in_trick else ()
        message = speech(what, say("coinche.renonce.taken_back"))
        facts = facts | {"trick": trick, "card": card, "late": False, "noticed": True}
        found = fault_finding(self._rules, self._used, "renonce", seat, message, *options, **facts)
        return found | {"code": code}

    def _take_back(self, count: int, at: str | None) -> None:
        play, number = self.play, len(self.play.tricks)
        for seat, card in reversed(play.take_back(count)):
            self._noticed.discard(card)
            play.turn = seat
            if card in self._out_of_turn and self._out_of_turn[card][0].trick == number:
                play.turn = self._out_of_turn.pop(card)[1]
        self._settled = len(play.played)
        self._clock.resume(at)

    def _doubtful_card(self) -> tuple[Seat, Card] | None:
        """The latest card, if cards that nobody has recorded could make it illegal."""
        play = self.play
        if self._just_early or not self._in_reach():
            return None
        trick = play.tricks[-1]
        seat, card, before = trick.seats[-1], trick.cards[-1], trick.cards[:-1]
        if seat in play.unplayed():
            return None
        partners = partner_card(trick, seat, len(before))
        # One other card in the hand is always enough to make a card illegal.
        could_be = any(
            card not in duty_of(self._rules, self._strain, {card, other}, before, partners).cards
            for other in PACK_32.difference(play.played)
            if play.holder.get(other, seat) == seat
        )
        return (seat, card) if could_be else None

    def _suspect(self, seat: Seat, card: Card) -> _ChallengedCard:
        trick = len(self.play.tricks)
        what = say("coinche.renonce.pointed_out", seat=seat, card=card, trick=trick)
        self._findings.append(self._caught(Renonce("renonce", seat, card, trick, (), what, {})))
        return _ChallengedCard(seat, card, taken_back=True, finding=self._findings[-1])

    def _settle(self, doubt: _ChallengedCard, event: Play) -> None:
        """Another card from the same player replaces the doubtful one. Otherwise it stands."""
        play, self._doubt = self.play, None
        player = event.seat or play.holder.get(event.card)
        if not doubt.taken_back:
            if player != doubt.seat or (not play.open and play.turn == player):
                return
            self._take_back(1, None)
            doubt = self._suspect(doubt.seat, doubt.card)
        place = next(n for n, each in enumerate(self._findings) if each is doubt.finding)
        if player not in (None, doubt.seat) or event.card == doubt.card:
            self._findings[place : place + 1] = [self._unseen(doubt.seat)] if doubt.reported else []
            if event.card != doubt.card:
                play.add(doubt.seat, doubt.card)
        elif play.open:
            # The card that replaces it may show which duty was broken.
            trick = Trick([*play.open.seats, doubt.seat], [*play.open.cards, doubt.card])
            hand, at = play.seen(doubt.seat) | {event.card}, len(play.open.cards)
            rules, number = self._rules, len(play.tricks)
            if proved := judged(
                rules, self._used, self._strain, hand, trick, at, number, whole_hand=False
            ):
                self._findings[place] = self._caught(proved)


def taken_on_trust(findings: list[Finding]) -> list[Assumption]:
    """The assumption behind a card that was taken back with no proof against it."""
    unproved = any(each["code"] == "renonce" and "card" in each for each in findings)
    return [assumption("renonce_as_pointed_out")] if unproved else []
