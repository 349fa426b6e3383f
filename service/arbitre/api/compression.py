"""Compresses large answers and files, for a caller that accepts gzip."""

import zlib
from functools import lru_cache

from flask import Response, request
from werkzeug.http import parse_accept_header

from arbitre.pacing import paced

_LEVEL = 4
_GZIP_FORMAT = zlib.MAX_WBITS + 16
_PIECE_BYTES = 64 * 1024
# An answer that holds a token has one of these. Its compressed length could give the token away.
_LEFT_ALONE = ("no-store", "no-transform")


def compress(response: Response) -> None:
    headers = response.headers
    caching = headers.get("Cache-Control", "")
    if response.status_code == 206 or (caching and any(each in caching for each in _LEFT_ALONE)):
        return
    varies = headers.get("Vary")
    headers["Vary"] = f"{varies}, Accept-Encoding" if varies else "Accept-Encoding"
    if not _accepts_gzip(request.environ.get("HTTP_ACCEPT_ENCODING", "")[:200]):
        return
    # A weak tag names the content in either encoding, so it gets a 304 in both.
    if etag := response.get_etag()[0]:
        response.set_etag(etag, weak=True)
    if response.status_code != 304:
        response.direct_passthrough = False
        response.set_data(_gzipped(response.get_data()))
        headers["Content-Encoding"] = "gzip"
        headers.remove("Accept-Ranges")


@lru_cache(maxsize=64)
def _accepts_gzip(accepted: str) -> bool:
    return parse_accept_header(accepted)["gzip"] > 0


def _gzipped(data: bytes) -> bytes:
    packer = zlib.compressobj(_LEVEL, wbits=_GZIP_FORMAT)
    starts = paced(range(0, len(data), _PIECE_BYTES))
    pieces = [packer.compress(data[start : start + _PIECE_BYTES]) for start in starts]
    return b"".join([*pieces, packer.flush()])
