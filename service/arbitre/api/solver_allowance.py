"""The app's solver, and each request's allowance on it."""

from flask import current_app, g

from arbitre.bridge.revoke.positions import SolverPosition
from arbitre.solver import Allowance, Solver


def solve(position: SolverPosition) -> int:
    """All the deals of a batch draw on one allowance."""
    if "allowance" not in g:
        g.allowance = Allowance(current_app.extensions.setdefault("solver", Solver()))
    allowance: Allowance = g.allowance
    return allowance(position)
