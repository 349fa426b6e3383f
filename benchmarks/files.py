"""Import: its growth in time and memory, and its speed against endplay."""

import io
import random
import time
import tracemalloc
from functools import partial

from arbitre.bridge_files.imports import Import
from arbitre.messages import render_json
from arbitre.schemas.bridge.files import DealRouteReferee, written_out
from arbitre.schemas.games import shipped_rulebooks
from benchmarks.load import in_turns, report
from tests.support.dealing import bridge_deal
from tests.support.files import HANDS, as_lin, as_pbn

AGAINST_ENDPLAY = 300


def answer(data):
    """The import route's whole work, without HTTP."""
    file = Import(data, DealRouteReferee(shipped_rulebooks()))
    boards = written_out(file.boards(), "en")
    return render_json(file.summary() | {"boards": boards}, "en")


def read_and_rule(data):
    for board in Import(data, DealRouteReferee(shipped_rulebooks())).boards():
        assert board["ruling"]["result"]


def endplay_replay(parser, data):
    """endplay reads the boards, plays their cards and scores them. It checks no card."""
    for board in parser.load(io.StringIO(data.decode())):
        for card in board.play:
            board.deal.play(card)
        board.contract.score(board.vul)


def seconds(work, *arguments):
    start = time.process_time()
    work(*arguments)
    return time.process_time() - start


def peak_bytes(data):
    tracemalloc.start()
    answer(data)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def growth(name, small, large):
    """``large`` is ten times ``small``, so a ratio of 10 is linear."""
    times = [min(seconds(answer, data) for _ in range(3)) for data in (small, large)]
    peaks = [peak_bytes(small) / 1e6, peak_bytes(large) / 1e6]
    print(
        f"{name}: time x{times[1] / times[0]:.1f} ({times[0]:.2f} to {times[1]:.2f} s), "
        f"memory x{peaks[1] / peaks[0]:.1f} ({peaks[0]:.1f} to {peaks[1]:.1f} MB)"
    )


def traveller(results):
    rows = "".join(f"{2 * n} {2 * n + 1} 4S N {7 + n % 7}\n" for n in range(results))
    header = "PairId_NS;PairId_EW;Contract;Declarer;Result"
    return f'[Board "1"]\n[Deal "{HANDS}"]\n[ScoreTable "{header}"]\n{rows}'.encode()


def main():
    from endplay.parsers import lin, pbn

    rng = random.Random(1)
    deals = [bridge_deal(rng) for _ in range(3000)]
    for name, write, parser in (("PBN", as_pbn, pbn), ("LIN", as_lin, lin)):
        boards = [write(deal).encode() for deal in deals]
        sample = b"".join(boards[:AGAINST_ENDPLAY])

        def rate(work, sample=sample):
            return AGAINST_ENDPLAY / seconds(work, sample)

        ours, theirs = partial(rate, read_and_rule), partial(rate, partial(endplay_replay, parser))
        report(f"{name} read and ruled, against endplay", *in_turns(ours, theirs, 3), " boards/s")
        growth(f"{name}, 300 to 3,000 boards", b"".join(boards[:300]), b"".join(boards))
    growth("a ScoreTable of 500 to 5,000 results", traveller(500), traveller(5000))


if __name__ == "__main__":
    main()
