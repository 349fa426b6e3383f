"""The DDS double-dummy library, run in a child process so that a crash spares the worker."""

from arbitre.solver.service import Allowance, Solver

__all__ = ["Allowance", "Solver"]
