"""Every failure leaves the service as a problem document."""

from flask import Flask, Response, current_app, request
from werkzeug.exceptions import HTTPException, MethodNotAllowed

from arbitre.api.middleware.request_log import PROBLEM_CODE
from arbitre.api.responses import answer
from arbitre.api.vocabulary import refusals_vocabulary
from arbitre.core.phrases import say
from arbitre.schemas.problems import Problem

_CODES = {404: "not_found", 405: "method_not_allowed", 408: "too_slow", 413: "too_large"}


def register(app: Flask) -> None:
    app.register_error_handler(Problem, problem_response)
    app.register_error_handler(HTTPException, _http_error)
    app.register_error_handler(Exception, _crash)


def problem_response(problem: Problem) -> Response:
    request.environ[PROBLEM_CODE] = problem.code
    response = answer(
        problem.document(),
        problem.status,
        "application/problem+json",
        vocabulary=refusals_vocabulary(),
    )
    response.headers.update(problem.headers)
    return response


def _http_error(error: HTTPException) -> Response:
    status = error.code or 400
    code = _CODES.get(status, "bad_request")
    methods = sorted(error.valid_methods or ()) if isinstance(error, MethodNotAllowed) else []
    reason = say(f"http.{code}", methods=tuple(methods), limit=request.max_content_length)
    headers = {"Allow": ", ".join(methods)} if methods else {}
    return problem_response(Problem(status, code, [("", reason)], headers))


def _crash(error: Exception) -> Response:
    current_app.logger.error("Unhandled error in %s", request.endpoint, exc_info=error)
    return problem_response(Problem(500, "internal_error", [("", say("http.internal_error"))]))
