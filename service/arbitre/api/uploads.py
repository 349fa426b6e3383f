"""The file that a request brings: its whole body, a file in a form, or text pasted into one."""

from io import BytesIO

from flask import request
from werkzeug.datastructures import Headers
from werkzeug.formparser import MultiPartParser

from arbitre.core.phrases import say
from arbitre.pacing import pause
from arbitre.schemas.problems import invalid

_BYTE_FOR_BYTE = "latin-1"


class _RawFields(MultiPartParser):
    def get_part_charset(self, headers: Headers) -> str:
        """Pasted text is decoded later, as a file is. Here it could not be done with pauses."""
        return _BYTE_FOR_BYTE


def uploaded_file(max_bytes: int) -> bytes:
    """Empty for a form that cannot be read."""
    request.max_content_length = max_bytes
    if request.mimetype != "multipart/form-data":
        return request.get_data()
    # Files stay in memory. In a container, two of them can fill the temporary folder.
    parser = _RawFields(
        lambda *_args, **_options: BytesIO(), max_bytes, max_form_parts=request.max_form_parts
    )
    body, boundary = request.stream, request.mimetype_params.get("boundary")
    if not boundary:
        return b""
    try:
        fields, files = parser.parse(body, boundary.encode("ascii"), request.content_length)
    except ValueError:
        return b""
    parts: list[bytes] = [part.read() for _, part in files.items(multi=True)]
    if len(parts) > 1:
        raise invalid("", say("file.refused.several"))
    pause()
    # Text pasted into a form is its longest field, whatever the others are.
    return parts[0] if parts else max(fields.values(), key=len, default="").encode(_BYTE_FOR_BYTE)
