"""A whole game: who deals, penalties for repeated faults, and when it ends."""
