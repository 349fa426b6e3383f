"""Rulebooks: the TOML files that ship here, a club's own, and a table's house rules on top."""
