"""A result that finishes a deal in progress: what the record rules out, and what it adds."""

from collections.abc import Mapping
from typing import Any

from arbitre.belote.coinche.contract import ladder
from arbitre.belote.coinche.rules import CoincheRules
from arbitre.belote.play.values import ALL_POINTS, LAST_TRICK, TRICKS, values_in
from arbitre.belote.reported import Reported, ruled
from arbitre.belote.table import CoincheTable
from arbitre.core.assumptions import assumption
from arbitre.core.fold import Impossible
from arbitre.core.phrases import say
from arbitre.core.reports import Report
from arbitre.core.seats import OPPONENTS, SIDE
from arbitre.core.sheet.finishing import check_closed_auction, check_open_auction, check_reach


def finished(rules: CoincheRules, table: CoincheTable, fields: Mapping[str, Any]) -> Report:
    """As ``ruled``. The bonuses that the result does not mention are those on record."""
    stated, ruling = Reported(**fields), table.judge()
    deal, found = ruled(rules, stated), ruling["contract"]
    if ruling["phase"] == "play":
        check_closed_auction(found, deal["contract"])
        _check_tricks(rules, ruling, stated)
    elif found:
        frozen = (
            found["doubling"] != "none" and rules.auction.after_coinche.value != "bidding_goes_on"
        )
        check_open_auction(found, deal["contract"], ladder(rules), frozen=frozen)
    if not deal["contract"]:
        return deal
    belotes, annonces, paid = table.declared(deal["contract"]["strain"], stated.false_annonces)
    false_annonces = {OPPONENTS[side]: points for side, points in paid.items()}
    on_record = {"belote": belotes, "annonces": annonces, "false_annonces": false_annonces}
    if added := {name: each for name, each in on_record.items() if each and name not in fields}:
        deal = ruled(rules, Reported(**fields, **added))  # type: ignore[arg-type]
        deal["assumptions"].append(assumption("bonuses_on_record"))
    return deal


def _check_tricks(rules: CoincheRules, ruling: Report, stated: Reported) -> None:
    takers, strain = SIDE[ruling["contract"]["declarer"]], ruling["contract"]["strain"]
    tricks = [trick for trick in ruling["tricks"] if trick["winner"]]
    won = [trick for trick in tricks if SIDE[trick["winner"]] == takers]
    lost = [trick for trick in tricks if trick not in won]
    check_reach("declarer_tricks", stated.tricks, len(won), TRICKS - len(lost))
    if stated.declarer_alone and any(
        each["winner"] != ruling["contract"]["declarer"] for each in won
    ):
        raise Impossible(say("coinche.impossible.partner_won"), "declarer_alone")
    worth = values_in(rules, strain).of_card
    if sum(worth.values()) + LAST_TRICK == ALL_POINTS:  # Otherwise the count is scaled and rounded.
        ours, theirs = (
            sum(worth[card] for trick in side for card in trick["cards"]) for side in (won, lost)
        )
        check_reach("declarer_points", stated.declarer_points, ours, ALL_POINTS - theirs)
        check_reach("defence_points", stated.defence_points, theirs, ALL_POINTS - ours)
