"""The complaints made during the play, and the renonces that they catch at once (IV.2)."""

from typing import NamedTuple

from arbitre.belote.faults.ladders import fault_finding
from arbitre.belote.options import BeloteRules
from arbitre.belote.play.complaints import (
    LedOver,
    LeftAsReported,
    LeftInPlay,
    OthersStay,
    PickedUp,
    Suspect,
    TakenBack,
)
from arbitre.belote.play.laid_cards import LaidCards
from arbitre.belote.play.renonces import Renonce, judged
from arbitre.belote.play.standing import StandingRenonces
from arbitre.belote.play.values import TRICKS
from arbitre.core.assumptions import Assumption, assumption
from arbitre.core.cards import Card
from arbitre.core.events import Attention, Fault, Play
from arbitre.core.findings import Finding
from arbitre.core.phrases import say, speech
from arbitre.core.rulesets import OptionsUsed
from arbitre.core.seats import Seat
from arbitre.core.tricks import Trick


class _Trusted(NamedTuple):
    """A card that went back on the table's word. The one that replaces it may prove the fault."""

    seat: Seat
    card: Card
    finding: int  # Its place among the findings.
    reported: bool = False  # As a fault, which stays on record even if the card is played again.


class _Picked(NamedTuple):
    """A trick as it lay before cards were picked up. Their replacements may prove renonces."""

    trick: Trick
    number: int
    unproved: list[Card]  # Those that went back with nothing known against them.
    reach: list[Card]


