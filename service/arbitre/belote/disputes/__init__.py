"""Rulings at coinche and belote from a few answers, with no record of the cards."""
