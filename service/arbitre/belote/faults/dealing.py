"""The shuffle, the cut and the packets, when the table reports them, and misdeals."""

from collections.abc import Iterator, Sequence

from arbitre.belote.coinche.rules import CoincheRules
from arbitre.belote.faults.ladders import fault_finding
from arbitre.core.assumptions import assumption
from arbitre.core.phrases import Phrase, say, speech
from arbitre.core.reports import Report
from arbitre.core.rulesets import OptionsUsed
from arbitre.core.seats import LEFT, RIGHT, Seat


def breaches(
    used: OptionsUsed,
    dealer: Seat,
    *,
    shuffled: bool | None,
    cutter: Seat | None,
    packets: Sequence[int] | None,
    first_deal: bool,
) -> Iterator[tuple[str, Phrase]]:
    """Each option that the dealing broke, and how."""
    if shuffled and not first_deal and used.read("shuffle") == "forbidden":
        yield "shuffle", say("coinche.dealing.shuffled", seat=dealer)
    if shuffled is False and used.read("shuffle") == "required":
        yield "shuffle", say("coinche.dealing.not_shuffled", seat=dealer)
    # Dealer's right when play runs clockwise, dealer's left otherwise: the same seat in our order.
    if cutter not in (None, RIGHT[dealer]) and used.read("cutter") != "anyone":
        yield "cutter", say("coinche.dealing.cutter", seat=cutter, due=RIGHT[dealer])
    if packets is not None and sorted(packets) != [2, 3, 3] and used.read("packets") != "any":
        yield "packets", say("coinche.dealing.packets", seat=dealer)


def misdeal(used: OptionsUsed, seat: Seat, dealer: Seat) -> Report:
    """The finding for one that was caught before any card was played. ``dealer`` was due."""
    again = say(f"coinche.fault.{used.read('redeal')}", seat=dealer, next=LEFT[dealer])
    what = speech(say("coinche.fault.misdeal", seat=seat), again)
    return fault_finding(used, "misdeal", seat, what, late=False, noticed=True)


def other_dealer(seat: Seat, dealer: Seat) -> list[Report]:
    """The assumption behind a misdeal that is charged to a player who was not due to deal."""
    return [] if seat == dealer else [assumption("another_dealer", seat=seat, due=dealer)]


def redealer(rules: CoincheRules, dealer: Seat) -> Seat:
    return dealer if rules.redeal.value == "same_dealer" else LEFT[dealer]
