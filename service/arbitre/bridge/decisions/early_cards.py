"""A card played before its turn (Law 57)."""

from arbitre.bridge.clauses import Clause


def binds_partner(*, by_defender: bool, partner_played: bool, both_hands_played: bool) -> bool:
    """Whether Law 57A applies. It does not once declarer has played from both hands (57C1)."""
    return by_defender and not partner_played and not both_hands_played


def harmless_card_clause(*, by_defender: bool, partner_played: bool) -> Clause:
    """Why an early card that binds nobody stays played."""
    if not by_defender:
        return "57C3"
    return "57D" if partner_played else "57C1"
