"""Merge the YAML files of this folder into the top-level openapi.yaml.

Objects merge and lists join, so each topic's file adds its own paths, schemas, events and codes.
``x-include`` copies the properties of other schemas: generated clients handle ``allOf`` badly.
The later of two schemas wins.
``x-omit`` leaves some properties out, and ``x-optional`` stops requiring some.
A ``*.py`` file here with a ``fragment()`` function adds what is derived from the code.
"""

import runpy
from copy import deepcopy
from pathlib import Path
from typing import Any

import yaml

HERE = Path(__file__).parent
TARGET = HERE.parent.parent / "openapi.yaml"
HEADER = "# Built by `make spec` from service/spec/. Edit the files there.\n"


def merged(base: Any, extra: Any, path: str = "") -> Any:
    if isinstance(base, dict) and isinstance(extra, dict):
        added = {
            key: merged(base[key], value, f"{path}/{key}") if key in base else value
            for key, value in extra.items()
        }
        return base | added
    if isinstance(base, list) and isinstance(extra, list):
        return base + [each for each in extra if each not in base]
    if base != extra:
        raise ValueError(f"Two files disagree on {path}")
    return base


def _include(schemas: dict[str, Any], name: str) -> dict[str, Any]:
    schema: dict[str, Any] = schemas[name]
    omitted, optional = schema.pop("x-omit", []), schema.pop("x-optional", [])
    for other in reversed(schema.pop("x-include", [])):
        parent = deepcopy(_include(schemas, other))
        for field in omitted:
            del parent["properties"][field]
        parent["required"] = [
            each for each in parent.get("required", []) if each not in omitted + optional
        ]
        schema["properties"] = parent["properties"] | schema.get("properties", {})
        if required := merged(parent["required"], schema.get("required", [])):
            schema["required"] = required
    return schema


def _discriminate(schemas: dict[str, Any], union: dict[str, Any]) -> None:
    """Give a union of events its discriminator.

    ``x-extends`` adds another union's members, but for the types that this one has of its own.
    """
    if other := union.pop("x-extends", None):
        _discriminate(schemas, schemas[other])
        union["oneOf"] = schemas[other]["oneOf"] + union["oneOf"]
    if "discriminator" in union:
        refs = [member["$ref"] for member in union["oneOf"]]
        tags = [schemas[ref.rsplit("/", 1)[1]]["properties"]["type"]["enum"][0] for ref in refs]
        mapping = union["discriminator"]["mapping"] = dict(zip(tags, refs, strict=True))
        union["oneOf"] = [{"$ref": ref} for ref in mapping.values()]


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True

    def represent_str(self, data: str) -> yaml.ScalarNode:
        return self.represent_scalar("tag:yaml.org,2002:str", data, "|" if "\n" in data else None)


_Dumper.add_representer(str, _Dumper.represent_str)


def built() -> str:
    spec: dict[str, Any] = {}
    for path in sorted(HERE.iterdir(), key=lambda each: (each.stem != "api", each.name)):
        if path.suffix == ".yaml":
            spec = merged(spec, yaml.safe_load(path.read_text("utf-8")))
        elif path.suffix == ".py" and path.name != "build.py":
            spec = merged(spec, runpy.run_path(str(path))["fragment"]())
    schemas = spec["components"]["schemas"]
    for name in list(schemas):
        _include(schemas, name)
    for schema in schemas.values():
        _discriminate(schemas, schema)
    for name in [name for name in schemas if name.startswith("_")]:
        del schemas[name]
    text = yaml.dump(
        spec,
        Dumper=_Dumper,
        sort_keys=False,
        allow_unicode=True,
        default_flow_style=None,
        width=100,
    )
    return HEADER + text


if __name__ == "__main__":
    TARGET.write_text(built(), "utf-8")
