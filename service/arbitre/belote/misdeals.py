"""A reported misdeal: which deal it belongs to, and whether that deal goes on or is decided."""

from dataclasses import dataclass

from arbitre.belote.bonuses.declarations import Bonuses
from arbitre.belote.contract import ContractT
from arbitre.belote.options import BeloteRules
from arbitre.belote.outcome import DealOutcome
from arbitre.belote.play.endings import endings
from arbitre.belote.play.playing import Playing
from arbitre.belote.play.values import ALL_POINTS, TRICKS, values_in
from arbitre.belote.variant import SetupT, Variant
from arbitre.core.alternatives import AS_LIKELY, LESS_LIKELY, UNPROMPTED, Ahead, Alternative
from arbitre.core.events import Call, Event, Play
from arbitre.core.phrases import say
from arbitre.core.rulesets import OptionsUsed
from arbitre.core.seats import LEFT, OPPONENTS, SIDE, Seat, Side
from arbitre.core.sheet.extra_cards import ExtraCard, misdeal_follows
from arbitre.core.tricks import CardPlay, Trick


@dataclass(frozen=True, slots=True, kw_only=True)
class NotDealtAgain(Event):
    """The auction went on after a misdeal. Only a reading adds it."""


def auction_goes_on(event: Call, turn: Seat, new_turn: Seat) -> list[Alternative]:
    """For the first call after a misdeal. Only its seat can suggest that there was no new deal."""
    if event.seat not in (None, turn):
        return []
    weight = UNPROMPTED if event.seat in (None, new_turn) else LESS_LIKELY
    kept, again = say("coinche.readings.not_dealt_again"), say("coinche.readings.dealt_again")
    return [Alternative("not_dealt_again", (NotDealtAgain(), event), turn, kept, again, weight)]


def as_extra_card(playing: Playing, event: Play, ahead: Ahead) -> list[Alternative]:
    """A ninth card is no typing error if the misdeal is reported next."""
    seat = event.seat
    if not (seat and misdeal_follows(ahead.soon)) or playing.cards.last.misdealt:
        return []
    if len(playing.play.tricks) < TRICKS - 1 or not playing.cards.is_ninth(seat, event.card):
        return []
    extra = say("coinche.readings.extra_card", seat=seat, card=event.card)
    refused = say("coinche.impossible.ninth_card", seat=seat)
    return [
        Alternative("extra_card", (ExtraCard.from_card(event),), seat, extra, refused, AS_LIKELY)
    ]


def is_of_next_deal(
    named: Seat | None, found: str | None, dealer: Seat, *, on_sheet: bool, played: bool
) -> bool:
    """For one that is reported once ``dealer``'s deal is over. Only a sheet has a next deal."""
    if found:
        return on_sheet and found == "late" and named == LEFT[dealer]
    if named in (None, dealer):
        return on_sheet and not (named and played)
    return True


def at_best_for(
    offenders: Side, rules: BeloteRules, contract: ContractT, play: CardPlay, bonuses: Bonuses
) -> DealOutcome[ContractT] | None:
    """The deal, if they win every trick that they still may. None while they may win them all."""
    values, takers = values_in(rules, contract.strain), SIDE[contract.taker]

    def cost(tricks: list[Trick]) -> tuple[int, int, bool]:
        """Their opponents' points and tricks, and whether a générale goes the opponents' way."""
        lost = [trick for trick in tricks if trick.winner and trick.winner not in offenders]
        in_cards = sum(values.of_card[card] for trick in lost for card in trick.cards)
        last = len(tricks) == TRICKS and any(trick is tricks[-1] for trick in lost)
        alone = all(trick.winner in (None, contract.taker) for trick in tricks)
        return values.points(in_cards, last_trick=last), len(lost), alone != (offenders == takers)

    ways = endings(rules, contract.strain, play)
    theirs, count, generale = min(map(cost, ways), default=cost(play.tricks))
    if not (count or (generale and contract.goal == "generale" and offenders == takers)):
        return None
    points = ALL_POINTS - theirs if offenders == takers else theirs
    sweep = {0: offenders, TRICKS: OPPONENTS[offenders]}.get(count)
    alone = sweep == takers and generale != (offenders == takers)
    return DealOutcome(contract, points, sweep, alone, bonuses)


def has_lost(
    offenders: Side,
    variant: Variant[SetupT, ContractT],
    contract: ContractT,
    play: CardPlay,
    bonuses: Bonuses,
) -> bool:
    """Whether their opponents have won already, and so score whatever is found (IV.3)."""
    rules = variant.rules
    if rules.faults.late_fault.value != "offenders_score_nothing":
        return False
    outcome = at_best_for(offenders, rules, contract, play, bonuses)
    made = variant.score(OptionsUsed(rules), outcome)["made"] if outcome else None
    return made is (offenders != SIDE[contract.taker])
