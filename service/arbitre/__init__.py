"""Arbitre, a referee for contract bridge and belote coinchée. Its interface is HTTP."""

__version__ = "1.1.0"
