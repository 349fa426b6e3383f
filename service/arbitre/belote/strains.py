"""What a contract can be played in."""

from arbitre.core.cards import SUITS

SANS_ATOUT = "NT"
TOUT_ATOUT = "AT"
STRAINS = (*SUITS, SANS_ATOUT, TOUT_ATOUT)
