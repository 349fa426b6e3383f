SEATS = "NESW"
SUITS = "SHDC"


def after(seat, places=1):
    return SEATS[(SEATS.index(seat) + places) % 4]


def partner(seat):
    return after(seat, 2)


def side(seat):
    return "NS" if seat in "NS" else "EW"


def other_side(seat):
    return side(after(seat))


def rotation(first):
    return [after(first, places) for places in range(4)]
