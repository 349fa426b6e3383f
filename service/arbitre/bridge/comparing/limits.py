"""What the scoring routes accept, and so what an imported traveller must keep to."""

HIGHEST_SCORE = 7600  # Thirteen down, redoubled and vulnerable.
MAX_NAME_LENGTH = 120
MAX_MATCH_BOARDS = 256
MAX_OUTCOMES = 10
MAX_RESULTS = 20_000
