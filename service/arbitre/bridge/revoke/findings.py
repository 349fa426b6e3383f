"""A revoke's finding: the clauses and the sentences for what has been ruled."""

from typing import NamedTuple

from arbitre.bridge.clauses import Clause, cite
from arbitre.bridge.contract import Contract
from arbitre.bridge.decisions.penalty_cards import unestablished_revoke, withdrawal_clause
from arbitre.bridge.play_state.revokes import (
    AcceptedBy,
    Corrected,
    CorrectionKind,
    EstablishedBy,
    Revoke,
    Speaker,
)
from arbitre.bridge.revoke.referrals import READINGS, Point, referral
from arbitre.bridge.revoke.transfer import Transfer, TransferReason, equity_clause, reason_clauses
from arbitre.core.findings import Finding, RevokeAction, finding
from arbitre.core.phrases import Phrase, say, speech
from arbitre.core.seats import SIDE

_ESTABLISHED: dict[EstablishedBy, Clause] = {
    "next_trick": "63A1",
    "named_card": "63A2",
    "claim": "63A3",
    "agreement": "63A4",
    "defective_trick": "67B1",
}
_ACCEPTED: dict[AcceptedBy, Clause] = {"saying_so": "52B1(a)", "playing_on": "52B1(b)"}
_CORRECTED: dict[CorrectionKind, Clause] = {
    "in_time": "62A",
    "twelfth_trick": "62D1",
    "both_sides": "62C3",
    "other_card_refused": "52B2",
    "missing_card_supplied": "67A1",
}
_SPEAKERS: dict[Speaker, Clause] = {
    "any_player": "9A2",
    "declarer_asking": "61B1",
    "defender_asking": "61B3",
    "dummy_asking_declarer": "42B1",
    "dummy_after_play": "42B3",
    "dummy_without_rights_asking_declarer": "43B2(b)",
    "dummy_without_rights_accusing_defender": "43B3",
}
# The speakers who change the ruling, and so get a sentence.
_WITHOUT_RIGHTS: set[Speaker] = {
    "dummy_without_rights_asking_declarer",
    "dummy_without_rights_accusing_defender",
}
# Where the Laws lift the transfer for these reasons, they point the director to equity instead.
_LEFT_TO_EQUITY = {
    TransferReason.REPEAT,
    TransferReason.FACED_CARD,
    TransferReason.AFTER_NEXT_CALL,
    TransferReason.AFTER_ROUND,
    TransferReason.BOTH_SIDES,
}


class _Explanation(NamedTuple):
    clauses: list[Clause]
    sentences: list[str]  # Keys under ``bridge.revoke``.


def revoke_finding(
    revoke: Revoke, contract: Contract, minimum: Transfer, maximum: Transfer, point: Point | None
) -> Finding:
    """The finding for a transfer between these two, with any point for the director."""
    action, remedy = _remedy(revoke, contract)
    speaker, cost = _speaker(revoke), _cost(revoke, minimum, maximum)
    values = {"seat": revoke.seat, "side": SIDE[revoke.seat], "card": revoke.card}
    counts = {"least": minimum.tricks, "count": maximum.tricks}
    keys = remedy.sentences + speaker.sentences + cost.sentences
    sentences = [say(f"bridge.revoke.{key}", **values, **counts) for key in keys]
    known = action != "director"
    found = finding(
        "revoke",
        revoke.seat,
        cite(*remedy.clauses, *cost.clauses, *speaker.clauses),
        speech(_what_happened(revoke, contract), *sentences),
        trick=revoke.trick,
        suit=revoke.suit,
        duty=revoke.duty,
        noticed=revoke.notice is not None,
        established=revoke.established_by is not None if known else None,
        action=action,
        transfer=maximum.tricks if known and minimum.tricks == maximum.tricks else None,
    )
    if revoke.card:
        found["card"] = revoke.card
    if known:
        found["transfer_range"] = [minimum.tricks, maximum.tricks]
    if point:
        found["referral"] = referral(point)
        found["message"] = speech(found["message"], found["referral"]["message"])
    return found


