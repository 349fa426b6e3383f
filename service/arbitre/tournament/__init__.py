"""A belote or coinche tournament, from the draw to the ranking, as a pure fold over events."""
