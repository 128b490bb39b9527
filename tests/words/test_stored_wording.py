"""Wording that users stored keeps working, whatever has become of its keys."""

import tomllib
from pathlib import Path

import pytest

from menace_kit import make_kit
from menace_kit.kit.wording import entries, texts
from menace_kit.resources import shipped
from menace_kit.sheets.catalogue import sheets_of

STORED = Path(__file__).with_name("wording_format_1.toml")
MOVED = {old: new for file in shipped("wording_changes").values() for old, new in file.items()}


def test_every_stored_entry_is_used_under_its_present_key():
    kit = make_kit(STORED)
    used = kit.names.reworded
    for key, entry in entries(tomllib.loads(STORED.read_text("utf-8"))["templates"]["wording"]):
        if now := MOVED.get(key, key):
            assert set(texts(entry)) <= set(texts(used[now])), key


def test_the_changes_lead_from_old_keys_to_present_ones():
    present = dict(entries(shipped("wording")))
    assert not MOVED.keys() & present.keys()
    assert set(MOVED.values()) - {""} <= present.keys()


@pytest.mark.parametrize("machine", ["hexapawn", "menace-centre"])
def test_every_sheet_can_be_drawn_with_it(machine):
    kit = make_kit(STORED, machine=machine, extras="all", games=10, labels="nets")
    assert all(sheet.pages(kit) for sheet in sheets_of(kit))


def test_the_old_plural_serves_every_number_but_one():
    own = {"wording": {"common": {"game_count": {"many": "{count} Spiele"}}}}
    say = make_kit(templates=own).say
    assert [say.count("common.game_count", n) for n in (1, 2)] == ["one game", "2 Spiele"]
