"""The other ways to read the coming event, at each stage of a deal."""

from collections.abc import Sequence

from arbitre.belote import shown_cards
from arbitre.belote.contract import ContractT
from arbitre.belote.faults.late import stops_deal
from arbitre.belote.misdeals import as_extra_card, auction_goes_on
from arbitre.belote.play import readings
from arbitre.belote.play.bare_cards import of_bare_card
from arbitre.belote.play.complaints import TakenBack
from arbitre.belote.table.deal import Deal
from arbitre.belote.table.redealing import Voided
from arbitre.belote.variant import SetupT
from arbitre.core.alternatives import Ahead, Alternative
from arbitre.core.events import Call, Event, Play
from arbitre.core.seats import LEFT


def alternatives(
    deal: Deal[SetupT, ContractT],
    voided: Voided[SetupT, ContractT] | None,
    event: Event,
    ahead: Ahead,
    *,
    on_sheet: bool,
) -> Sequence[Alternative]:
    auction, playing = deal.auction, deal.playing
    if isinstance(event, Call):
        offered = auction.readings_of(event, ahead)
        if voided and not (before := voided.deal.auction).closed:
            return [*offered, *auction_goes_on(event, before.turn, auction.turn)]
        return offered
    if voided and isinstance(event, Play):
        # No card that is picked up, for a new deal with no calls would be read as the old one.
        offered = alternatives(voided.deal, voided.earlier, event, ahead, on_sheet=on_sheet)
        return [e for e in offered if isinstance(e.events[0], Play | TakenBack)]
    if playing and isinstance(event, Play) and (extra := as_extra_card(playing, event, ahead)):
        return extra
    if playing and not stops_deal(deal.rules):  # Where it does, no card ever goes back.
        context = readings.Context(deal.previous, ahead, deal.led_early)
        return [*readings.alternatives(playing, event, context)]
    calls = auction.not_repeated(event) if isinstance(event, Play) and not playing else ()
    if isinstance(event, Play) and not (auction.contract or auction.closed or deal.void):
        begun = on_sheet or deal.previous is not None
        return [*calls, *shown_cards.readings_of(event, deal.hands, ahead, begun=begun)]
    if not playing and auction.contract and auction.dealer:
        leader = auction.leader(deal.used.copy()) or LEFT[auction.dealer]
        playing = deal.new_play(auction.contract, leader)
    return [*calls, *of_bare_card(playing, event, ahead)] if playing else calls
