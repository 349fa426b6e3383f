"""A whole game, for any card game, stateless or live.

The log is cut into one ``DealRecord`` a deal. The last is open, and is ruled on afresh after each
event. The earlier ones are frozen, and a ``Ledger`` adds them up. A correction is an entry of the
record that was open when it came, so a frozen record never changes.
"""
