"""Coinche and contrée are each spoken of in their own words."""

import re

import pytest

from arbitre.messages import catalogue, in_vocabulary


def french(api, route, **body):
    return api.client.post(f"/v1/coinche/{route}?lang=fr", json=body).text


def test_a_contree_table_never_hears_of_a_coinche(api):
    own = catalogue(in_vocabulary("fr", "contre")).messages
    spoken = {key: str(text) for key, text in own.items() if key.startswith(("coinche.", "term."))}
    assert [
        key for key, text in spoken.items() if re.search(r"(?<![:{])coinch[eé](?!d_)", text)
    ] == []
    result = {"contract": "100HX", "declarer": "N", "declarer_points": 70}
    rules = {"rules": "ffb-contree-2016"}
    assert "Le contre porte" in french(api, "score", **rules, **result)
    assert "Le contre porte" in french(api, "sheet", **rules, events=[{"type": "result", **result}])
    assert "Ce contre est nul." in french(api, "auction", **rules, dealer="N", calls=["X"])
    assert "La coinche porte" in french(api, "score", **result)
    compared = api.post("/v1/coinche/compare?lang=fr", result)["results"]
    assert "Le contre porte" in str(compared["ffb-contree-2016"])
    assert "La coinche porte" in str(compared["lanespirit"])


def test_a_contree_table_is_refused_in_its_own_words(api):
    rules, bad = {"rules": "ffb-contree-2016"}, {"contract": "100XXX", "declarer": "N"}
    assert "s'il est contré" in french(api, "score", **rules, **bad)
    assert "s'il est contré" in french(api, "batch", deals=[rules | bad])
    assert "s'il est coinché" in french(api, "score", **bad)
    game = api.post("/v1/games", {"game": "coinche", **rules}, 201)
    refusal = api.client.post(
        f"/v1/games/{game['id']}/events?lang=fr",
        json={"events": [{"type": "result", **bad}]},
        headers={"Authorization": f"Bearer {game['token']}"},
    )
    assert "s'il est contré" in refusal.json["detail"]


@pytest.mark.parametrize(
    ("route", "body", "words"),
    [
        ("deal", {"contract": "80H", "declarer": "N", "cards": ["SA", "SA"]}, "au pli 1"),
        ("deal", {"contract": "80H"}, "son preneur"),
        ("deal", {"contract": "80H", "declarer": "N", "tricks": [["SA"], ["S7"]]}, "Un pli compte"),
        ("deal", {"contract": "80H", "declarer": "N", "tricks": [["E:SA", "E:S7"]]}, "au pli 1"),
        ("auction", {"dealer": "N", "calls": ["80NT"]}, "que pour un capot"),
        ("legal-cards", {"strain": "H", "hand": "HA H7 DA", "trick": "C7 HK C8"}, "se défausser"),
        (
            "score",
            {"contract": "capotH", "declarer": "N", "declarer_tricks": 7},
            "Le capot à cœur chute",
        ),
    ],
)
def test_coinche_is_spoken_of_in_its_own_words(api, route, body, words):
    assert words in french(api, route, **body)
