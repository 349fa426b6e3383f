"""What a careful developer would build on endplay, on the same server and middleware as ours.

It finds the contract, the revokes, the tricks and the score. It validates nothing, transfers no
trick and writes no sentence, so it does less than a ruling does.
"""

import orjson
from endplay.types import Bid, Card, Contract, Deal, Player, Vul
from flask import Response, request

from arbitre.server.application import Server
from benchmarks.echo import arguments

SEATS = "NESW"
CARDS = {suit + rank: Card(suit + rank) for suit in "SHDC" for rank in "23456789TJQKA"}
BIDS = [f"{level}{strain}" for level in range(1, 8) for strain in ("C", "D", "H", "S", "NT")]
CALLS = {call: Bid(call) for call in (*BIDS, "pass", "X", "XX")}


def verdict(body):
    deal = Deal()
    for player in Player:
        hand = deal[player]
        for card in body["hands"][SEATS[player]]:
            hand.add(CARDS[card])
    dealer = Player.from_board(body["board"])
    contract = Contract.from_auction(dealer, [CALLS[call] for call in body["calls"]])
    deal.trump, deal.first = contract.denom, contract.declarer.lho
    cards, revokes, won = [CARDS[card] for card in body["cards"]], [], 0
    for start in range(0, len(cards), 4):
        led = cards[start].suit
        for card in cards[start : start + 4]:
            # Far cheaper than legal_moves(), which builds a list of cards at every turn.
            if card.suit != led and len(deal.curhand[led]):
                revokes.append({"seat": SEATS[deal.curplayer], "trick": start // 4 + 1})
            deal.play(card)
        won += deal.first % 2 == contract.declarer % 2
    contract.result = won - contract.level - 6
    score = contract.score(Vul.from_board(body["board"]))
    return {"revokes": revokes, "tricks": won, "score": score}


def rule():
    answer = verdict(orjson.loads(request.get_data()))
    return Response(orjson.dumps(answer), content_type="application/json")


def app():
    # Imported in the worker, as `arbitre serve` does, once gevent is set up.
    from arbitre.app import create_app

    service = create_app()
    service.add_url_rule("/endplay", view_func=rule, methods=["POST"])
    return service


if __name__ == "__main__":
    given = arguments()
    Server("127.0.0.1", given.port, given.workers, "benchmarks.endplay_route:app()").run()
