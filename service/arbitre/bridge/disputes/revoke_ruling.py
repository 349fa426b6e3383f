"""The answer for an unrecorded revoke, once every story that fits has the same verdict."""

from collections.abc import Sequence
from typing import Literal, TypedDict

from arbitre.bridge.board import marked_vulnerability
from arbitre.bridge.clauses import Clause, cite
from arbitre.bridge.contract import NO_TRUMPS, Contract
from arbitre.bridge.decisions.penalty_cards import unestablished_revoke
from arbitre.bridge.disputes.revoke_facts import (
    RareFacts,
    Remedy,
    RevokeAccount,
    Story,
    StoryVerdict,
)
from arbitre.bridge.results import BridgeResult
from arbitre.bridge.revoke.transfer import (
    TWELFTH_TRICK,
    TransferReason,
    equity_clause,
    reason_clauses,
)
from arbitre.bridge.scoring import duplicate
from arbitre.core.assumptions import Assumption
from arbitre.core.citations import Citation
from arbitre.core.codes import AssumptionCode
from arbitre.core.phrases import Phrase, say, speech

# The last clause of each is the one that has a sentence.
_REMEDIES: dict[Remedy, tuple[Clause, ...]] = {
    "play_penalty_card": unestablished_revoke(by_defender=True, penalty_card_due=True),
    "correct_at_a_cost": unestablished_revoke(by_defender=True, penalty_card_due=False),
    "correct": unestablished_revoke(by_defender=False, penalty_card_due=False),
    "correct_and_transfer": ("43B2(b)",),
}
_ASSUMED: dict[str, AssumptionCode] = {
    "noticed": "noticed_in_time",
    "repeat": "no_repeat",
    "both_sides": "not_both_sides",
    "penalty_card": "no_penalty_card",
    "dummy_lost_rights": "dummy_kept_rights",
}


class RevokeRuled(TypedDict):
    status: Literal["ruled"]
    established: bool
    transfer: int
    clauses: list[Citation]
    message: Phrase
    result: BridgeResult | None
    assumptions: list[Assumption]


def ruling(
    ruled: StoryVerdict, stories: Sequence[Story], account: RevokeAccount, contract: Contract | None
) -> RevokeRuled:
    in_time = ruled.established and RareFacts.of(account).noticed == "in_time"
    replayed = in_time and TransferReason.TWELFTH_TRICK in ruled.reasons
    may_be_replayed = in_time and not replayed and any(s.trick == TWELFTH_TRICK for s in stories)
    clauses, keys = _explained(ruled, stories, replayed=replayed)
    sentences = [say(f"bridge.questions.ruled.{key}", count=ruled.transfer) for key in keys]
    if ruled.reasons:
        if may_be_replayed:
            sentences.append(say("bridge.questions.ruled.if_twelfth"))
        equity = equity_clause(ruled.reasons)
        clauses.append(equity)
        sentences.append(say(f"bridge.questions.ruled.{equity}"))
    assumptions = _assumed_rare_facts(stories, account)
    offender_won = TransferReason.OFFENDER_WON in ruled.reasons
    if contract and contract.strain == NO_TRUMPS and offender_won and not ruled.remedy:
        assumptions.append(_assumed("won_by_a_lead"))
    result = None
    if contract and "declarer_tricks" in account:
        vulnerable, assumed = marked_vulnerability(account.get("vulnerable"), account.get("board"))
        gained = ruled.transfer if stories[0].offender == "defender" else -ruled.transfer
        result = duplicate.result(contract, vulnerable, account["declarer_tricks"], gained)
        assumptions += assumed
        if ruled.remedy or replayed:
            assumptions.append(_assumed("total_after_correction"))
    return {
        "status": "ruled",
        "established": ruled.established,
        "transfer": ruled.transfer,
        "clauses": cite(*clauses),
        "message": speech(*sentences),
        "result": result,
        "assumptions": assumptions,
    }


def _explained(
    ruled: StoryVerdict, stories: Sequence[Story], *, replayed: bool
) -> tuple[list[Clause], list[Clause]]:
    """The verdict's clauses, and those of them that have a sentence."""
    established: list[Clause] = []
    if ruled.established:
        established.append("63A" if any(story.played_on for story in stories) else "63A4")
    remedy = _REMEDIES[ruled.remedy] if ruled.remedy else ()
    cost = reason_clauses(ruled.reasons)
    if ruled.waived:
        cost.append("43B3")
    if replayed:
        cost.append("62D1")
    return [*established, *remedy, *cost], [*established, *remedy[-1:], *cost]


def _assumed_rare_facts(stories: Sequence[Story], account: RevokeAccount) -> list[Assumption]:
    """An assumption for each rare fact left out, unless the other facts rule it out."""
    ruled_out = {
        "repeat": all(story.trick == 1 for story in stories),
        "penalty_card": all(story.offender != "defender" for story in stories),
    }
    return [
        {**_assumed(_ASSUMED[field]), "field": field, "value": value}
        for field, value in RareFacts()._asdict().items()
        if field not in account and not ruled_out.get(field)
    ]


def _assumed(code: AssumptionCode) -> Assumption:
    return {"code": code, "message": say(f"bridge.questions.assumed.{code}")}
