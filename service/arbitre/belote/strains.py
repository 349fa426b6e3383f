"""What a contract can be played in."""

from arbitre.core.cards import SUITS

SANS_ATOUT = "NT"
TOUT_ATOUT = "AT"
# A suit that a result does not name, since all four score alike.
ANY_SUIT = ""
STRAINS = (*SUITS, SANS_ATOUT, TOUT_ATOUT)
