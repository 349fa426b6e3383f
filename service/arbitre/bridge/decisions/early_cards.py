"""A card played before its turn (Law 57)."""

from arbitre.bridge.clauses import Clause


def binds_partner(
    *, by_defender: bool, partner_played: bool, both_hands_played: bool, dummy_jumped: bool = False
) -> bool:
    """Whether Law 57A applies.

    It does not once declarer has played from both hands (57C1), or dummy has put out a card
    unbidden before his right-hand opponent (57C2).
    """
    return by_defender and not (partner_played or both_hands_played or dummy_jumped)


def harmless_card_clause(
    *, by_defender: bool, partner_played: bool, dummy_jumped: bool = False
) -> Clause:
    """Why an early card that binds nobody stays played."""
    if not by_defender:
        return "57C3"
    if partner_played:
        return "57D"
    return "57C2" if dummy_jumped else "57C1"
