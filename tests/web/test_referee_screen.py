import json
import time

import pytest
from playwright.sync_api import expect

from tests.support.waiting import eventually
from tests.web.referee import (
    answer,
    change,
    established_revoke,
    expect_question,
    expect_ruling,
    unfold_assumption,
)
from tests.web.table import choose, double_tap, fits_the_screen, press, tap


@pytest.fixture
def page(visit):
    """At the list of bridge situations."""
    opened = visit("/")
    answer(opened, game="bridge")
    return opened


def score(page, **choices):
    page.locator(".scoring summary").click()
    choose(page, **choices)


def test_the_seven_spades_revoke_moves_no_trick(page):
    """The defence took the ace of trumps before it revoked, and nothing after: Law 64B1."""
    established_revoke(page, won_by="opponent", won_later=False)
    expect_ruling(page, "The defenders give up no trick")
    expect(page.locator(".cited li", has_text="Law 64B1")).to_contain_text("trick")
    score(page, declarer="S", level=7, strain="S", declarer_tricks=12)
    expect(page.locator(".scoring")).to_contain_text("Still to fill in: Vulnerable")
    choose(page, vulnerable="none")
    expect(page.locator(".score")).to_have_text("East-West +50")
    assert fits_the_screen(page)

    press(page, "Français")
    expect(page.locator(".score")).to_have_text("Est-Ouest +50")
    # Had the ace been won after the revoke, it would move, and the slam would make.
    change(page, "won_later")
    answer(page, won_later=True)
    expect(page.locator(".cited")).to_contain_text("Loi 64A2")
    expect(page.locator(".score")).to_have_text("Nord-Sud +1510")


def test_a_double_tap_answers_one_question(visit):
    page = visit("/", new=True)
    # The second time, the next question comes from the page's memory, with no request to wait for.
    answer(page, game="bridge", situation="revoke", offender="declarer")
    expect_question(page, "noticed")
    page.go_back()
    declarer = page.locator('.answers [value="declarer"]')
    double_tap(page, declarer, page.locator("[data-field=noticed]"), {"x": 100, "y": 55})
    expect(page.locator("[aria-busy]")).to_have_count(0)
    expect_question(page, "noticed")


def test_a_revoke_noticed_on_the_next_board_moves_no_trick(page):
    answer(page, situation="revoke", offender="defender", noticed="after_next_call")
    expect_ruling(page, "The defenders give up no trick")
    expect(page.locator(".cited")).to_contain_text("Law 64B4")


def test_an_assumption_is_changed_where_it_is_shown_and_changed_back(page):
    established_revoke(page, won_by="offender", won_later=True)
    expect_ruling(page, "The defenders give 2 tricks to declarer")
    unfold_assumption(page, "repeat").get_by_role("button", name="Yes").click()
    expect(page.locator(".cited")).to_contain_text("Law 64B2")
    change(page, "repeat")
    expect_ruling(page, "The defenders give 2 tricks to declarer")


def test_an_old_score_is_out_of_use_while_the_service_is_silent(page):
    established_revoke(page, won_by="offender", won_later=True)
    score(page, declarer="S", level=4, strain="S", declarer_tricks=8, vulnerable="none")
    expect(page.locator(".score")).to_have_text("North-South +420")
    held = []
    page.route("**/dispute", lambda route: held.append(route))
    choose(page, vulnerable="both")
    expect(page.locator("#progress")).to_have_text("One moment…")
    expect(page.locator("[aria-busy] .score")).to_have_count(1)
    # Playwright hands over a request only during a call to the page.
    eventually(lambda: page.title() and held, "the request")[0].continue_()
    expect(page.locator(".score")).to_have_text("North-South +620")
    expect(page.locator("#progress")).to_be_hidden()

    # The defenders cannot have won two tricks if declarer took twelve.
    page.unroute("**/dispute")
    choose(page, declarer_tricks=12)
    expect(page.get_by_role("alert")).to_contain_text("does not fit the answer “Yes”")
    expect(page.locator(".score")).to_have_count(0)


