"""A game of coinche, through a client generated from openapi.yaml.

openapi-python-client generate --path openapi.yaml --meta none --output-path arbitre_client
python play.py http://localhost:8000
"""

import sys
from uuid import uuid4

from arbitre_client import AuthenticatedClient, Client
from arbitre_client.api.belote import keep_belote_sheet
from arbitre_client.api.games import append_events, create_game
from arbitre_client.models import (
    BeloteResultEvent,
    BeloteResultEventType,
    BeloteSheet,
    BeloteState,
    CallEvent,
    CallEventType,
    CoincheDealEvent,
    CoincheDealEventType,
    CoincheGame,
    CoincheOpenDeal,
    CoincheResultEvent,
    CoincheResultEventType,
    CreatedCoincheGame,
    NewCoincheEvents,
    NewGame,
    NewGameGame,
    Problem,
    Seat,
    Side,
)

url = sys.argv[1]
game = create_game.sync(
    client=Client(url), body=NewGame(game=NewGameGame.COINCHE), idempotency_key=str(uuid4())
)
assert isinstance(game, CreatedCoincheGame)
table = AuthenticatedClient(url, token=game.token)


def send(after, *events, key=None):
    body = NewCoincheEvents(after=after, events=list(events))
    return append_events.sync(game.id, client=table, body=body, idempotency_key=key or str(uuid4()))


capot = CoincheResultEvent(
    type_=CoincheResultEventType.RESULT, contract="capotHX", declarer=Seat.N, declarer_tricks=8
)

# The answer was lost, so the phone sends again with the same key: the deal counts once.
key = str(uuid4())
send(0, capot, key=key)
state = send(0, capot, key=key)
assert isinstance(state, CoincheGame)
assert (state.seq, state.totals.ns) == (1, 500)

# A phone that missed that deal is told so, and where the game stands.
stale = send(0, capot)
assert isinstance(stale, Problem)
assert (stale.status, stale.code, stale.seq) == (409, "stale_seq", 1)

# An illegal bid is an answer, not an error.
bids = [CallEvent(type_=CallEventType.CALL, call=bid) for bid in ("90H", "80S")]
state = send(stale.seq, CoincheDealEvent(type_=CoincheDealEventType.DEAL), *bids)
assert isinstance(state.current, CoincheOpenDeal)
(finding,) = state.current.findings
assert finding.code == "insufficient_bid"
print(finding.message)

state = send(state.seq, capot, capot)
assert state.winner is Side.NS
print(f"North-South win with {state.totals.ns}.")

# Classic belote is a game of its own. A tie holds the takers' points over.
tie = BeloteResultEvent(type_=BeloteResultEventType.RESULT, declarer=Seat.N, declarer_points=81)
sheet = keep_belote_sheet.sync(client=Client(url), body=BeloteSheet(events=[tie]))
assert isinstance(sheet, BeloteState)
assert (sheet.totals.ew, sheet.held) == (81, 81)
