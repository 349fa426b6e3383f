"""The play: what cards are worth, which are legal, and renonces."""
