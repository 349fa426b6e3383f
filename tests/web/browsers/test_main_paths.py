"""Each screen's main path, in the other two engines.

WebKit runs on localhost, with the service worker and SQLite. Firefox runs over plain HTTP, as on
a club's own network, and on the Redis store.
"""

from subprocess import DEVNULL

import pytest

from arbitre.api.static_files import WEB
from tests.support.redis import redis_server
from tests.support.service import serving
from tests.web.browsers.drivers import PLAIN_HOST, firefox, webkit
from tests.web.browsers.player import ENTER, Player


@pytest.fixture(scope="module")
def in_webkit(service):
    with webkit() as driver:
        yield Player(driver, service.url)


@pytest.fixture(scope="module")
def in_firefox():
    with (
        redis_server() as redis,
        serving(env={"ARBITRE_REDIS_URL": redis.url}, stdout=DEVNULL) as service,
        firefox() as driver,
    ):
        player = Player(driver, f"http://{PLAIN_HOST}:{service.port}")
        player.open()
        assert driver.run("return window.isSecureContext") is False
        yield player


@pytest.fixture(params=["in_webkit", "in_firefox"])
def player(request):
    return request.getfixturevalue(request.param)


def test_a_deal_is_checked(player):
    player.open("deal")
    player.tap("Two tricks change sides")
    player.sees("Law 64A1", "North-South +420")
    player.tap("Next trick")
    player.sees("Trick 2")
    player.back()
    player.type("Or paste", '[Board "1"] [Declarer "N"] [Contract "3NT"] [Result "9"]')
    player.tap("Check it")
    player.sees("North-South +400")
    player.tap("Another file")
    player.type("Choose PBN or LIN files", WEB / "samples/pairs-evening.pbn")
    player.sees("1 to look at", "+620")
    player.tap("Board 2")
    player.sees("Find a board")
    player.back()
    player.tap("Ranking")
    player.sees("Pair 6 3 boards 9 75.00")


def test_a_game_is_scored_and_followed(player):
    player.open("sheet")
    player.tap("Start the game")
    player.tap("Add a deal")
    player.tap("North", under="Taker")
    player.tap("80", under="Bid")
    player.tap("hearts", under="Trumps")
    player.type("Takers' trick points", 90)
    player.tap("Save")
    player.sees("North-South 80 East-West 0")
    player.tap("Share")
    link = player.read("Link")
    player.tap("Copy the link")
    player.sees("Copied")
    player.open(link)
    player.sees("You are following this game", "North-South 80 East-West 0")


def test_a_revoke_is_ruled_on(player):
    player.open("referee")
    for words, next_question in (
        ("Bridge", "What happened?"),
        ("A revoke", "Question 1"),
        ("A defender's", "Question 2"),
        ("During the play", "Question 3"),
        ("Yes", "Question 4"),
        ("No", "Question 5"),
        ("The offender's partner", "The defenders give one trick to declarer."),
    ):
        player.tap(words)
        player.sees(next_question)
    player.back()
    player.sees("Question 5")


def test_a_belote_sheet_is_mended_and_handed_over(player):
    player.open("sheet/new")
    player.tap("Belote", under="Game")
    player.tap("Start the game")
    player.tap("Add a deal")
    player.tap("North-South", under="Takers")
    player.type("Takers' trick points", 81)
    player.tap("Save")
    player.sees("North-South 0 East-West 81", "81 points are held over")
    player.tap("1 Litige")
    player.tap("Correct deal 1")
    player.tap("By the takers", under="Capot")
    player.tap("Save")
    player.sees("North-South 252 East-West 0")
    player.tap("More")
    player.tap("Pass the pen")
    link = player.read("Link")
    player.driver.run("localStorage.clear()")
    player.open(link)
    player.tap("Undo")
    player.sees("Correction of deal 1")
    player.tap("Undo the latest entry")
    player.sees("North-South 0 East-West 81")


def test_a_tournament_is_run_and_followed(player):
    player.open("tournament/new")
    player.type("Teams", f"Team{ENTER}Les As{ENTER}Capot")
    player.sees("2 teams")
    player.tap("Create the tournament")
    player.tap("Draw round 1")
    player.type("Table", 1)
    player.type("Les As", 1000)
    player.type("Capot", 964)
    player.tap("Save")
    player.sees("One belote would explain it")
    player.tap("Slips")
    player.sees("Signed")
    player.tap("Share")
    player.tap("Players' link")
    player.open(player.read("Link"))
    player.type("Your team's name", "capot")
    player.tap("2 Capot")
    player.sees("Table 1", "Played: 964 – 1000", "Rank 2 of 2")
