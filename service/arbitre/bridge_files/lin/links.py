"""Hand-viewer links, rewritten as the LIN that they stand for. No link is ever followed."""

import re
from collections.abc import Iterator
from urllib.parse import unquote, unquote_plus

from arbitre.bridge_files.long_text import LongText
from arbitre.bridge_files.record import FileContext

# Keys of our own. One parts a link from the next; the other stands for a link with no deal.
NEW_LINK = "xl"
EMPTY_LINK = "xe"

LINK = re.compile(r"(?i)handviewer[\w.]{0,10}\?|(?<![a-z])lin=|md%7C")

# Far quicker to look for in a large file than the pattern itself.
_SIGNS = ("andviewer", "ANDVIEWER", "andViewer", "lin=", "LIN=", "%7C", "%7c")
_MAX_LINE_LENGTH = 100_000  # A longer line is no link.
_LINE = re.compile(rf"(?m)^.{{1,{_MAX_LINE_LENGTH}}}+$")
_START = r"(?i)(?:handviewer[\w.]{0,10}\?|(?<![a-z])(?=lin=))"
# Outside quotes and markup, the alerts of a link may hold any sign, as in "<12".
_QUERY = re.compile(_START + r"((?:(?!https?://).)*+)")
_QUOTED_QUERY = re.compile(_START + r'((?:(?!https?://)[^"<>])*+)')
_MARKUP = re.compile(r'["<]')
_NEXT_PARAMETER = re.compile(r"&(?:amp;)?(?=\w{1,10}=)")
_ASIDE = re.compile(r"\(([^()]*+)\)|\{[^{}]*+\}")
_DEALERS = {"s": "1", "w": "2", "n": "3", "e": "4"}


def with_links_expanded(text: LongText, context: FileContext) -> Iterator[str]:
    """In pieces. Each link stays on its line; one quoted inside LIN is only commentary."""

    def expanded(match: re.Match[str]) -> str:
        context.pause()
        line = match[0]
        if not (link := LINK.search(line.partition("|")[0])):
            return line
        query = _QUOTED_QUERY if _MARKUP.search(line, 0, link.start()) else _QUERY
        queries = query.findall(line) or [f"lin={line}"]
        return f"{NEW_LINK}||" + "".join(map(link_as_lin, queries))

    def link_as_lin(query: str) -> str:
        context.pause()
        return f"{_as_lin(query.strip())}|{NEW_LINK}||"

    at = 0
    while at < text.length:
        block = text.between(at, at + _MAX_LINE_LENGTH + 1)
        lines = block if at + len(block) == text.length else block[: block.rfind("\n") + 1]
        if lines:
            end = at + len(lines)
            yield _LINE.sub(expanded, lines) if any(sign in lines for sign in _SIGNS) else lines
        else:
            end = text.find("\n", at, text.length)
            yield from text.parts(at, end)
        at = end
        context.pause()


def _as_lin(query: str) -> str:
    decode = unquote if " " in query or "%20" in query else unquote_plus
    parameters = (each.partition("=") for each in _NEXT_PARAMETER.split(query))
    given = {name.lower(): " ".join(decode(value).split()) for name, _, value in parameters}
    if lin := given.get("lin"):
        return lin if "|" in lin else " ".join(unquote(lin).split())
    if not any(seat in given for seat in (*_DEALERS, "a")):
        return f"{EMPTY_LINK}||"
    given = {name: value.replace("|", " ") for name, value in given.items()}
    dealer = given.get("d", "").lower()
    pairs = {
        "pn": ",".join(given.get(f"{seat}n", "").replace(",", " ") for seat in _DEALERS),
        "md": _DEALERS.get(dealer, dealer) + ",".join(given.get(seat, "") for seat in _DEALERS),
        "ah": given.get("b", ""),
        "sv": given.get("v", ""),
        "mb": _ASIDE.sub(
            lambda aside: f"|an|{aside[1]}|mb|" if aside[1] else "", given.get("a", "")
        ),
        "pc": _ASIDE.sub("", given.get("p", "")),
        "mc": given.get("c", ""),
    }
    return "".join(f"{key}|{value}|" for key, value in pairs.items())
