"""What a referee does on the page."""

from playwright.sync_api import expect


def answer(page, **answers):
    for field, value in answers.items():
        spelled = str(value).lower() if isinstance(value, bool) else value
        page.locator(f'.question[data-field="{field}"] [value="{spelled}"]').press("Enter")


def expect_question(page, field):
    expect(page.locator(".question")).to_have_attribute("data-field", field)


def expect_ruling(page, text):
    expect(page.locator(".verdict:not(.so-far)")).to_contain_text(text)


def change(page, field):
    page.locator(f'.trail [data-field="{field}"]').click()


def unfold_assumption(page, field):
    assumption = page.locator(f'.assumed [data-field="{field}"]')
    assumption.locator("summary").click()
    return assumption


def established_revoke(page, **answers):
    """A defender's, noticed in time and before trick 12."""
    answer(page, situation="revoke", offender="defender", noticed="in_time", played_on=True)
    answer(page, twelfth_trick=False, **answers)
