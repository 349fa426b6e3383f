"""A call that was not the one meant (Law 25A). Whether it was a slip is for the director."""

from typing import NamedTuple

from arbitre.bridge.clauses import Clause


class Mending(NamedTuple):
    allowed: bool
    clauses: tuple[Clause, ...]
    lho_may_change: bool = False


def mend_call(*, lho_called: bool, partner_called: bool, auction_period_over: bool) -> Mending:
    """The auction period lasts to the opening lead, or until a passed-out deal is put away."""
    if partner_called:
        return Mending(False, ("25A4",))
    if auction_period_over:
        return Mending(False, ("25A5",))
    if lho_called:
        return Mending(True, ("25A1", "25A6"), lho_may_change=True)
    return Mending(True, ("25A1",))
