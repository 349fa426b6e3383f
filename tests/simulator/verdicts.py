"""The service's answers, held against the truth."""

from typing import NamedTuple

from tests.simulator.stories import story
from tests.simulator.story import OMISSIONS, Story

CLASSES = ("true", "asks", "blames another", "wrong", "refused")


class Verdict(NamedTuple):
    number: int
    story: Story
    omitted: tuple
    answer: dict
    outcome: str  # One of CLASSES.
    why: str

    def __str__(self):
        kinds = " + ".join(each.kind for each in self.story.planted)
        omitted = ",".join(self.omitted) or "nothing"
        return f"{self.story.game} {self.number} without {omitted}: {kinds}: {self.why}"


def verdicts(client, game, numbers, omissions=OMISSIONS):
    """Send each deal to Flask's test client, once for each set of details left out."""
    for number in numbers:
        told = story(game, number)
        for omitted in omissions:
            response = client.post(f"/v1/{game}/deal", json=told.record(omitted))
            outcome = classify(told, response.status_code, response.json)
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


def _findings_differ(planted, findings):
    left = list(findings)
    for fault in sorted(planted, key=lambda each: not each.charged):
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
