"""Damaged files, and what must hold of any answer to them.

``python -m tests.support.fuzzing SECONDS [FILE…]`` runs for longer than the tests do.
"""

import random
import re
import sys
import time
from pathlib import Path

from arbitre.bridge_files.record import Refused
from tests.support.contract import validator
from tests.support.dealing import bridge_deal
from tests.support.files import CLUB, MATCH, as_lin, as_pbn, read

SPLINTERS = [
    *'[]{}"\\;%|,*+-=^#$!?.:0 \n\0é²٣ß',
    *("\n\n", "^R ", "^L ", "^I ", "^S ", "AP ", "X ", "XX ", "7NT ", "Pass ", "=1= ", "9" * 5000),
    *(
        '[Play "N"]\n',
        '[Auction "W"]\n',
        '[Declarer "^S"]\n',
        '[Contract "Pass"]\n',
        '[Deal "#"]\n',
    ),
    *('[Result "^EW 13"]\n', '[Score "EW 0 NS 10"]\n', '[ScoreTable "#"]\n', '[ArbitreTable ""]\n'),
    *("qx|c1|", "mb|d|", "mb|r|", "mb|-4SE|", "mc|0|", "up|2|", "ub|1|", "md|1|", "rs|P,7NWxx-13|"),
    *("handviewer.html?lin=", "&a=1sp", "%7C"),
]


def seeds(rng):
    deals = [bridge_deal(rng, revoke_from) for revoke_from in (None, 3)]
    return [CLUB, MATCH, *("".join(map(write, deals)) for write in (as_pbn, as_lin))]


def damaged(rng, text):
    pieces = re.findall(r"\w+|\W", text) if rng.random() < 0.7 else text.splitlines(keepends=True)
    for _ in range(rng.choice((1, 1, 2, 4, 12))):
        one, other = rng.randrange(len(pieces)), rng.randrange(len(pieces))
        match rng.randrange(5):
            case 0:
                pieces[one] = ""
            case 1:
                pieces[one], pieces[other] = pieces[other], pieces[one]
            case 2:
                pieces[one] = pieces[other]
            case 3:
                pieces.insert(one, rng.choice(SPLINTERS))
            case 4:
                pieces[one:] = pieces[one : one + rng.choice((1, len(pieces)))]
    return "".join(pieces).encode(rng.choice(("utf-8", "utf-8", "latin-1", "utf-16")), "replace")


def check(data):
    """A refusal, or an answer that fits the spec and gives each board a ruling or an error."""
    try:
        file = read(data)
    except Refused:
        return []
    validator("#/components/schemas/ImportedFile").validate(file)
    for board in file["boards"]:
        assert (board["ruling"] is None) != (board["error"] is None)
    return file["boards"]


def main(seconds, *paths):
    rng = random.Random()
    texts = seeds(rng) + [Path(path).read_text("latin-1")[:4000] for path in paths]
    count, slowest = 0, 0.0
    while time.process_time() < float(seconds):
        data, start = damaged(rng, rng.choice(texts)), time.process_time()
        try:
            check(data)
        except Exception:
            print(data)
            raise
        count, slowest = count + 1, max(slowest, time.process_time() - start)
    print(f"{count} files; the slowest took {slowest * 1000:.0f} ms")


if __name__ == "__main__":
    main(*sys.argv[1:])
