"""The ruling on a deal, as far as it is recorded."""

from arbitre.belote.contract import ContractT
from arbitre.belote.faults.late import stopped, stops_deal
from arbitre.belote.misdeals import at_best_for
from arbitre.belote.outcome import DealOutcome, count_tricks
from arbitre.belote.play.last_trick import closed_short
from arbitre.belote.play.playing import taken_on_trust
from arbitre.belote.results import BeloteRuling, unplayed
from arbitre.belote.table.deal import Deal
from arbitre.belote.variant import SetupT
from arbitre.core.assumptions import assumption
from arbitre.core.rulesets import OptionsUsed
from arbitre.core.seats import LEFT, SIDE
from arbitre.core.sheet.restating import LAST_TRICK_SHORT


def judge(deal: Deal[SetupT, ContractT]) -> BeloteRuling:
    """It changes nothing, so more events may follow."""
    auction, contract, used = deal.auction, deal.auction.contract, deal.used.copy()
    ruling: BeloteRuling = {
        "rules": deal.rules.id,
        "phase": "auction",
        "legal": True,
        "checked": "full",
        "contract": contract.report() if contract else None,
        "next": None,
        "tricks": [],
        "findings": deal.findings[:],
        "result": None,
        "assumptions": deal.assumptions[:],
    }
    if deal.findings:
        ruling["assumptions"] += taken_on_trust(deal.findings)
    if deal.void:
        ruling["phase"], ruling["result"] = "complete", unplayed() | {"void": True}
    elif not auction.closed:
        ruling["next"] = auction.next(used)
        if deal.playing:
            ruling["tricks"] = [trick.report() for trick in deal.playing.play.tricks]
    elif contract is None:
        ruling["phase"], ruling["result"] = "complete", unplayed()
    else:
        _judge_play(deal, used, ruling, contract)
    if ruling["next"] and auction.dealer is None:
        ruling["assumptions"].append(assumption("dealer", seat="N"))
    ruling["assumptions"] += used.assumptions()
    ruling["legal"] = not ruling["findings"]
    return ruling


def _judge_play(
    deal: Deal[SetupT, ContractT], used: OptionsUsed, ruling: BeloteRuling, contract: ContractT
) -> None:
    playing = deal.playing or deal.new_play(
        contract, deal.auction.leader(used) or LEFT[deal.auction.dealer or "N"]
    )
    play, late = playing.play, playing.standing.late_findings(used)
    ruling["tricks"] = [trick.report() for trick in play.tricks]
    offenders = deal.late_faults
    lost = deal.lost_by
    if late:
        ruling["findings"] = playing.standing.with_late(ruling["findings"], late)
        offenders = offenders | {SIDE[each["seat"]] for each in late}
        if not (all(each["noticed"] for each in late) or stops_deal(deal.rules)):
            ruling["assumptions"].append(assumption("found_late"))
    bonuses = deal.declarations.judge(used, contract.strain, SIDE[contract.taker], play, ruling)
    tricks, played_out = play.tricks, play.finished
    if not played_out and deal.is_played_out() and not deal.is_stopped():
        tricks, played_out = closed_short(play), True
        bonuses = deal.declared(contract.strain, {})
        ruling["assumptions"].append(LAST_TRICK_SHORT)
    if offenders and (deal.is_stopped() or (played_out and stops_deal(deal.rules))):
        ruling["phase"], ruling["result"] = "complete", stopped(deal.rules, used, offenders)
    elif played_out:
        points, sweep, alone = count_tricks(deal.rules, used, contract, tricks)
        outcome = DealOutcome(contract, points, sweep, alone, bonuses, offenders)
        ruling["phase"], ruling["result"] = "complete", deal.variant.score(used, outcome)
    elif lost and (so_far := at_best_for(lost, deal.rules, contract, play, bonuses)):
        result = deal.variant.score(used, so_far._replace(late_faults=offenders))
        ruling["phase"], ruling["result"] = "complete", result
        ruling["assumptions"].append(assumption("won_before_misdeal", side=lost))
    else:
        ruling["assumptions"] += playing.cards.one_card_short(ruling["findings"])
        ruling["next"], checked = playing.cards.next(used)
        ruling["phase"], ruling["checked"] = "play", "full" if checked else "partial"
