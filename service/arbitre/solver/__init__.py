"""The DDS double-dummy library, run in a child process so that a crash spares the worker."""

from arbitre.solver.service import Solver, SolverBudget

__all__ = ["Solver", "SolverBudget"]
