"""A record's cards in the order of play: LIN's list, or PBN's rows, whose columns are seats."""

from typing import NamedTuple

from arbitre.bridge.contract import RANKINGS, Contract
from arbitre.bridge_files.missing_cards import Gaps
from arbitre.bridge_files.record import UNKNOWN, BoardRecord, DamagedBoard
from arbitre.bridge_files.warnings import Warnings
from arbitre.core.cards import PACK_52
from arbitre.core.phrases import say
from arbitre.core.seats import LEFT, ROTATION, SEATS, Seat

_WIDTH = len(SEATS)
# For a row's first seat and its leader, the columns in order of play.
_COLUMNS = {
    first: {leader: [ROTATION[first].index(seat) for seat in ROTATION[leader]] for leader in SEATS}
    for first in SEATS
}


class PlayOrder(NamedTuple):
    """The cards, a lead out of turn with its seat; and the place of each in the record."""

    cards: list[str]
    places: list[int]


def in_playing_order(record: BoardRecord, contract: Contract, warnings: Warnings) -> PlayOrder:
    """Up to the first unknown card."""
    first, leader = record.first_column, LEFT[contract.declarer]
    if first is None:
        return PlayOrder(record.cards, list(range(len(record.cards))))
    misfit = first_misfit(record, first)
    if misfit is None:
        if first != leader and not any("L" in record.marks.get(n, "") for n in range(_WIDTH)):
            warnings.add(record.line_of("cards"), "play_order", "leader", seat=first, leader=leader)
        return _follow(record, contract, first, warnings)
    order = _by_holder(record, contract, warnings)
    if order is None:
        seat = ROTATION[first][misfit % _WIDTH]
        reason = say("file.unreadable.not_held", seat=seat, card=record.cards[misfit])
        raise DamagedBoard(record.card_lines[misfit], reason, "impossible_record")
    warnings.add(record.card_lines[misfit], "play_order", "by_holder")
    return order


def around_gap(record: BoardRecord, gaps: Gaps, warnings: Warnings) -> PlayOrder:
    """A list in playing order that lacks a card: up to there, unless that card is known."""
    cards, places = record.cards, list(range(len(record.cards)))
    at, seat, card = gaps.found[0]
    line, facts = record.card_lines[at], {"seat": seat, "trick": at // _WIDTH + 1}
    if len(cards) + 1 == len(PACK_52):
        warnings.add(line, "play_gap", "restored", card=card, **facts)
        return PlayOrder([*cards[:at], card, *cards[at:]], [*places[:at], at, *places[at:]])
    if gaps.in_doubt:
        warnings.add(line, "play_gap", "doubt", **facts)
        return PlayOrder(cards, places)
    warnings.add(line, "play_gap", "missing", **facts)
    return PlayOrder(cards[:at], places[:at])


def first_misfit(record: BoardRecord, first: Seat) -> int | None:
    """The first card in the column of a seat that cannot have held it."""
    cells, hands, misfits = record.cards, record.hands, []
    for column, seat in enumerate(ROTATION[first]):
        wrong = set(cells[column::_WIDTH])
        if seat in hands:
            wrong.difference_update(hands[seat], (UNKNOWN,))
        else:
            wrong.intersection_update(card for hand in hands.values() for card in hand)
        if wrong:
            misfits += [at for at in range(column, len(cells), _WIDTH) if cells[at] in wrong]
    return min(misfits, default=None)


def _by_holder(record: BoardRecord, contract: Contract, warnings: Warnings) -> PlayOrder | None:
    """Some programs name the wrong first column; others start each row with its leader."""
    if len(record.hands) < len(SEATS):
        return None
    for first in SEATS:
        if first_misfit(record, first) is None:
            return _follow(record, contract, first, warnings)
    trial = Warnings()
    order = _follow(record, contract, None, trial)
    return order if not trial and len(order.cards) == len(record.cards) else None


def _follow(
    record: BoardRecord, contract: Contract, first: Seat | None, warnings: Warnings
) -> PlayOrder:
    """With no ``first`` seat, each row starts with its leader for as long as the hands agree."""
    cells = record.cards + [UNKNOWN] * _WIDTH
    ranking, due = RANKINGS[contract.strain], LEFT[contract.declarer]
    played, places = order = PlayOrder([], [])
    for row in range(0, len(record.cards), _WIDTH):
        leader = _leader(record, row, first, due, warnings) if record.marks and first else due
        a, b, c, d = _COLUMNS[first or leader][leader]
        columns = a, b, c, d = a + row, b + row, c + row, d + row
        trick = w, x, y, z = cells[a], cells[b], cells[c], cells[d]
        known = trick.index(UNKNOWN) if UNKNOWN in trick else _WIDTH
        seats = ROTATION[leader]
        if not first and any(trick[n] not in record.hands[seats[n]] for n in range(known)):
            break
        played += trick[:known]
        places += columns[:known]
        if leader != due:
            played[row] = f"{leader}:{w}"
        if known < _WIDTH:
            if left := len(cells) - cells.count(UNKNOWN) - len(played):
                line = record.card_lines[row]
                facts = {"seat": seats[known], "trick": row // _WIDTH + 1}
                # At a claim, the rest of the trick may be given. More than that was really played.
                case = "cards" if left < _WIDTH else "tricks"
                warnings.add(line, "play_gap", case, count=left, **facts)
            break
        strength = ranking[w[0]]
        strengths = strength[w], strength[x], strength[y], strength[z]
        due = seats[strengths.index(max(strengths))]
    return order


def _leader(record: BoardRecord, row: int, first: Seat, due: Seat, warnings: Warnings) -> Seat:
    marked = [at for at in range(row, row + _WIDTH) if "L" in record.marks.get(at, "")]
    if not marked:
        return due
    if len(marked) > 1:
        raise DamagedBoard(record.card_lines[marked[1]], say("file.unreadable.two_leads"))
    leader = ROTATION[first][marked[0] - row]
    if leader == due:
        warnings.add(
            record.card_lines[marked[0]], "mark_mismatch", "lead", card=record.cards[marked[0]]
        )
    return leader
