"""Stored games that every later release must open. To write those of the current format:

    PYTHONPATH=service python -m tests.store.write_samples

Once a format is released, its samples never change.
"""

import argparse
import json
import random
import re
import sqlite3
import sys
from contextlib import closing
from pathlib import Path
from string import Formatter
from tempfile import TemporaryDirectory

from arbitre.messages import catalogue
from arbitre.store.format import FORMAT
from tests.live.hall import DEAL, Hall
from tests.live.tables import SCORED, UNDO, Table, events_of, replica
from tests.support.dealing import bridge_deal, coinche_deal
from tests.support.redis import redis_server
from tests.tournament.evening import DRAW, result

FOLDER = Path(__file__).with_name("samples")
CENTURY = 100 * 365 * 24 * 3600
# Messages that are never part of a deal's ruling.
UNSTORED = re.compile(
    r"(problem|http|guard|invalid|unreadable|rules|ruleset|option_group|deal_request|sheet|games"
    r"|file|equity|comparing|qr|sample|tournament|words\.standings_\w+|bridge\.questions"
    r"|(\w+\.)*(impossible|dispute))\."
)


def sample_games():
    """Each game's creation, its writes, and an event that could come next."""
    rng = random.Random(1)
    boards = [events_of(bridge_deal(rng, revoke).request) for revoke in (2, None, 1)]
    hands = [events_of(coinche_deal(rng, revoke).request) for revoke in (2, 1)]
    unmarked = [{"type": "deal", "hands": boards[1][0]["hands"], "contract": "4H", "declarer": "N"}]
    game = SCORED | {"contract": "4H", "declarer_tricks": 10}
    amend = {"type": "amend", "deal": 1, "contract": "3NT", "declarer": "E", "declarer_tricks": 9}
    made = {"type": "result", "contract": "100H", "declarer": "N", "declarer_points": 112}
    talk = {"type": "fault", "fault": "table_talk", "seat": "E", "at": "2025-03-01T20:15:00Z"}
    late = {"type": "fault", "fault": "renonce", "seat": "N", "found": "after_play"}
    players = {"N": "Nord", "E": "Est", "S": "Sud", "W": "Ouest"}
    typed = {"type": "score", "score": {"NS": 90, "EW": 70}, "note": "From the paper sheet"}
    by_side = {"type": "result", "contract": "100X", "declarer": "EW", "made": False}
    decisions = [
        {"type": "adjust", "deal": 1, "score": {"NS": 0, "EW": 160}, "note": "A renonce"},
        {"type": "award", "side": "NS", "points": -50},
        {"type": "rename", "teams": {"EW": "Rouges"}},
    ]
    return [
        (
            {"game": "coinche", "teams": {"NS": "Bleus"}, "first_dealer": "E", "strict": True},
            [[made, made, talk], [{"type": "strike", "seq": 2}, typed], decisions, [by_side]],
            {"type": "forfeit", "side": "NS"},
        ),
        (
            {"game": "belote"},
            [[{"type": "result", "declarer": "NS", "declarer_points": 81}]],
            typed,
        ),
        ({"game": "coinche"}, [[made], [late]], UNDO),
        # Its records are long enough to be compressed.
        ({"game": "coinche"}, [[{"type": "deal"}, *[talk] * 12, typed]] * 2, UNDO),
        ({"game": "bridge"}, [boards[0], [SCORED, UNDO], boards[2][:-20]], boards[2][-20]),
        (
            {"game": "bridge", "scoring": "rubber"},
            [[SCORED, game | {"honours": {"NS": 100}}], [amend], [*unmarked, game]],
            UNDO,
        ),
        ({"game": "bridge", "scoring": "chicago"}, [[SCORED], [game], [{"type": "end"}]], UNDO),
        (
            {"game": "coinche", "house_rules": {"target": 3000}, "players": players},
            [[made, talk], hands[0], [talk, talk], hands[1][:-10]],
            hands[1][-10],
        ),
    ]


