"""A player's steps, in any browser. Each finds its control by the words on it, and waits for it."""

import time

from tests.web.browsers.drivers import DriverError

PATIENCE_S = 20
# WebDriver's name for the key. WebKit drops a typed "\n".
ENTER = "\ue007"

# Of the controls in view whose words start as asked, the one with the fewest words.
FIND = """
const [selector, words, under] = arguments;
const plain = (text) => (text ?? "").replace(/\\s+/g, " ").trim();
const namesOf = (element) => [
  element.getAttribute("aria-label"),
  element.innerText,
  element.querySelector("[role=img]")?.getAttribute("aria-label"),
].map(plain);
const top = [...document.querySelectorAll("dialog[open]")].pop() ?? document;
const legendOf = (each) => plain(each.closest("fieldset")?.querySelector("legend")?.innerText);
const found = [...top.querySelectorAll(selector)]
  .filter((each) => each.getClientRects().length && !each.disabled)
  .filter((each) => legendOf(each).startsWith(under))
  .flatMap((each) => namesOf(each).map((name) => [name, each]))
  .filter(([name]) => name.startsWith(words))
  .sort(([one], [another]) => one.length - another.length)[0]?.[1];
found?.scrollIntoView({ block: "center" });
return found?.control ?? found ?? null;
"""
TEXT = "return document.body.innerText.replace(/\\s+/g, ' ')"


class Player:
    def __init__(self, driver, url):
        self.driver, self.url = driver, url

    def _until(self, attempt, what):
        deadline, refusal = time.monotonic() + PATIENCE_S, None
        while time.monotonic() < deadline:
            try:
                if attempt():
                    return
            except DriverError as error:
                refusal = error
            time.sleep(0.1)
        raise AssertionError(f"Could not {what} ({refusal}). The page: {self.driver.run(TEXT)}")

    def _use(self, selector, words, under, action):
        def attempt():
            control = self.driver.run(FIND, selector, words, under)
            if control:
                action(control)
            return control

        self._until(attempt, f"use “{words}”")

    def open(self, place=""):
        """Loads the page afresh, at a place such as "deal", or at a whole link."""
        self.driver.open("about:blank")
        self.driver.open(place if "://" in place else f"{self.url}/#{place}")

    def tap(self, words, under=""):
        """A button, link, fold or choice. ``under`` is the legend of a choice's group."""
        self._use("button, a, summary, label", words, under, self.driver.click)

    def type(self, label, text):
        """Replaces what a field holds. For a file field, ``text`` is the file's path."""

        def retype(field):
            self.driver.run("arguments[0].value = ''", field)
            self.driver.keys(field, str(text))

        self._use("label", label, "", retype)

    def read(self, label):
        """What a field holds, such as a link to share."""
        values = []
        value = "return arguments[0].value"
        self._use("label", label, "", lambda field: values.append(self.driver.run(value, field)))
        return values[0]

    def back(self):
        self.driver.run("history.back()")

    def sees(self, *texts):
        for text in texts:
            self._until(lambda text=text: text in self.driver.run(TEXT), f"see “{text}”")
        assert self.driver.run("return document.documentElement.scrollWidth <= innerWidth")
