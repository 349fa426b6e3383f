"""Calls, cards, hands, contracts and results, as the programs that write files spell them."""

import re
from functools import lru_cache

from arbitre.bridge.board import LAST_BOARD, TRICKS
from arbitre.bridge.scoring.duplicate import BOOK
from arbitre.bridge_files.record import BoardRecord, on_line
from arbitre.core.calls import PASS
from arbitre.core.cards import PACK_52, Card, in_order
from arbitre.core.phrases import Phrase, quoted, say
from arbitre.core.seats import SEATS, Seat, Vulnerable
from arbitre.notation.calls import call_table, read_call, read_contract
from arbitre.notation.cards import card_table, read_card
from arbitre.notation.hands import checked_hands
from arbitre.notation.seats import read_vulnerable
from arbitre.notation.text import Unreadable

CALLS = call_table("bridge", "en") | {"D": "X", "R": "XX"}
CARDS = card_table(PACK_52, "en")

_CONTRACT = re.compile(r"([1-7](?:NT?|[SHDC])) ?(XX|X|D|R|\*\*|\*|)")
_DOUBLING = {"D": "X", "*": "X", "R": "XX", "**": "XX"}
_VULNERABLE: dict[str, Vulnerable] = {
    "0": "none",
    "O": "none",
    "NIL": "none",
    "LOVE ALL": "none",
    "GAME ALL": "both",
}
_RELATIVE = re.compile(r"=|[+-] ?[0-9]{1,2}")


def unreadable(what: str, text: str) -> Phrase:
    return say(f"file.unreadable.{what}", text=quoted(text))


@lru_cache(maxsize=64)
def vulnerability(text: str) -> Vulnerable:
    try:
        return _VULNERABLE.get(text.upper()) or read_vulnerable(text)
    except Unreadable:
        raise Unreadable(unreadable("vulnerable", text)) from None


def call_of(text: str) -> str:
    try:
        return CALLS.get(text.upper()) or read_call(text, "bridge")
    except Unreadable:
        raise Unreadable(unreadable("call", text)) from None


def closing_passes(calls: list[str]) -> list[str]:
    """What ``AP`` stands for after these calls."""
    for passes, call in enumerate(reversed(calls[-4:])):
        if call != PASS:
            return [PASS] * (3 - passes)
    return [PASS] * (4 - len(calls))


def auction_is_open(record: BoardRecord) -> bool:
    """Whether the record has calls, but not the passes that end them."""
    return bool(record.calls and closing_passes([call.text for _, call in record.calls[-4:]]))


def card_of(text: str) -> Card:
    try:
        return CARDS.get(text.upper()) or read_card(text, PACK_52)
    except Unreadable:
        raise Unreadable(unreadable("card", text)) from None


@lru_cache(maxsize=512)
def contract_of(text: str) -> str:
    spelling = text.upper()
    if match := _CONTRACT.fullmatch(spelling):
        return CALLS[match[1]] + _DOUBLING.get(match[2], match[2])
    try:
        return PASS if spelling in ("AP", "PAS", "PO") else read_contract(text, "bridge")
    except Unreadable:
        raise Unreadable(unreadable("contract", text)) from None


def number_of(text: str) -> int | None:
    return int(text) if text.isascii() and text.isdigit() and len(text) < 10 else None


def board_number(text: str) -> int | None:
    number = number_of(text)
    return number if number and number <= LAST_BOARD else None


def tricks_of(text: str, contract: str | None = None) -> int:
    """A total; or, with a contract, ``=``, ``+1`` or ``-2``."""
    tricks = number_of(text)
    if contract and contract != PASS and _RELATIVE.fullmatch(text):
        tricks = BOOK + int(contract[0]) + (0 if text == "=" else int(text.replace(" ", "")))
    if tricks is None or not 0 <= tricks <= TRICKS:
        raise Unreadable(unreadable("result", text))
    return tricks


def deal_out(record: BoardRecord, hands: dict[Seat, list[Card]], line: int) -> bool:
    """Give the record its hands. False for an end position, which no ruling covers."""
    record.lines["hands"] = line
    sizes = {len(hand) for hand in hands.values()}
    if len(sizes) == 1 and min(sizes) < TRICKS and len(hands) > 1:
        record.warnings.add(line, "end_position", count=min(sizes))
        return False
    record.hands = on_line(line, _checked, hands)
    return True


def _checked(hands: dict[Seat, list[Card]]) -> dict[Seat, list[Card]]:
    for seat, hand in hands.items():
        if len(hand) != TRICKS:
            raise Unreadable(say("file.unreadable.hand_size", seat=seat, count=len(hand)))
    whole = checked_hands(hands, PACK_52)
    return {seat: in_order(whole[seat]) for seat in SEATS if seat in whole}
