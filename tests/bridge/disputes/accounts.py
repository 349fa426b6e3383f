"""A table's answers, written as ``field=value`` words."""

URL = "/v1/bridge/dispute"
_WORDS = {"yes": True, "no": False}


def fields(text):
    pairs = (each.split("=") for each in text.split())
    return {k: int(v) if v.isdecimal() else _WORDS.get(v, v) for k, v in pairs}
