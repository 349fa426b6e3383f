"""The baseline: a bare Flask route on gunicorn's own gevent worker, with nothing of ours."""

import argparse

from gunicorn.app.base import BaseApplication


def app():
    # Imported in the worker, once gevent is set up.
    import orjson
    from flask import Flask, Response, request

    bare = Flask("echo")

    @bare.post("/echo")
    def echo():
        data = orjson.dumps(orjson.loads(request.get_data()))
        return Response(data, content_type="application/json")

    @bare.get("/healthz")
    def healthz():
        return "ok"

    return bare


def arguments():
    parser = argparse.ArgumentParser()
    parser.add_argument("--port", type=int)
    parser.add_argument("--workers", type=int)
    return parser.parse_args()


class StockServer(BaseApplication):
    def load_config(self):
        given = arguments()
        self.cfg.set("bind", f"127.0.0.1:{given.port}")
        self.cfg.set("workers", given.workers)
        self.cfg.set("worker_class", "gevent")
        self.cfg.set("control_socket_disable", True)

    def load(self):
        return app()


if __name__ == "__main__":
    StockServer().run()