def _what_happened(revoke: Revoke, contract: Contract) -> Phrase:
    key: str = revoke.duty
    if revoke.duty == "follow_suit":
        key = "ruffed" if (revoke.card or "")[0] == contract.strain else "discarded"
    values = {"seat": revoke.seat, "trick": revoke.trick, "card": revoke.card, "suit": revoke.suit}
    return say(f"bridge.revoke.{key}", **values)


def _remedy(revoke: Revoke, contract: Contract) -> tuple[RevokeAction, _Explanation]:
    """What the table does about the card."""
    established = [_ESTABLISHED[revoke.established_by]] if revoke.established_by else []
    if revoke.corrected:
        clauses = _correction_clauses(revoke.corrected)
        sentences = [f"corrected.{clause}" for clause in clauses]
        return "corrected", _Explanation(established + clauses, sentences)
    if revoke.waived:
        return "play_on", _Explanation(established, [])
    if revoke.accepted_by:
        return "play_on", _Explanation([*established, _ACCEPTED[revoke.accepted_by]], ["accepted"])
    if revoke.established_by:
        key = "defective" if revoke.duty == "play_a_card" else "established"
        return "play_on", _Explanation(established, [key])
    if revoke.doubt:
        return "director", _Explanation([each[-1] for each in READINGS[revoke.doubt].values()], [])
    if revoke.duty == "play_a_card":
        return "correct", _Explanation(["67A1"], ["67A1"])
    remedy = unestablished_revoke(
        by_defender=SIDE[revoke.seat] != SIDE[contract.declarer],
        penalty_card_due=revoke.faced and revoke.duty != "follow_suit",
    )
    return "correct", _Explanation(list(remedy), [remedy[-1]])


def _correction_clauses(corrected: Corrected) -> list[Clause]:
    clauses = [_CORRECTED[corrected.kind]]
    if corrected.kind in ("in_time", "twelfth_trick", "both_sides"):
        clauses.append(withdrawal_clause(new_penalty_card=corrected.new_penalty_card))
    if corrected.partner_bound:
        clauses.append("62D2")
    if corrected.let_off:
        clauses.append("50")
    return clauses


def _speaker(revoke: Revoke) -> _Explanation:
    """The right, or the lack of it, of the player who pointed the revoke out."""
    if revoke.speaker is None:
        return _Explanation([], [])
    clause = _SPEAKERS[revoke.speaker]
    return _Explanation([clause], [clause] if revoke.speaker in _WITHOUT_RIGHTS else [])


def _cost(revoke: Revoke, minimum: Transfer, maximum: Transfer) -> _Explanation:
    """Why tricks move or stay."""
    reasons = maximum.reasons or ((TransferReason.FACED_CARD,) if revoke.accepted_by else ())
    clauses = reason_clauses(reasons)
    sentences: list[str] = []
    if minimum.tricks != maximum.tricks:
        sentences.append("at_stake")
    elif revoke.corrected:  # The correction's own sentence speaks of the twelfth trick.
        sentences += reason_clauses(r for r in reasons if r is not TransferReason.TWELFTH_TRICK)
    else:
        sentences += clauses
    if TransferReason.TWELFTH_TRICK in reasons and not revoke.corrected:
        sentences.append("too_late" if revoke.notice and revoke.notice.hands_returned else "62D1")
        clauses.append("62D1")
    if revoke.duty in ("restriction", "penalty_card"):
        clauses.append("61A")
        if revoke.restriction:
            clauses.append(revoke.restriction.clause)
    stands = revoke.established_by and not revoke.corrected and not revoke.waived
    if stands and _LEFT_TO_EQUITY.intersection(maximum.reasons):
        clauses.append(equity_clause(maximum.reasons))
    return _Explanation(clauses, sentences)
