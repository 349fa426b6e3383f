"""What all the readers share: normalising typed text, and the error for unreadable text."""

import re
import unicodedata

from arbitre.core.phrases import Phrase

SYMBOLS = {"♠": "S", "♥": "H", "♦": "D", "♣": "C"}
SUIT_LETTERS = {
    "en": {"S": "S", "H": "H", "D": "D", "C": "C"},
    "fr": {"P": "S", "C": "H", "K": "D", "T": "C"},
}
NOTATIONS = tuple(SUIT_LETTERS)
# What a copy from a spreadsheet or a web page carries along unseen.
INVISIBLE = re.compile("[\x00-\x1f\x7f-\x9f\u200b\ufeff]")

_MAX_LENGTH = 60
_MAX_NAME_LENGTH = 1000
_EQUIVALENTS = str.maketrans({"♤": "♠", "♡": "♥", "❤": "♥", "♢": "♦", "♧": "♣", "Œ": "OE"})
_SUIT_NAMES = {
    "♠": re.compile("SPADES?|PIQUES?"),
    "♥": re.compile("HEARTS?|COEURS?"),
    "♦": re.compile("DIAMONDS?|CARREAUX?"),
    "♣": re.compile("CLUBS?|TREFLES?"),
}


class Unreadable(Exception):
    """A value that cannot be read. ``place`` is its index or key within a list or an object."""

    def __init__(self, reason: Phrase, *place: int | str) -> None:
        super().__init__(reason)
        self.reason = reason
        self.place = place


def squeezed(text: object) -> str:
    """In capitals, with no accent, space or invisible mark, and suit names as symbols."""
    if not isinstance(text, str) or len(text.strip()) > _MAX_LENGTH:
        return ""
    letters = unicodedata.normalize("NFKD", text).upper().translate(_EQUIVALENTS)
    plain = "".join(char for char in letters if unicodedata.category(char)[0] not in "MZC")
    for symbol, names in _SUIT_NAMES.items():
        plain = names.sub(symbol, plain)
    return plain


def composed(name: str) -> str:
    """With accents joined to their letters. That takes quadratic time, so not if it is too long."""
    return unicodedata.normalize("NFC", name) if len(name) <= _MAX_NAME_LENGTH else name


def other_notation(notation: str) -> str:
    return "fr" if notation == "en" else "en"
