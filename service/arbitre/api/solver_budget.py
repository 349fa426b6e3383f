"""Each request's budget on the app's solver."""

from flask import g

from arbitre.api.services import services
from arbitre.bridge.revoke.positions import SolverPosition
from arbitre.solver import SolverBudget


def solve(position: SolverPosition) -> int:
    """All the deals of a batch draw on one budget."""
    if "solver_budget" not in g:
        g.solver_budget = SolverBudget(services().solver)
    budget: SolverBudget = g.solver_budget
    return budget(position)
