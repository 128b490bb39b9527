"""A language with no Latin letter shows any English that code puts on a page."""

import json
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path

import pytest
import tomli_w

from menace_kit.resources import shipped

CHECKOUT = Path(__file__).parents[2]
LATIN, GREEK = "abcdefghijklmnopqrstuvwxyz", "αβςδεφγηιϊκλμνοπθρστυϋωχψζ"
LETTERS = str.maketrans(LATIN + LATIN.upper(), GREEK + GREEK.upper().replace("Σ", "Ξ", 1))


def pseudo(entry):
    if isinstance(entry, Mapping):
        return {key: pseudo(value) for key, value in entry.items()}
    if isinstance(entry, list):
        return list(map(pseudo, entry))
    return re.sub(
        r"\{[\w.]+\}|[^{]+", lambda m: m[0] if "{" in m[0] else m[0].translate(LETTERS), entry
    )


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    """The project, with one more folder under templates/ and no other change."""
    copy = tmp_path_factory.mktemp("project")
    for name in ("menace_kit", "templates"):
        shutil.copytree(CHECKOUT / name, copy / name)
    folder = copy / "templates" / "languages" / "xx"
    folder.mkdir(parents=True)
    for name, table in shipped("wording").items():
        translated = {"name": "Ψευδο", "locale": "el"} if name == "language" else pseudo(table)
        (folder / f"{name}.toml").write_text(tomli_w.dumps(translated), "utf-8")
    return copy


def latin_left(project, script):
    command = [sys.executable, Path(__file__).with_name(script)]
    environment = os.environ | {"PYTHONPATH": str(project)}
    return json.loads(subprocess.check_output(command, cwd=project, env=environment))


def test_no_english_is_left_on_any_sheet(project):
    left = latin_left(project, "pseudo_pages.py")
    assert not left, json.dumps(left)


def test_no_english_is_left_in_the_app(project):
    left = latin_left(project, "pseudo_app.py")
    assert not left, json.dumps(left)
