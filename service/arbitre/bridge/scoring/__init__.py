"""The score of a board (Law 77), adjusted scores (Law 12) and rubber scoring."""