@pytest.mark.parametrize("by_question_1", [True, False], ids=["question 1", "new dispute"])
def test_the_next_table_starts_with_a_blank_contract(page, by_question_1):
    established_revoke(page, won_by="partner")
    score(page, declarer="S", level=4, strain="S", declarer_tricks=9, vulnerable="none")
    expect(page.locator(".score")).to_have_text("North-South +420")
    if by_question_1:
        change(page, "offender")
    else:
        tap(page, "next")
        answer(page, situation="revoke")
    answer(page, offender="defender", noticed="after_round")
    expect_ruling(page, "after the round had ended")
    expect(page.locator(".scoring [name=level]:checked, .score")).to_have_count(0)


def test_back_goes_to_the_previous_question_also_after_a_reload(page):
    established_revoke(page)
    expect_question(page, "won_by")
    page.reload()
    page.go_back()
    expect_question(page, "twelfth_trick")
    tap(page, "back")
    expect_question(page, "played_on")
    page.go_back()
    expect_question(page, "noticed")
    page.get_by_role("link", name="Score sheet").click()
    page.get_by_role("link", name="Referee").click()
    tap(page, "back")
    expect_question(page, "offender")


def test_not_knowing_gives_the_ruling_under_each_answer(page):
    established_revoke(page, won_by="offender", won_later="unknown")
    expect(page.locator(".case")).to_contain_text(["give 2 tricks", "give one trick"])
    press(page, "It is “No”")
    expect_ruling(page, "The defenders give one trick to declarer")


def test_judgement_and_choice_are_marked_and_steps_come_in_order(page):
    answer(page, situation="unauthorized_information")
    expect(page.locator(".question .tag")).to_have_text("The referee judges")
    tap(page, "restart")
    answer(page, situation="lead_out_of_turn", led_to="first_trick", offender="defender")
    answer(page, since_opening_lead="nothing")
    expect(page.locator(".question .tag")).to_have_text("The player chooses")
    expect(page.locator(".answers small")).to_have_count(5)
    answer(page, opening_choice="free_lead")
    steps = ["leads any card", "at the first legal chance", "may require or forbid that suit"]
    expect(page.locator(".verdict li")).to_contain_text(steps)
    expect(page.locator(".verdict h2")).to_be_focused()


def test_an_answer_given_offline_is_not_asked_for_again(page):
    expect_question(page, "situation")
    page.context.set_offline(True)
    answer(page, situation="revoke")
    expect(page.get_by_role("alert")).to_contain_text("cannot be reached")
    page.context.set_offline(False)
    press(page, "Try again")
    expect_question(page, "offender")


def test_the_first_releases_link_and_unfinished_revoke_still_open(visit):
    page = visit("/#revoke")
    expect_question(page, "offender")
    given = {"offender": "defender", "played_on": True, "trick": 2, "won_by": "opponent"}
    typed = {"declarer": "S", "level": "7", "strain": "S", "doubling": "", "vulnerable": "none"}
    kept = {
        "given": given | {"later_tricks": 1},
        "rare": {"both_sides": "true"},
        "typed": typed | {"declarer_tricks": "12"},
        "until": time.time() * 1000 + 60_000,
    }
    page.evaluate("(kept) => localStorage['arbitre.revoke'] = kept", json.dumps(kept))
    page.goto("/#referee")
    answer(page, noticed="in_time")
    expect(page.locator(".cited")).to_contain_text("Law 64B7")
    expect(page.locator(".score")).to_have_text("East-West +50")


def test_the_rulebook_is_asked_once_and_a_house_rule_stays_in_sight(visit):
    page = visit("/", viewport={"width": 320, "height": 568})
    answer(page, game="coinche", rules="pagat")
    answer(page, situation="table_talk", remark="about_cards", seat="N")
    penalty = unfold_assumption(page, "table_talk_penalty")
    penalty.locator("input").fill("30")
    press(page, "Continue")
    answer(page, remark="about_cards", seat="N")
    expect_ruling(page, "30 points")
    assert fits_the_screen(page)
    tap(page, "next")
    page.goto("about:blank")
    page.goto("/")
    expect(page.locator(".referee-bar")).to_contain_text("Pagat")
    expect(page.locator(".notice")).to_contain_text("30")
    tap(page, "plain")
    expect(page.locator(".notice")).to_have_count(0)
