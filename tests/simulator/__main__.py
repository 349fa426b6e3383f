"""python -m tests.simulator [DEALS]: how the rulings fare as a record says less."""

import json
import logging
from argparse import ArgumentParser
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

from arbitre.app import create_app
from arbitre.settings import Settings
from tests.simulator.stories import GAMES
from tests.simulator.story import OMISSIONS
from tests.simulator.verdicts import CLASSES, verdicts


def arguments():
    parser = ArgumentParser(prog="python -m tests.simulator", description=__doc__)
    parser.add_argument("deals", nargs="?", type=int, default=200, help="for each game")
    parser.add_argument("--game", choices=GAMES)
    parser.add_argument("--without", help="one combination only: 'choices,hands', or 'nothing'")
    parser.add_argument("--first", type=int, default=0, help="the number of the first deal")
    parser.add_argument("--stated", action="store_true", help="also send contract and declarer")
    parser.add_argument("--list", action="store_true", help="name each answer that is not true")
    parser.add_argument("--show", type=int, metavar="NUMBER", help="print one deal and its answers")
    return parser.parse_args()


def print_table(game, omissions, judged):
    print(f"\n| {game}, without | {' | '.join(CLASSES)} | twins | asks, all cards in |")
    print("|---" * (len(CLASSES) + 3) + "|")
    for omitted in omissions:
        row = [each for each in judged if each.omitted == omitted]
        counts = Counter(each.outcome for each in row)
        whole = [each.outcome for each in row if each.story.truth.all_cards_in]
        cells = " | ".join(str(counts[name]) for name in CLASSES)
        cells += f" | {sum(each.is_a_twin for each in row)}"
        print(
            f"| {', '.join(omitted) or 'nothing'} | {cells} | {whole.count('asks')}/{len(whole)} |"
        )


def print_deal(verdict, *, stated):
    print(verdict, *verdict.story.planted, verdict.story.truth, sep="\n")
    print("Request:", json.dumps(verdict.story.record(verdict.omitted, stated=stated)))
    print("Answer:", json.dumps(verdict.answer, ensure_ascii=False), end="\n\n")


def main(client, options):
    omissions = OMISSIONS
    if options.without:
        wanted = set(options.without.split(",")) - {"nothing"}
        omissions = [omitted for omitted in OMISSIONS if set(omitted) == wanted]
    for game in [options.game] if options.game else GAMES:
        if options.show is not None:
            for verdict in verdicts(client, game, [options.show], omissions, stated=options.stated):
                print_deal(verdict, stated=options.stated)
            continue
        numbers = range(options.first, options.first + options.deals)
        judged = list(verdicts(client, game, numbers, omissions, stated=options.stated))
        if options.list:
            print(*(each for each in judged if each.outcome != "true"), sep="\n")
        print_table(game, omissions, judged)


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        app = create_app(Settings(data_dir=Path(folder)))
        logging.disable(logging.INFO)
        main(app.test_client(), arguments())
