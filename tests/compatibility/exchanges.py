"""Plays recorded requests again, and holds the answers to the recorded ones."""

import re
from pathlib import Path

# One folder a release. None is ever changed.
BASELINES = sorted(Path(__file__).parent.glob("v1*"))
# Stands for prose, an id or a time: the type is kept, and the value is free.
ANY_TEXT = "…"

_PROSE = {"message", "detail", "title", "text", "label", "description", "assumed", "version"}
_TIME = re.compile(r"\d{4}-\d\d-\d\dT")
# A new entry in a reference list or a remark adds to an answer. Elsewhere it changes the verdict.
_MAY_GROW = re.compile(r"GET /v1/(?!games|tournaments)|.*/(assumptions|warnings|lines)$")


def play(client, requests, language="en"):
    """``{id}`` in a path is the game created last, whose token is then sent."""
    game = {}
    for request in requests:
        headers = {"Accept-Language": language, **request.get("headers", {})}
        if "{id}" in request["path"]:
            headers.setdefault("Authorization", f"Bearer {game.get('token')}")
        response = client.open(
            request["path"].replace("{id}", game.get("id", "none")),
            method=request["method"],
            headers=headers,
            **{key: request[key] for key in ("json", "data") if key in request},
        )
        answer = {"status": response.status_code}
        if response.is_json and response.data:
            answer |= {"type": response.mimetype, "body": response.json}
        elif response.data:
            answer |= {"type": response.mimetype, "lines": response.text.splitlines()}
        if response.status_code == 201:
            game = response.json
        yield answer


def stable(english, french, key=""):
    """What two runs in two languages have in common, which is what a program can rely on."""
    if isinstance(english, dict):
        return {name: stable(value, french[name], name) for name, value in english.items()}
    if isinstance(english, list):
        return [stable(*pair, key) for pair in zip(english, french, strict=True)]
    if isinstance(english, str) and (english != french or key in _PROSE or _TIME.match(english)):
        return ANY_TEXT
    return english


def differences(recorded, now, at):
    if isinstance(recorded, dict) and isinstance(now, dict):
        for name, value in recorded.items():
            if name in now:
                yield from differences(value, now[name], f"{at}/{name}")
            else:
                yield f"{at}/{name} is gone"
    elif isinstance(recorded, list) and isinstance(now, list):
        if _MAY_GROW.match(at):
            for item in recorded:
                if all(any(differences(item, each, at)) for each in now):
                    yield f"{at} has lost {item}"
        elif len(recorded) != len(now):
            yield f"{at} had {len(recorded)} items, and has {len(now)}"
        else:
            for index, pair in enumerate(zip(recorded, now, strict=True)):
                yield from differences(*pair, f"{at}/{index}")
    elif type(recorded) is not type(now) or recorded not in (now, ANY_TEXT):
        yield f"{at} was {recorded!r}, and is {now!r}"


def broken_exchanges(client, recorded):
    answers = play(client, [exchange["request"] for exchange in recorded])
    return [
        f"line {line}: {difference}"
        for line, (exchange, answer) in enumerate(zip(recorded, answers, strict=True), 1)
        for difference in differences(
            exchange["response"], answer, "{method} {path} ".format(**exchange["request"])
        )
    ]
