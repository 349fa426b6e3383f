"""Cards that are shown before the opening lead (Laws 24 and 54E)."""

from dataclasses import dataclass, field

from arbitre.bridge.auction.auction import BridgeAuction
from arbitre.bridge.board import TRICKS
from arbitre.bridge.clauses import Clause, cite
from arbitre.bridge.play_state.duties import is_honour
from arbitre.core.cards import Card, Hands, dealt_to
from arbitre.core.findings import Finding, finding
from arbitre.core.fold import Impossible
from arbitre.core.phrases import say, speech
from arbitre.core.seats import PARTNER, SIDE, Seat


@dataclass(slots=True)
class Exposures:
    """The cards shown so far, with a finding for each."""

    hands: Hands
    cards: dict[Card, tuple[Seat, bool]] = field(default_factory=dict)  # True if it was led.
    findings: list[Finding] = field(default_factory=list)

    def holder(self, card: Card) -> Seat | None:
        if card in self.cards:
            return self.cards[card][0]
        return dealt_to(self.hands, card)

    def add(self, auction: BridgeAuction, seat: Seat, card: Card, *, led: bool) -> None:
        holder = self.holder(card)
        if holder and holder != seat:
            reason = say("impossible.card_held_by", card=card, seat=seat, holder=holder)
            raise Impossible(reason, "card")
        shown = [each for each, (by, _) in self.cards.items() if by == seat and each != card]
        if not holder and (seat in self.hands or len(shown) >= TRICKS):
            raise Impossible(say("impossible.card_not_held", card=card, seat=seat), "card")
        self.cards[card] = seat, led or self.cards.get(card, (seat, False))[1]
        contract = auction.contract
        if not auction.closed:
            if len({by for by, was_led in self.cards.values() if was_led}) > 2:
                # A whole table does not play before the last pass: calls are missing.
                raise Impossible(say("impossible.auction_open", seat=auction.turn))
            harmless = not (shown or led or is_honour(card))
            clauses: list[Clause] = ["24A" if harmless else "24C" if shown else "24B"]
            if not harmless:
                auction.must_pass_once(PARTNER[seat])
        elif contract and SIDE[seat] == SIDE[contract.declarer]:
            clauses = ["54E", "24D"] if led else ["24D"]
        else:
            clauses = ["24E"]
        facts = {"seat": seat, "partner": PARTNER[seat], "card": card}
        said = [say(f"bridge.before_lead.{key}", **facts) for key in ("shown", *clauses)]
        self.findings.append(
            finding("exposed_card", seat, cite(*clauses), speech(*said), card=card)
        )
