"""Yellow and green once had the marks G and N in German. Cups that bear those must keep them."""

import pytest

from menace_kit import make_kit
from menace_kit.choosing.ready_made import ready_made_machines
from menace_kit.event.live.sets import plain
from menace_kit.kit import Kit
from menace_kit.kit.storing import kit_toml
from menace_kit.settings import read_settings
from menace_kit.settings.meanings import marked_like, stored_settings

LESSON = {"machine": "hexapawn", "groups": 6, "box": "cup", "bead": "counters", "language": "de"}
OLD, NEW = ["R", "G", "B", "N"], ["R", "Ge", "B", "Gr"]
OLD_CODE = "BFF256"  # on the ready-made German lesson of release 0.2.0


def marks(settings):
    return [colour.mark for colour in Kit(settings).palette]


def test_a_new_kit_keeps_its_marks_wherever_it_is_stored(tmp_path):
    kit = make_kit(**LESSON)
    (tmp_path / "kit.toml").write_text(kit_toml(kit), "utf-8")
    assert marks(kit.settings) == marks(read_settings(tmp_path / "kit.toml")) == NEW
    assert marks(stored_settings(plain(kit.settings))) == NEW


def test_what_an_earlier_release_stored_keeps_its_marks_and_code(tmp_path):
    lines = [f"{name} = {value!r}" for name, value in (LESSON | {"format": 1}).items()]
    (tmp_path / "kit.toml").write_text("\n".join(lines))
    for settings in (read_settings(tmp_path / "kit.toml"), stored_settings(LESSON)):
        assert (marks(settings), Kit(settings).code) == (OLD, OLD_CODE)


@pytest.mark.parametrize(("built", "expected"), [({"marks": "de"}, OLD), ({}, NEW)])
def test_a_rebuild_follows_the_kit_in_its_folder(built, expected):
    asked = make_kit(**LESSON).settings
    assert marks(marked_like(asked, make_kit(**LESSON, **built).settings)) == expected


def test_the_app_offers_both_ready_made_lessons():
    offered = {kit.code: kit for kit in ready_made_machines()["lesson"].values()}
    assert marks(offered[OLD_CODE].settings) == OLD
    assert marks(offered[make_kit(**LESSON).code].settings) == NEW
