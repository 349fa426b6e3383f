"""The answers that a live game and a stored tournament give alike."""

from collections.abc import Callable, Mapping
from functools import wraps
from hashlib import sha1

from flask import Response, request
from werkzeug.wsgi import ClosingIterator

from arbitre.api.live_requests import Subject, as_problems, caller_role, number
from arbitre.api.requests import language
from arbitre.api.responses import answer
from arbitre.api.services import services
from arbitre.live.access import GAME_ID, Credentials, Role
from arbitre.live.logs import Version
from arbitre.live.refusals import NoSuchGame
from arbitre.live.streams import Feed, Stream

EVENTS_A_PAGE = 1000

_View = Callable[[str], Response]


def on_a_log(subject: Subject) -> Callable[[_View], _View]:
    """For a view that takes an id: it checks the id's form, and turns refusals into problems."""

    def decorate(view: _View) -> _View:
        @wraps(view)
        def routed(id: str) -> Response:
            with as_problems(subject):
                if not GAME_ID.fullmatch(id):
                    raise NoSuchGame
                return view(id)

        return routed

    return decorate


def created(state: Mapping[str, object], made: Credentials) -> Response:
    response = answer({**state, **made._asdict()}, 201)
    response.headers["Location"] = f"{request.script_root}{request.path}/{made.id}"
    response.headers["Cache-Control"] = "no-store"
    return response


def appended(state: Mapping[str, object], *, again: bool) -> Response:
    response = answer(state)
    if again:
        response.headers["Idempotent-Replayed"] = "true"
    return response


def holding_tokens(response: Response) -> Response:
    """Neither we nor a proxy may compress it, since its length could give a token away."""
    response.cache_control.no_transform = True
    return response


def deleted() -> Response:
    response = Response(status=204)
    del response.headers["Content-Type"]
    return response


def _private(response: Response) -> Response:
    response.headers["Cache-Control"] = "private, no-cache"
    response.headers["Vary"] = "Accept, Accept-Language, Authorization"
    return response


def unless_unchanged(response: Response, role: Role) -> Response:
    """The tag is made from what is shown, so it can give away nothing that is not."""
    shown_digest = sha1(response.get_data(), usedforsecurity=False).hexdigest()[:20]
    response.set_etag(etag := f"{role}-{language()}-{shown_digest}")
    if request.if_none_match.contains_weak(etag):
        response.status_code = 304
    return _private(response)


def page_of_events(version: Version) -> Response:
    role = caller_role(version)
    after = number("after", request.args.get("after"), 0)
    limit = number("limit", request.args.get("limit"), EVENTS_A_PAGE, 1, EVENTS_A_PAGE)
    last = min(after + limit, version.seq)
    events = version.shown(role, version.origin.lines(after + 1, last), after)
    page = {"after": after, "seq": version.seq, "more": last < version.seq, "events": events}
    return _private(answer(page))


def streamed(feed: Feed, id: str, role: Role) -> Response:
    # A browser reconnects to the address that it first used, so the header wins.
    after = number("after", request.args.get("after"), 0)
    after = number("Last-Event-ID", request.headers.get("Last-Event-ID"), after)
    messages = Stream(services().streams, feed, id, role, language(), after)
    headers = {"Cache-Control": "no-store", "X-Accel-Buffering": "no"}
    body = ClosingIterator(services().memory_limit.counted_stream(messages), messages.close)
    return Response(body, headers=headers, content_type="text/event-stream")
