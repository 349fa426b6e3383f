"""A stored tournament: its own log, and a live game for each table."""
