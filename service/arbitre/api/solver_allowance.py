"""Each request's allowance on the app's solver."""

from flask import g

from arbitre.api.services import services
from arbitre.bridge.revoke.positions import SolverPosition
from arbitre.solver import Allowance


def solve(position: SolverPosition) -> int:
    """All the deals of a batch draw on one allowance."""
    if "allowance" not in g:
        g.allowance = Allowance(services().solver)
    allowance: Allowance = g.allowance
    return allowance(position)
