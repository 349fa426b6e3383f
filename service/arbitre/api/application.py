"""Flask, without the work that it does at every request for features that we do not use."""

from collections.abc import Callable
from functools import lru_cache
from typing import TypeVar
from wsgiref.types import WSGIEnvironment

from flask import Flask, Request
from flask.ctx import RequestContext
from flask.sessions import NullSession, SessionInterface
from werkzeug.routing import Map, MapAdapter, Rule
from werkzeug.sansio.utils import get_host

from arbitre.api.whole_request import WholeRequest

ResultT = TypeVar("ResultT")


class _NoSessions(SessionInterface):
    _session = NullSession()

    def open_session(self, app: Flask, request: Request) -> NullSession:
        return self._session


class _Context(RequestContext):
    app: "Application"

    def match_request(self) -> None:
        """A path with no id in it is matched once, and then looked up."""
        request, known = self.request, self.app.fixed_routes
        path = request.environ.get("PATH_INFO", "")
        if rule := known.get((request.method, path)):
            request.url_rule, request.view_args = rule, {}
            return
        super().match_request()
        if (rule := request.url_rule) and not rule.arguments and rule.rule == path:
            known[request.method, path] = rule


class Application(Flask):
    request_class = WholeRequest
    session_interface = _NoSessions()

    def __init__(self, name: str) -> None:
        super().__init__(name, static_folder=None)
        self.fixed_routes: dict[tuple[str, str], Rule] = {}  # By method and path.

    def request_context(self, environ: WSGIEnvironment) -> RequestContext:
        request = WholeRequest(environ)
        request.max_content_length = self.config["MAX_CONTENT_LENGTH"]
        return _Context(self, environ, request)

    def do_teardown_request(self, exc: BaseException | None = None) -> None:
        """We have no teardown hook."""

    def do_teardown_appcontext(self, exc: BaseException | None = None) -> None:
        """Nor one of these."""

    def ensure_sync(self, func: Callable[..., ResultT]) -> Callable[..., ResultT]:
        """No view or hook is a coroutine, and Flask would check each at every request."""
        return func

    def create_url_adapter(self, request: Request | None) -> MapAdapter | None:
        """No route depends on the host, so each host is checked once and not at every request."""
        if request is None:
            return None
        environ, scheme = request.environ, request.scheme
        return MapAdapter(
            self.url_map,
            _checked_host(self.url_map, scheme, environ.get("HTTP_HOST"), request.server),
            script_name=request.root_path,
            subdomain="",
            url_scheme=scheme,
            # An empty path is redirected to "/", which is what ``request.path`` would hide.
            path_info=request.path if environ.get("PATH_INFO") else "",
            default_method=request.method,
            query_args=request.query_string.decode(errors="replace"),
        )


@lru_cache(maxsize=64)
def _checked_host(
    routes: Map, scheme: str, header: str | None, server: tuple[str, int | None] | None
) -> str:
    """The host as a redirect names it. One that cannot be a host is a 400."""
    return routes.bind(get_host(scheme, header, server)).server_name
