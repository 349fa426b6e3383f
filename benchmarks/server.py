"""The real service on its real server, plus the route that it is measured against."""

import argparse

import orjson
from flask import Response, request

from arbitre.server.application import Server


def echo():
    return Response(orjson.dumps(orjson.loads(request.get_data())), content_type="application/json")


def app():
    # Imported in the worker, as `arbitre serve` does, once gevent is set up.
    from arbitre.app import create_app

    service = create_app()
    service.add_url_rule("/echo", view_func=echo, methods=["POST"])
    return service


def serve(factory):
    parser = argparse.ArgumentParser()
    parser.add_argument("--port", type=int)
    parser.add_argument("--workers", type=int)
    arguments = parser.parse_args()
    Server("127.0.0.1", arguments.port, arguments.workers, factory).run()


if __name__ == "__main__":
    serve("benchmarks.server:app()")
