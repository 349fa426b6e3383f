"""Calls, strains and contracts. A bid that the rules forbid is still read, to be ruled on."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field

from arbitre.core.calls import DOUBLE, PASS, REDOUBLE, TAKE
from arbitre.core.phrases import quoted, say
from arbitre.notation.text import (
    NOTATIONS,
    SUIT_LETTERS,
    SYMBOLS,
    Unreadable,
    other_notation,
    squeezed,
)

_WORDS = {
    **dict.fromkeys(("PASS", "PASSE", "P", "JEPASSE", "NOBID"), PASS),
    **dict.fromkeys(("X", "DBL", "DOUBLE", "DOUBLED", "CONTRE", "COINCHE", "JECOINCHE"), DOUBLE),
    **dict.fromkeys(
        ("XX", "RDBL", "REDOUBLE", "REDOUBLED", "SURCONTRE", "SURCOINCHE", "JESURCOINCHE"), REDOUBLE
    ),
}
_NO_TRUMPS = dict.fromkeys(("NT", "N", "SA", "NOTRUMP", "NOTRUMPS", "SANSATOUT"), "NT")
_ALL_TRUMPS = dict.fromkeys(("AT", "TA", "ALLTRUMP", "ALLTRUMPS", "TOUTATOUT"), "AT")
# Not "P" for a pass: where a call can be a bare suit, it is also the French for spades.
_TAKING_WORDS = {
    **dict.fromkeys(("PASS", "PASSE", "JEPASSE", "UNE", "DEUX"), PASS),
    **dict.fromkeys(("TAKE", "ITAKE", "PRENDS", "PREND", "JEPRENDS"), TAKE),
}
_LEVEL = re.compile(r"[1-9][0-9]{0,2}|CAPOT|GENERALE")
_SYMBOLS = SYMBOLS | {link + text: suit for text, suit in SYMBOLS.items() for link in ("A", "IN")}


@dataclass(frozen=True, kw_only=True)
class _Bidding:
    """How one game's bids are written."""

    # Splits any bid that can be read into its level and its strain.
    pattern: re.Pattern[str]
    usual_levels: tuple[int | str, ...]
    # The strains that are not suits, by spelling.
    other_strains: dict[str, str]
    # Levels that can be bid by mistake, but never be a contract's.
    impossible_levels: tuple[str, ...] = ()
    # The calls that name no strain, by spelling.
    words: dict[str, str] = field(default_factory=_WORDS.copy)
    # A game whose calls are often sent to this one by mistake.
    mistaken_for: str | None = None


_BIDDING = {
    "bridge": _Bidding(
        pattern=re.compile(r"([1-9])(.+)"),
        usual_levels=tuple(range(1, 8)),
        other_strains=_NO_TRUMPS,
        impossible_levels=("8", "9"),
    ),
    "coinche": _Bidding(
        pattern=re.compile(r"([1-9][0-9]{0,2}|CAPOT|GENERALE)(.+)"),
        usual_levels=(*range(80, 190, 10), "capot", "generale"),
        other_strains=_NO_TRUMPS | _ALL_TRUMPS,
    ),
    # A take has no level, and may follow the words that say it: "je prends à cœur".
    "belote": _Bidding(
        pattern=re.compile(r"(?:I?TAKE|(?:JE)?PRENDS?)?()(.+)"),
        usual_levels=("",),
        other_strains=_NO_TRUMPS | _ALL_TRUMPS | {"ASANSATOUT": "NT", "ATOUTATOUT": "AT"},
        words=_TAKING_WORDS,
        mistaken_for="coinche",
    ),
}
_STRAINS = {
    (game, notation): letters | _SYMBOLS | bidding.other_strains
    for game, bidding in _BIDDING.items()
    for notation, letters in SUIT_LETTERS.items()
}

_Parse = Callable[[str, str, str], str | None]


def _strain(spelling: str, game: str, notation: str) -> str | None:
    return _STRAINS[game, notation].get(spelling)


def _bid(spelling: str, game: str, notation: str) -> str | None:
    match = _BIDDING[game].pattern.fullmatch(spelling)
    strain = match and _strain(match[2], game, notation)
    return match[1].lower() + strain if match and strain else None


def _call(spelling: str, game: str, notation: str) -> str | None:
    return _BIDDING[game].words.get(spelling) or _bid(spelling, game, notation)


def _contract(spelling: str, game: str, notation: str) -> str | None:
    words = _BIDDING[game].words
    if words.get(spelling) == PASS or spelling in ("PASSED", "PASSEDOUT", "ALLPASS"):
        return PASS
    for word, doubling in (("", ""), *words.items()):
        if doubling not in (PASS, TAKE) and spelling.endswith(word):
            bid = _bid(spelling.removesuffix(word), game, notation)
            if bid and not bid.startswith(_BIDDING[game].impossible_levels):
                return bid + doubling
    return None


def _read(parse: _Parse, what: str, text: object, game: str, notation: str) -> str:
    spelling = re.sub(r"(?<=[A-Z])-(?=[A-Z])", "", squeezed(text))
    if found := parse(spelling, game, notation):
        return found
    other, cousin = other_notation(notation), _BIDDING[game].mistaken_for
    if parse(spelling, game, other):
        key = f"needs_{other}"
    elif cousin and any(
        parse(spelling + suit, cousin, each) for suit in ("", "♠") for each in NOTATIONS
    ):
        key = f"{game}_other_game"  # The suit is added for a bid that was sent without one.
    else:
        key = f"{game}_{what}"
    raise Unreadable(say(f"unreadable.{key}", text=quoted(text)))


def read_strain(text: object, game: str, notation: str = "en") -> str:
    return _read(_strain, "strain", text, game, notation)


def read_call(text: object, game: str, notation: str = "en") -> str:
    return _read(_call, "call", text, game, notation)


def read_contract(text: object, game: str, notation: str = "en") -> str:
    """A contract code, or ``pass`` for a deal that was passed out."""
    return _read(_contract, "contract", text, game, notation)


def read_contract_or_level(text: object, game: str, notation: str = "en") -> str:
    """A contract whose suit may be left out: ``100``, ``100X`` or ``capot``."""
    spelling = squeezed(str(text) if type(text) is int else text)
    for word, doubling in (("", ""), *_BIDDING[game].words.items()):
        level = spelling.removesuffix(word)
        if doubling != PASS and spelling.endswith(word) and _LEVEL.fullmatch(level):
            return level.lower() + doubling
    return read_contract(text, game, notation)


def call_table(game: str, notation: str) -> dict[str, str]:
    """The tidy spellings of the usual calls, for reading a list in one look-up a call."""
    levels, words = _BIDDING[game].usual_levels, _BIDDING[game].words
    strains = _STRAINS[game, notation].items()
    bids = {f"{level}{text}": f"{level}{strain}" for level in levels for text, strain in strains}
    return bids | words | {word.lower(): call for word, call in words.items()}
