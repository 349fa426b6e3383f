"""The request for a ruling on a revoke from a few answers."""

from collections.abc import Callable
from typing import get_args

from arbitre.bridge.board import TRICKS
from arbitre.bridge.disputes.revoke_facts import OFFENDERS, WINNERS, RevokeAccount
from arbitre.bridge.events import Noticed
from arbitre.core.rulesets import Ruleset
from arbitre.rulebooks.library import Rulebooks
from arbitre.schemas.bridge.game import BRIDGE
from arbitre.schemas.fields import Field, one_of, switch, whole_number
from arbitre.schemas.game_schema import RequestReader, Shape, rules_shape, take_rules
from arbitre.schemas.notation_parsers import NotationParsers

_SWITCHES = ("played_on", "repeat", "both_sides", "penalty_card", "dummy_lost_rights")


def _shape(parsers: NotationParsers) -> Shape:
    return {
        **rules_shape(),
        **BRIDGE.dispute_shape(parsers),
        **{name: Field(switch) for name in _SWITCHES},
        "offender": Field(one_of(*OFFENDERS)),
        "trick": Field(whole_number(1, TRICKS)),
        "won_by": Field(one_of(*WINNERS)),
        "later_tricks": Field(whole_number(0, TRICKS - 1)),
        "noticed": Field(one_of(*get_args(Noticed))),
    }


_read = RequestReader(BRIDGE, _shape)


def read_revoke(data: object, rulebooks: Rulebooks) -> tuple[Ruleset, RevokeAccount]:
    fields = _read(data)
    rules = take_rules(BRIDGE, fields, rulebooks)
    # The shape above has just the account's fields, beside those of the rules.
    account: Callable[..., RevokeAccount] = RevokeAccount
    return rules, account(**fields)