def meaning(node):
    """A state less its prose, which a later release may improve."""
    if isinstance(node, dict):
        return {name: meaning(each) for name, each in node.items() if name not in ("message", "id")}
    return [meaning(each) for each in node] if isinstance(node, list) else node


def phrase_values():
    """The values that each message of the catalogue needs."""
    needed = {}
    for key, message in sorted(catalogue("en").messages.items()):
        forms = [message] if isinstance(message, str) else ["{count}", *message.values()]
        names = {name for form in forms for _, name, _, _ in Formatter().parse(form) if name}
        if not UNSTORED.match(key):
            needed[key] = " ".join(sorted(names))
    return needed


def _play(place):
    api, games = replica(place, game_ttl_seconds=CENTURY), []
    for creation, writes, following in sample_games():
        table = Table(api, **creation)
        answers = [table.add(*events, key=f"k{n}") for n, events in enumerate(writes)]
        games.append(
            {field: table.created[field] for field in ("id", "token", "spectator_token")}
            | {"writes": writes, "next": following, "states": meaning(answers)}
        )
    return games


def _hold_tournaments(place):
    """Each in its second round, with a finished game that has yet to be copied."""
    api, tournaments = replica(place, game_ttl_seconds=CENTURY), []
    for setup in ({"ranking": ["wins"], "bye": 100}, {"format": "pools", "consolation": True}):
        hall = Hall(api, 5, events=[DRAW], **setup)
        first = hall.phones()[0]
        first.add(DEAL, DEAL)
        award = {"type": "award", "team": 1, "points": -20, "note": "Late"}
        hall.add(result(1, 2, 200, 144, belotes=1), award, DRAW)
        hall.phones()[0].add(DEAL, DEAL)
        state = hall.add({"type": "walkover", "round": 2, "table": 2, "absent": "EW"})
        tournaments.append(
            {"id": state["id"], "token": hall.created["token"], "state": meaning(state)}
        )
    return tournaments


def _text(stored):
    """A compressed record is written in hexadecimal."""
    return stored.decode() if stored.startswith(b"{") else f"hex:{stored.hex()}"


def stored_bytes(text):
    return bytes.fromhex(text[4:]) if text.startswith("hex:") else text.encode()


def _redis_keys(client):
    readers = {
        b"list": lambda key: [line.decode() for line in client.lrange(key, 0, -1)],
        b"zset": lambda key: {_text(m): s for m, s in client.zrange(key, 0, -1, withscores=True)},
        b"hash": lambda key: {f.decode(): _text(v) for f, v in client.hgetall(key).items()},
    }
    kinds = {key: client.type(key) for key in sorted(client.keys())}
    return {key.decode(): [kind.decode(), readers[kind](key)] for key, kind in kinds.items()}


def main():
    parser = argparse.ArgumentParser(description="Write the samples of the current format.")
    parser.add_argument("--overwrite", action="store_true", help="only before its first release")
    folder = FOLDER / f"format-{FORMAT}"
    if not parser.parse_args().overwrite and folder.exists():
        sys.exit(f"{folder} exists. If this format has not been released, add --overwrite.")
    files = {"phrases": phrase_values()}
    with redis_server() as redis, TemporaryDirectory() as data:
        files["redis-games"] = _play({"redis_url": redis.url})
        files["redis-tournaments"] = _hold_tournaments({"redis_url": redis.url})
        files["redis-keys"] = _redis_keys(redis.client)
        files["sqlite-games"] = _play({"data_dir": Path(data)})
        files["sqlite-tournaments"] = _hold_tournaments({"data_dir": Path(data)})
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "games.sqlite3").unlink(missing_ok=True)
        with closing(sqlite3.connect(Path(data) / "games.sqlite3")) as db:
            db.execute("VACUUM INTO ?", [str(folder / "games.sqlite3")])
    for name, content in files.items():
        text = json.dumps(
            content, ensure_ascii=False, indent=1 if name in ("phrases", "redis-keys") else None
        )
        (folder / f"{name}.json").write_text(text + "\n", "utf-8")


if __name__ == "__main__":
    main()
