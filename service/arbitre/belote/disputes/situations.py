"""Each game's situations, in the order that the first question offers them, and its setting."""

from arbitre.belote.classic.rules import ClassicRules
from arbitre.belote.coinche.rules import CoincheRules
from arbitre.belote.disputes import (
    belote,
    bid_slip,
    conduct,
    late_coinche,
    misdeal,
    must_play,
    renonce,
)
from arbitre.belote.disputes.setting import Setting, SheetFacts

_CARDS = (must_play.SITUATION, renonce.SITUATION, misdeal.SITUATION)
_WORDS = (belote.SITUATION, conduct.TABLE_TALK, conduct.SLOW_PLAY)
CLASSIC_SITUATIONS = (*_CARDS, *_WORDS)
COINCHE_SITUATIONS = (*_CARDS, bid_slip.SITUATION, late_coinche.SITUATION, *_WORDS)


def coinche_setting(rules: CoincheRules, sheet: SheetFacts) -> Setting[CoincheRules]:
    helps, lowest = rules.bonuses.belote_counts_for_bid, rules.bonuses.belote_helps_from
    return Setting(
        rules=rules,
        sheet=sheet,
        plays_sans_atout=rules.auction.sans_atout_tout_atout.value != "never",
        belote_options=(lowest if helps.value and lowest.value else helps,),
    )


def classic_setting(rules: ClassicRules, sheet: SheetFacts) -> Setting[ClassicRules]:
    return Setting(
        rules=rules,
        sheet=sheet,
        plays_sans_atout=rules.taking.sans_atout_tout_atout.value != "never",
        misdeal_late_from=rules.faults.misdeal_late_from,
        line_needs_bid=False,
    )
