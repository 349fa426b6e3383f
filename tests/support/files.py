"""Files written apart from the service's own writer, and a short way to read one."""

from pathlib import Path

import orjson

from arbitre.bridge_files.imports import Import
from arbitre.messages import render_json
from arbitre.schemas.bridge.files import DealRouteReferee
from arbitre.schemas.games import shipped_rulebooks

FIXTURES = Path(__file__).parents[1] / "bridge_files"
CLUB = (FIXTURES / "club.pbn").read_text("utf-8")
MATCH = (FIXTURES / "match.lin").read_text("utf-8")
HANDS = "N:AKQ2.K73.J52.Q84 J97.QJT9.T96.KJ9 T863.A84.AKQ.A65 54.652.8743.T732"

_CYCLE = ["None", "NS", "EW", "All"] * 2
VULNERABLE = [_CYCLE[group + place] for group in range(4) for place in range(4)]


def read(content):
    """The import route's answer, without HTTP. Each sentence is also tried in French."""
    file = Import(
        content.encode() if isinstance(content, str) else content,
        DealRouteReferee(shipped_rulebooks()),
    )
    report = {"boards": list(file.boards())} | file.summary()
    render_json(report, "fr")
    return orjson.loads(render_json(report, "en"))


def _holdings(hand):
    ordered = sorted(hand, key=lambda card: "AKQJT98765432".index(card[1]))
    return ["".join(card[1] for card in ordered if card[0] == suit) for suit in "SHDC"]


def as_pbn(played):
    """A deal from ``tests.support.dealing``, with the tags that a scoring program adds."""
    deal = played.request
    board, calls, hands = deal["board"], deal["calls"], deal["hands"]
    dealer = "NESW"[(board - 1) % 4]
    holder = {card: seat for seat, hand in hands.items() for card in hand}
    columns = ("NESW" * 2)["NESW".index(holder[deal["cards"][0]]) :][:4]
    doubling = "XX" if "XX" in calls else "X" if "X" in calls else ""
    tags = {
        "Event": "Club night",
        "Board": board,
        **{name: f"{name} player" for name in ("West", "North", "East", "South")},
        "Dealer": dealer,
        "Vulnerable": VULNERABLE[(board - 1) % 16],
        "Deal": "N:" + " ".join(".".join(_holdings(hands[seat])) for seat in "NESW"),
        "Declarer": columns[3],
        "Contract": [call for call in calls if call[0].isdigit()][-1] + doubling,
        "Result": sum(winner in columns[1::2] for winner in played.winners),
        "Auction": dealer,
    }
    lines = [f'[{name} "{value}"]' for name, value in tags.items()]
    lines += [" ".join(calls[at : at + 4]).replace("p", "P") for at in range(0, len(calls), 4)]
    lines.append(f'[Play "{columns[0]}"]')
    for at in range(0, 52, 4):
        trick = deal["cards"][at : at + 4]
        lines.append(" ".join(sorted(trick, key=lambda card: columns.index(holder[card]))))
    return "\n".join(lines) + "\n\n"


def as_lin(played):
    deal = played.request
    board = deal["board"]
    hands = (zip("SHDC", _holdings(deal["hands"][seat]), strict=True) for seat in "SWN")
    written = ",".join("".join(suit + ranks for suit, ranks in hand) for hand in hands)
    vulnerable = {"None": "o", "NS": "n", "EW": "e", "All": "b"}[VULNERABLE[(board - 1) % 16]]
    spelled = {"pass": "p", "X": "d", "XX": "r"}
    return (
        f"pn|s,w,n,e|st||md|{'3412'[(board - 1) % 4]}{written},|"
        + f"rh||ah|Board {board}|sv|{vulnerable}|"
        + "".join(f"mb|{spelled.get(call, call[:2])}|" for call in deal["calls"])
        + "".join(f"pc|{card}|" for card in deal["cards"])
        + "pg||\n"
    )


def only_board(content):
    (board,) = read(content)["boards"]
    return board


def warned(part):
    """The code and line of each warning of a file or a board."""
    return [(each["code"], each["line"]) for each in part["warnings"]]


def rulings(content):
    return [(each["deal"], each["ruling"], each["traveller"]) for each in read(content)["boards"]]
