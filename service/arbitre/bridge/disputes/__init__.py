"""Rulings from a few answers, for a table that kept no record of its cards."""
