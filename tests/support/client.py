"""The API through Flask's test client, with every JSON answer checked against the spec."""

from tests.support.contract import check_response


class Api:
    def __init__(self, app):
        self.client = app.test_client()

    def send(self, method, path, **options):
        response = self.client.open(path, method=method, **options)
        body = response.get_json(silent=True)
        check_response(method, path.split("?")[0], response.status_code, response.mimetype, body)
        return response

    def post(self, path, body, status=200):
        """A stateless route is asked in both languages, so that a broken translation fails."""
        response = self.send("POST", path, json=body)
        assert response.status_code == status, response.text
        if "?" not in path and not path.startswith("/v1/games"):
            assert self.client.post(f"{path}?lang=fr", json=body).status_code == status
        return response.json

    def bridge(self, **deal):
        return self.post("/v1/bridge/deal", deal)

    def coinche(self, **deal):
        return self.post("/v1/coinche/deal", deal)

    def belote(self, **deal):
        return self.post("/v1/belote/deal", deal)

    def refusal(self, path, body, status=422):
        """The first error's pointer and detail."""
        error = self.post(path, body, status)["errors"][0]
        return error["pointer"], error["detail"]


def codes(entries):
    return [entry["code"] for entry in entries]


def assumed(ruling):
    """The codes of its assumptions, but for the doubt that goes with any bare record's finding."""
    return [code for code in codes(ruling["assumptions"]) if not code.endswith("_in_turn")]
