"""The API's own description."""

from pathlib import Path

import flask_swagger_ui
from flask import Blueprint, Response, send_file

import arbitre
from arbitre.api.static_files import static_file

blueprint = Blueprint("reference", __name__)

_PACKAGE = Path(arbitre.__file__).parent
# A wheel carries the file inside the package; a checkout keeps it at the top.
_PLACES = (_PACKAGE / "openapi.yaml", _PACKAGE.parent.parent / "openapi.yaml")
_SWAGGER_UI = Path(flask_swagger_ui.__file__).parent / "dist"


@blueprint.get("/openapi.yaml")
def openapi() -> Response:
    return send_file(next(filter(Path.exists, _PLACES)), mimetype="application/yaml")


@blueprint.get("/docs")
def docs() -> Response:
    return static_file("docs.html")


@blueprint.get("/docs/")
def docs_with_slash() -> Response:
    """Relative, like the page's own links, so that it holds behind a proxy that adds a prefix."""
    return Response(status=308, headers={"Location": "../docs"})


@blueprint.get("/docs/assets/<any('swagger-ui-bundle.js', 'swagger-ui.css', LICENSE):name>")
def swagger_ui(name: str) -> Response:
    return static_file(name, _SWAGGER_UI)
