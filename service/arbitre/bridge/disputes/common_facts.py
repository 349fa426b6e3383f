"""The facts that several situations ask for."""

from typing import get_args

from arbitre.bridge.board import TRICKS
from arbitre.bridge.disputes.revoke_facts import OFFENDERS
from arbitre.bridge.disputes.wording import one_of, yes_no
from arbitre.bridge.events import Noticed
from arbitre.core.disputes.facts import Fact

OFFENDER = one_of("offender", *OFFENDERS)
NOTICED: Fact[Noticed] = one_of("noticed", *get_args(Noticed), may_be_unknown=True)
BOTH_PLAYED_ON = yes_no("both_played_on", may_be_unknown=True)
DECLARER_PLAYED_SINCE = yes_no("declarer_played_since", may_be_unknown=True)
TWELFTH = yes_no("twelfth_trick", may_be_unknown=True)
TOLD_TO_LEAD = yes_no("told_to_lead")
LHO_CALLED = yes_no("lho_called")
LEAD_FACED = yes_no("lead_faced")
# Never asked for, since few tables know it. An app that does spares a question.
TRICK = one_of("trick", *range(1, TRICKS + 1))
