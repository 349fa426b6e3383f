"""The service's answers, held against the truth."""

from dataclasses import replace
from typing import NamedTuple

from tests.simulator.stories import story
from tests.simulator.story import OMISSIONS, Story

# The last three are failures. The three before them need a record that hides who did something:
# the ruling then misses that act, or is untrue and says that it rests on the order of play.
CLASSES = ("true", "asks", "unseen", "doubt", "doubt on another")
CLASSES += ("blames another", "wrong", "refused")
FAILURES = CLASSES[-3:]
_IN_TURN = {"calls_in_turn", "cards_in_turn"}


class Verdict(NamedTuple):
    number: int
    story: Story
    omitted: tuple
    answer: dict
    outcome: str  # One of CLASSES.
    why: str

    @property
    def is_a_twin(self):
        """Whether it names an innocent player, for a table with no more faults than the true one.

        That table sends the very same record, so no reader could prefer the truth.
        """
        fewer = len(self.answer.get("findings", ())) <= sum(e.charged for e in self.story.planted)
        return self.outcome == "doubt on another" and fewer

    def __str__(self):
        kinds = " + ".join(each.kind for each in self.story.planted)
        omitted = ",".join(self.omitted) or "nothing"
        return f"{self.story.game} {self.number} without {omitted}: {kinds}: {self.why}"


def verdicts(client, game, numbers, omissions=OMISSIONS, *, stated=False):
    """Send each deal to Flask's test client, once for each set of details left out."""
    for number in numbers:
        told = story(game, number)
        for omitted in omissions:
            response = client.post(f"/v1/{game}/deal", json=told.record(omitted, stated=stated))
            outcome = classify(told, response.status_code, response.json)
            if told.hides_a_seat(omitted):
                outcome = _with_a_seat_hidden(told, response.json, *outcome)
            yield Verdict(number, told, omitted, response.json, *outcome)


def classify(told, status, answer):
    """The answer's class, and the reason for it. To ask is no excuse for blaming."""
    if status != 200:
        return "refused", f"{status} {answer.get('errors')}"
    offenders = {each.seat for each in told.planted}
    if blamed := [each for each in answer["findings"] if each["seat"] not in offenders]:
        return "blames another", f"blames {blamed[0]['seat']} for {blamed[0]['code']}"
    if (answer["next"] or {}).get("by") == "director":
        return "asks", f"asks {answer['next']['options']}"
    difference = _findings_differ(told.planted, answer["findings"]) or _deal_differs(told, answer)
    return ("wrong", difference) if difference else ("true", "true")


def _with_a_seat_hidden(told, answer, outcome, why):
    if outcome not in ("wrong", "blames another"):
        return outcome, why
    if outcome == "wrong" and _only_misses_a_fault(told.planted, answer["findings"]):
        return "unseen", why
    if _IN_TURN.intersection(each["code"] for each in answer["assumptions"]):
        return "doubt" if outcome == "wrong" else "doubt on another", why
    return outcome, why


def _only_misses_a_fault(planted, findings):
    """Whether each finding is true, and some act is read as a regular one."""
    excused = [replace(each, charged=False) for each in planted]
    return len(findings) < len(planted) and not _findings_differ(excused, findings)


def _findings_differ(planted, findings):
    left = list(findings)
    for fault in sorted(planted, key=lambda each: (not each.charged, len(each.codes))):
        found = [
            each for each in left if each["seat"] == fault.seat and each["code"] in fault.codes
        ]
        if found:
            left.remove(found[0])
        elif fault.charged:
            return f"no finding for {fault.kind}"
    return left and f"false finding {left[0]['code']} against {left[0]['seat']}"


def _deal_differs(told, answer):
    truth, contract, result = told.truth, answer["contract"] or {}, answer["result"] or {}
    compared = {
        "contract": (contract.get("code"), truth.contract),
        "declarer": (contract.get("declarer"), truth.declarer),
        "winners": ([trick["winner"] for trick in answer["tricks"]], truth.winners),
        "tricks": (
            [sorted(trick["cards"]) for trick in answer["tricks"]],
            [sorted(trick.values()) for trick in truth.tricks],
        ),
        **{name: (result.get(name), value) for name, value in truth.result.items()},
    }
    differences = (
        f"{name} {got}, not {due}" for name, (got, due) in compared.items() if got != due
    )
    return next(differences, None)
