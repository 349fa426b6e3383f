"""Law 77, and the transfers of Law 64."""

from tests.simulator.seats import other_side, partner, side

VULNERABLE = {
    "NS": {2, 5, 12, 15, 4, 7, 10, 13},
    "EW": {3, 6, 9, 16, 4, 7, 10, 13},
}


def score(bid, doubling, declarer, board, tricks):
    level, strain, factor = int(bid[0]), bid[1:], 2 ** len(doubling)
    vulnerable, over = board in VULNERABLE[side(declarer)], tricks - 6 - level
    if over < 0:
        doubled = [200] + [300] * 12 if vulnerable else [100, 200, 200] + [300] * 10
        plain = [100 if vulnerable else 50] * 13
        points = -sum(doubled[:-over]) * factor // 2 if doubling else -sum(plain[:-over])
    else:
        each = 20 if strain in ("C", "D") else 30
        points = (each * level + 10 * (strain == "NT")) * factor
        points += (300, 500)[vulnerable] if points >= 100 else 50
        points += {6: (500, 750), 7: (1000, 1500)}.get(level, (0, 0))[vulnerable]
        points += 50 * len(doubling) + over * ((50, 100)[vulnerable] * factor if doubling else each)
    return {side(declarer): points, other_side(declarer): -points}


def transfer(revokes, winners, declarer):
    """Complete the facts of each established revoke, and give the tricks that declarer gains.

    ``winners`` has a seat for all thirteen tricks, claimed ones included.
    """
    both_sides = len({side(each.seat) for each in revokes}) == 2
    moved, earlier, gained = set(), set(), 0
    for revoke in revokes:
        seat, facts, winner = revoke.seat, revoke.facts, winners[revoke.trick - 1]
        won = [n for n in range(revoke.trick, 14) if side(winners[n - 1]) == side(seat)]
        facts["won_by"] = {seat: "offender", partner(seat): "partner"}.get(winner, "opponent")
        facts["later_tricks"] = sum(number > revoke.trick for number in won)
        facts["repeat"] = bool(facts["suit"]) and (seat, facts["suit"]) in earlier
        facts["both_sides"] = both_sides
        earlier.add((seat, facts["suit"]))
        faced = seat == partner(declarer) or facts.get("penalty_card")
        exempt = both_sides or faced or facts["repeat"] or revoke.trick == 12
        due = 0 if exempt else 2 if winner == seat else 1
        taken = [number for number in won if number not in moved][:due]
        moved.update(taken)
        facts["transfer"] = len(taken)
        gained += -len(taken) if side(seat) == side(declarer) else len(taken)
    return gained