class Playing:
    """``findings`` is the table's own list, which takes the renonces that are caught at once."""

    def __init__(
        self, rules: BeloteRules, used: OptionsUsed, findings: list[Finding], cards: LaidCards
    ) -> None:
        self._rules = rules
        self._used = used
        self._findings = findings
        self.cards = cards
        self.play = cards.play
        self.standing = StandingRenonces(rules, used, cards)
        self._just_caught: Seat | None = None
        self._trusted: _Trusted | None = None
        # By player, the trick of a renonce that was caught, and that a report may still describe.
        self._unreported: dict[Seat, int] = {}
        self._picked: _Picked | None = None

    def card(self, event: Play) -> None:
        if self._trusted:
            self._check_replacement(self._trusted, event)
        self._just_caught = None
        self.cards.add(event)
        if self._picked:
            self._check_picked(self._picked, event.card)

    def rearrange(self, event: PickedUp | OthersStay | LedOver) -> None:
        if isinstance(event, PickedUp):
            self._pick_up(event)
        elif isinstance(event, OthersStay):
            self.cards.keep_followers(event.trick)
        else:
            self.cards.lead_over()

    def _pick_up(self, event: PickedUp) -> None:
        """Picking a card up wipes out no renonce: it is caught (IV.2) or, too late, stands (IV.3).

        An illegal card that is laid again is judged again.
        """
        play, reach, proved = self.play, self.cards.in_reach(), self.standing.proved()
        number, seat = self.cards.number_of(event.card), play.played[event.card]
        trick = Trick(play.tricks[number - 1].seats[:], play.tricks[number - 1].cards[:])
        charged = {card for _, card in self.standing.left}
        taken = self._take_back(event.card, None)
        self._trusted = None
        # A card that is both illegal and out of turn is one fault, the second.
        renonces = {
            each.card: each
            for each in sorted(proved, key=lambda each: each.code == "out_of_turn")
            if each.card in taken and (each.code, each.card) != ("revoke", event.replacement)
        }
        unproved = [each for each in taken if each not in renonces and each not in charged]
        self._picked = _Picked(trick, number, unproved, reach)
        for each in renonces.values():
            self._mend(each, reach)
        if event.changed and event.card in unproved:
            unproved.remove(event.card)
            self._change(seat, event, number)

    def _change(self, seat: Seat, event: PickedUp, trick: int) -> None:
        """A card shown is played (III.8). The whole table sees a change, so it is never late."""
        card, other = event.card, event.replacement
        what = say("coinche.renonce.changed", seat=seat, card=card, other=other, trick=trick)
        self._mend(Renonce("changed_card", seat, card, trick, (), what, {}), [card])

    def _take_back(self, card: Card, at: str | None) -> list[Card]:
        taken = self.cards.take_back(card, at)
        self.standing.noticed.difference_update(taken)
        self.standing.left = {each for each in self.standing.left if each[1] not in taken}
        return taken

    def _check_picked(self, picked: _Picked, card: Card) -> None:
        """This card may show that the one which its player picked up was illegal."""
        trick, number, unproved, reach = picked
        seat = self.play.played.get(card)
        if seat and card not in self.play.tricks[number - 1].cards:
            self._picked = None
        elif seat and seat in trick.seats[1:] and (first := trick.card_of(seat)) in unproved:
            unproved.remove(first)
            hand, place, strain = {first, card}, trick.seats.index(seat), self.cards.strain
            if proved := judged(
                self._rules, self._used, strain, hand, trick, place, number, whole_hand=False
            ):
                self._mend(proved, reach)

    def _mend(self, renonce: Renonce, reach: list[Card]) -> None:
        in_time, where = renonce.card in reach, (renonce.seat, renonce.trick)
        self.standing.mended.append((renonce, in_time))
        if where not in self.standing.unplaced:
            self._unreported[renonce.seat] = renonce.trick
        elif in_time and not self.standing.unplaced[where]["late"]:
            self._findings.remove(self.standing.unplaced.pop(where))
        if in_time:
            self._findings.append(self._caught(renonce, late_in_trick=renonce.card != reach[-1]))

    def attention(self, event: Attention) -> None:
        """Someone objects. In time, the card at fault goes back; later, it is only noticed."""
        if self._just_caught:
            return
        renonces, trick = self.standing.proved(), len(self.play.tricks)
        if isinstance(event, LeftInPlay):
            self.standing.challenged.update(self.cards.in_reach()[-1:])
            # Only its player knows that a card is illegal. If he leaves it, he has not owned up.
            caught = [e for e in self._catchable(renonces, None) if e.code == "out_of_turn"]
            self._leave(caught, event.at)
            self.standing.point_out(renonces)
            if event.earlier:
                self.standing.complaints.append(
                    set(list(self.play.played)[:-1]) - self.standing.noticed
                )
            elif event.illegal:
                self.standing.complaints.append(set(list(self.play.played)[-1:]))
        elif not self._catch(renonces, None, event.at):
            # A renonce that the cards prove is a likelier cause than a card that may be legal.
            explained = not isinstance(event, TakenBack) and self.standing.point_out(renonces)
            if not explained and (doubtful := self.cards.doubtful_card()):
                self._take_on_trust(doubtful, event.at)
                self._just_caught = doubtful.seat
        if self._just_caught:
            self._unreported[self._just_caught] = trick

    def awaits_report(self, seat: Seat) -> bool:
        """Whether his renonce was caught with no report, and he has played to no later trick."""
        if seat not in self._unreported:
            return False
        return all(seat not in each.seats for each in self.play.tricks[self._unreported[seat] :])

    def _leave(self, caught: list[Renonce], at: str | None) -> bool:
        """IV.2 asks that a renonce be seen at once, and not that its card go back."""
        if not caught:
            return False
        renonce = _as_seen(caught)
        in_trick = renonce.card != self.cards.in_reach()[-1]
        self._findings.append(self._caught(renonce, late_in_trick=in_trick, fate="left"))
        if not self.cards.just_early:  # One card is one fault, whatever later cards show of it.
            self.standing.left |= {(renonce.code, renonce.card), ("revoke", renonce.card)}
        self._just_caught = renonce.seat
        self.cards.settle(at)
        return True

    def _leave_as_reported(self, seat: Seat, at: str | None) -> None:
        doubtful = self.cards.doubtful_card()
        if not self._leave(self._catchable(self.standing.proved(), seat), at):
            self._findings.append(self._unseen(seat))
        if doubtful and doubtful.seat == seat:  # Later cards may prove this very renonce.
            self.standing.left.add(("revoke", doubtful.card))
            self.cards.settle(at)

    def reported(self, seat: Seat, event: Fault) -> None:
        """The table says that this player made a renonce, caught at once."""
        if self._just_caught == seat:
            self._trusted = self._trusted and self._trusted._replace(reported=True)
        elif isinstance(event, LeftAsReported):
            self._leave_as_reported(seat, event.at)
        elif not self._catch(renonces := self.standing.proved(), seat, event.at):
            self._take_their_word(seat, renonces, event.at)
        self._just_caught = None
        self._unreported.pop(seat, None)

    def clear_short_hand(self) -> None:
        """A card that was stopped as out of turn was no renonce, if that player had none (IV.3)."""
        excused = self.cards.last.excused(self.play)
        for found in self._findings[:] if excused else ():
            caught = found["code"] == "out_of_turn" and found.get("trick") == TRICKS
            if caught and found.get("card") in excused:
                self._findings.remove(found)
                self._trusted = None

    def _take_their_word(self, seat: Seat, renonces: list[Renonce], at: str | None) -> None:
        """Record a reported renonce when no proved card of this player's can be taken back."""
        trick, doubtful = len(self.play.tricks), self.cards.doubtful_card()
        if covered := [each for each in renonces if (each.seat, each.trick) == (seat, trick)]:
            # Another card has followed it: it is a late renonce, and cannot be both kinds.
            self.standing.describe(covered)
        elif self.awaits_report(seat):
            pass  # It describes the one that is on record.
        elif earlier := self.standing.undescribed(seat):
            self.standing.describe(earlier)
        elif doubtful and doubtful.seat == seat:
            self._take_on_trust(doubtful, at, reported=True)
        else:
            self._findings.append(self._unseen(seat))
            self.standing.await_proof(self._findings[-1])

    def suspect(self) -> Suspect | None:
        if self._just_caught:
            return None
        if caught := self._catchable(self.standing.proved(), None):
            return Suspect(caught[0].seat, caught[0].card, proved=True)
        return self.cards.doubtful_card()

    def _unseen(self, seat: Seat) -> Finding:
        """A reported renonce whose card is not in the record."""
        return fault_finding(self._rules, self._used, "renonce", seat, late=False, noticed=True)

    def _catchable(self, renonces: list[Renonce], seat: Seat | None) -> list[Renonce]:
        reach = self.cards.in_reach()
        if not self.cards.just_early:  # A card put down early and left there is past catching.
            renonces = [each for each in renonces if each.trick == len(self.play.tricks)]
        return [each for each in renonces if each.card in reach and seat in (None, each.seat)]

    def _catch(self, renonces: list[Renonce], seat: Seat | None, at: str | None) -> bool:
        reach, caught = self.cards.in_reach(), self._catchable(renonces, seat)
        if not caught:
            return False
        renonce = _as_seen(caught)
        self._take_back(renonce.card, at)
        self._findings.append(self._caught(renonce, late_in_trick=renonce.card != reach[-1]))
        self._just_caught = renonce.seat
        return True

    def _caught(
        self, renonce: Renonce, *, late_in_trick: bool = False, fate: str = "taken_back"
    ) -> Finding:
        code, seat, card, trick, options, what, facts = renonce
        options += (self._rules.faults.caught_at_once,) if late_in_trick else ()
        message = speech(what, say(f"coinche.renonce.{fate}"))
        facts = facts | {"trick": trick, "card": card, "late": False, "noticed": True}
        found = fault_finding(self._rules, self._used, "renonce", seat, message, *options, **facts)
        return found | {"code": code}

    def _take_on_trust(self, suspect: Suspect, at: str | None, *, reported: bool = False) -> None:
        seat, card, trick = suspect.seat, suspect.card, len(self.play.tricks)
        self._take_back(card, at)
        self._trusted = _Trusted(seat, card, len(self._findings), reported)
        what = say("coinche.renonce.pointed_out", seat=seat, card=card, trick=trick)
        self._findings.append(self._caught(Renonce("renonce", seat, card, trick, (), what, {})))

    def _check_replacement(self, trusted: _Trusted, event: Play) -> None:
        """The same card again clears its player. Another may show which duty was broken."""
        play, self._trusted = self.play, None
        seat, card, place, reported = trusted
        if play.known_player(event) not in (None, seat):
            return
        if event.card == card:
            self._findings[place : place + 1] = [self._unseen(seat)] if reported else []
            self._unreported.pop(seat, None)
        elif play.open:
            trick = Trick([*play.open.seats, seat], [*play.open.cards, card])
            hand, at = play.seen(seat) | {event.card}, len(play.open.cards)
            rules, number = self._rules, len(play.tricks)
            if proved := judged(
                rules, self._used, self.cards.strain, hand, trick, at, number, whole_hand=False
            ):
                self._findings[place] = self._caught(proved)


def _as_seen(caught: list[Renonce]) -> Renonce:
    """The first. Of a card that is both illegal and out of turn, the table sees only the second."""
    on_the_card = [each for each in caught if each.card == caught[0].card]
    return max(on_the_card, key=lambda each: each.code == "out_of_turn")


def taken_on_trust(findings: list[Finding]) -> list[Assumption]:
    """The assumption behind a card that was taken back with no proof against it."""
    unproved = any(each["code"] == "renonce" and "card" in each for each in findings)
    return [assumption("renonce_as_pointed_out")] if unproved else []
