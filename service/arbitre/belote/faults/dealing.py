"""The shuffle, the cut and the packets, when the table reports them, and misdeals."""

from collections.abc import Iterator
from typing import Literal

from arbitre.belote.faults.ladders import fault_finding
from arbitre.belote.options import BeloteRules
from arbitre.belote.setup import BeloteSetup
from arbitre.core.assumptions import Assumption, assumption
from arbitre.core.findings import Facts, Finding, WonDeal, finding
from arbitre.core.phrases import Phrase, say, speech
from arbitre.core.rulesets import AnyOption, OptionsUsed
from arbitre.core.seats import LEFT, RIGHT, SIDE, Seat


def irregular_dealing(
    rules: BeloteRules, used: OptionsUsed, dealer: Seat, setup: BeloteSetup
) -> list[Finding]:
    findings, sanction = [], rules.faults.irregular_deal
    for breach, option, what in _breaches(rules, used, dealer, setup):
        message = speech(what, say(f"coinche.dealing.{sanction.value}"))
        facts: Facts = {"fault": "irregular_deal", "breach": breach}
        findings.append(
            finding("irregular_deal", dealer, used.cite(option, sanction), message, **facts)
        )
    return findings


def _breaches(
    rules: BeloteRules, used: OptionsUsed, dealer: Seat, setup: BeloteSetup
) -> Iterator[tuple[Literal["shuffle", "cutter", "packets"], AnyOption, Phrase]]:
    """Each step of the dealing that was irregular, the option that it broke, and how."""
    options, shuffled, cutter, packets = rules.dealing, setup.shuffled, setup.cutter, setup.packets
    if shuffled and not setup.first_deal and used.read(options.shuffle) == "forbidden":
        yield "shuffle", options.shuffle, say("coinche.dealing.shuffled", seat=dealer)
    if shuffled is False and used.read(options.shuffle) == "required":
        yield "shuffle", options.shuffle, say("coinche.dealing.not_shuffled", seat=dealer)
    # Dealer's right when play runs clockwise, dealer's left otherwise: the same seat in our order.
    if cutter not in (None, RIGHT[dealer]) and used.read(options.cutter) != "anyone":
        yield (
            "cutter",
            options.cutter,
            say("coinche.dealing.cutter", seat=cutter, due=RIGHT[dealer]),
        )
    irregular = packets is not None and tuple(packets) not in rules.regular_packets
    if irregular and used.read(options.packets) != "any":
        yield "packets", options.packets, say(f"{rules.game}.dealing.packets", seat=dealer)


def misdeal(rules: BeloteRules, used: OptionsUsed, seat: Seat, dealer: Seat) -> Finding:
    """The finding for one that was caught before any card was played. ``dealer`` was due."""
    again = say(f"coinche.fault.{used.read(rules.faults.redeal)}", seat=dealer, next=LEFT[dealer])
    what = speech(say("coinche.fault.misdeal", seat=seat), again)
    return fault_finding(rules, used, "misdeal", seat, what, late=False, noticed=True)


def voids_deal(rules: BeloteRules, used: OptionsUsed, *, play_over: bool) -> bool:
    """Whether a misdeal that is found late voids the deal. Otherwise the deal is scored."""
    return not play_over and used.read(rules.faults.late_misdeal) == "void"


def late_misdeal(rules: BeloteRules, used: OptionsUsed, seat: Seat, *, void: bool) -> Finding:
    """The finding for one that came to light after the lead. The deal is void, or played out.

    It climbs the ladder as well, or it would pay to keep quiet until a card is led.
    """
    faults = rules.faults
    if void:
        sanction = say("coinche.fault.deal_void")
        clauses = used.cite(faults.late_misdeal, faults.redeal)
    else:
        sanction = say(f"coinche.late.{faults.late_fault.value}", side=SIDE[seat])
        clauses = used.cite(faults.late_fault)
    message = speech(say(f"{rules.game}.fault.late_misdeal", seat=seat), sanction)
    facts: Facts = {"fault": "misdeal", "late": True, "noticed": True, "void": void}
    facts["on_ladder"] = True
    return finding("misdeal", seat, clauses, message, **facts)


def in_last_trick(found: Finding) -> Finding:
    """One that voids a deal with only its last trick left, which the table may yet record."""
    return found | {"message": speech(found["message"], say("coinche.fault.finish_to_score"))}


def misdeal_played_anyway(rules: BeloteRules, used: OptionsUsed, seat: Seat) -> Finding:
    """It was caught in time, so it only climbs the ladder (IV.1)."""
    what = speech(say("coinche.fault.misdeal", seat=seat), say("coinche.fault.played_on"))
    return fault_finding(rules, used, "misdeal", seat, what, late=False, noticed=True, void=False)


def misdeal_of_won_deal(rules: BeloteRules, found: Finding, won: WonDeal) -> Finding:
    """The record goes on to another deal, so the finding carries the winners' points (IV.3)."""
    kept = say("coinche.fault.already_won", side=won["side"], points=won["points"])
    message = speech(say(f"{rules.game}.fault.late_misdeal", seat=found["seat"]), kept)
    return found | {"void": True, "won": won, "message": message}


def late_misdeal_of_next_deal(rules: BeloteRules, used: OptionsUsed, seat: Seat) -> Finding:
    """The finding for one in a deal that is being played, and that the sheet does not have yet."""
    found = late_misdeal(rules, used, seat, void=voids_deal(rules, used, play_over=False))
    return found | {"after_deal": True}


def other_dealer(seat: Seat, dealer: Seat) -> list[Assumption]:
    """The assumption behind a misdeal that is charged to a player who was not due to deal."""
    return [] if seat == dealer else [assumption("another_dealer", seat=seat, due=dealer)]


def next_deal_misdealt(seat: Seat, last: Seat, *, late: bool) -> list[Assumption]:
    """The assumption behind a misdeal that is put down to the deal after the one by ``last``."""
    return [assumption("next_deal_in_play" if late else "next_deal_misdealt", seat=seat, last=last)]


def redealer(rules: BeloteRules, dealer: Seat) -> Seat:
    return dealer if rules.faults.redeal.value == "same_dealer" else LEFT[dealer]
