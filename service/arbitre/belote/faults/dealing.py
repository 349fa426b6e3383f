"""The shuffle, the cut and the packets, when the table reports them, and misdeals."""

from collections.abc import Iterator, Sequence
from typing import Literal

from arbitre.belote.faults.ladders import fault_finding
from arbitre.belote.options import BeloteRules
from arbitre.core.assumptions import Assumption, assumption
from arbitre.core.findings import Finding
from arbitre.core.phrases import Phrase, say, speech
from arbitre.core.rulesets import AnyOption, OptionsUsed
from arbitre.core.seats import LEFT, RIGHT, Seat


def breaches(
    rules: BeloteRules,
    used: OptionsUsed,
    dealer: Seat,
    *,
    shuffled: bool | None,
    cutter: Seat | None,
    packets: Sequence[int] | None,
    first_deal: bool,
) -> Iterator[tuple[Literal["shuffle", "cutter", "packets"], AnyOption, Phrase]]:
    """Each step of the dealing that was irregular, the option that it broke, and how."""
    if shuffled and not first_deal and used.read(rules.dealing.shuffle) == "forbidden":
        yield "shuffle", rules.dealing.shuffle, say("coinche.dealing.shuffled", seat=dealer)
    if shuffled is False and used.read(rules.dealing.shuffle) == "required":
        yield "shuffle", rules.dealing.shuffle, say("coinche.dealing.not_shuffled", seat=dealer)
    # Dealer's right when play runs clockwise, dealer's left otherwise: the same seat in our order.
    if cutter not in (None, RIGHT[dealer]) and used.read(rules.dealing.cutter) != "anyone":
        yield (
            "cutter",
            rules.dealing.cutter,
            say("coinche.dealing.cutter", seat=cutter, due=RIGHT[dealer]),
        )
    if (
        packets is not None
        and sorted(packets) != [2, 3, 3]
        and used.read(rules.dealing.packets) != "any"
    ):
        yield "packets", rules.dealing.packets, say("coinche.dealing.packets", seat=dealer)


def misdeal(rules: BeloteRules, used: OptionsUsed, seat: Seat, dealer: Seat) -> Finding:
    """The finding for one that was caught before any card was played. ``dealer`` was due."""
    again = say(f"coinche.fault.{used.read(rules.faults.redeal)}", seat=dealer, next=LEFT[dealer])
    what = speech(say("coinche.fault.misdeal", seat=seat), again)
    return fault_finding(rules, used, "misdeal", seat, what, late=False, noticed=True)


def other_dealer(seat: Seat, dealer: Seat) -> list[Assumption]:
    """The assumption behind a misdeal that is charged to a player who was not due to deal."""
    return [] if seat == dealer else [assumption("another_dealer", seat=seat, due=dealer)]


def redealer(rules: BeloteRules, dealer: Seat) -> Seat:
    return dealer if rules.faults.redeal.value == "same_dealer" else LEFT[dealer]
