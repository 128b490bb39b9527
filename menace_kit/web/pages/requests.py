"""Reading what a page sent, and answering in the form that it asked for."""

import re
from io import BytesIO
from typing import Any
from urllib.parse import urlencode

from flask import Response, render_template, request, send_file

from menace_kit.errors import KitError, quoted


def whole(text: str) -> int:
    if not re.fullmatch(r"\s*[0-9]{1,9}\s*", text):
        raise KitError("web.whole_number", found=quoted(text))
    return int(text)


def revision() -> int:
    """Of the journal, when the page that sent this was drawn."""
    return whole(request.form.get("revision", ""))


def already_shows(state: object) -> bool:
    """Pages ask again and again whether anything has changed."""
    return request.args.get("showing") == str(state)


def live_page(name: str, **values: Any) -> str:
    """The whole page, or for its script just the part that changes."""
    part = "X-Fragment" in request.headers
    return render_template(f"{name}/view.html" if part else f"{name}/page.html", **values)


def go_to(page: str, **query: object) -> str:
    """Tell a page's script, which asked for only a part, to open another page."""
    return render_template("go.html", address=f"{page}?{urlencode(query)}".rstrip("?"))


def upload() -> tuple[str, bytes]:
    file = request.files.get("file")
    if not file or not file.filename:
        raise KitError("web.no_file")
    return file.filename, file.read()


def download(content: bytes, name: str) -> Response:
    return send_file(BytesIO(content), as_attachment=True, download_name=name)
