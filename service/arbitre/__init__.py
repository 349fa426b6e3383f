"""Arbitre, a referee for contract bridge, coinche and classic belote. Its interface is HTTP."""

__version__ = "1.2.0"
