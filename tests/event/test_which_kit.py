"""A log is never replayed on the wrong kit without a word."""

import json
from pathlib import Path

import pytest

from menace_kit import KitError, make_kit, replay_log
from menace_kit.event.log.reading import Reading
from menace_kit.jobs.take_in import GivenRecord
from menace_kit.kit.storing import kit_toml
from tests.support.logs import log_text

WON = ["5 2 1 3 9"]
EXPORT = Path(__file__).with_name("log_format_1.csv")


def build(folder, **settings):
    Path(folder).mkdir(parents=True)
    Path(folder, "kit.toml").write_text(kit_toml(kit := make_kit(**settings)), "utf-8")
    return kit


def test_the_only_built_kit_is_used_and_named(cli, replayed):
    kit = build("output/menace-centre", machine="menace-centre")
    report, file = replayed(WON), str(Path("output/menace-centre/kit.toml"))
    assert list(report["changed"]) == ["1", "20"]
    assert report["kit"] == {"code": kit.code, "from": "file", "file": file, "changed": False}
    assert json.loads(cli("imitate", "games.csv", "--json").stdout)["kit"] == report["kit"]
    assert file in cli("replay", "games.csv").stdout
    assert replay_log("games.csv").kit == kit


def test_with_none_built_the_standard_kit_is_said_to_be_assumed(cli, replayed):
    build("fest", palette="hama")
    assert replayed(WON)["kit"]["from"] == "assumed"
    result = cli("replay", "games.csv")
    assert "assumed" in result.stdout
    assert "fest" in result.stderr


def test_among_several_it_asks_unless_the_options_choose(cli, log_file, replayed):
    build("output/a", machine="menace-centre")
    build("output/b", palette="hama")
    michie = build("output/c", rules="michie")
    build("output/d", machine="menace-centre", paper="letter")  # the same boxes as the first
    log = log_file(log_text(WON))
    for command in ("replay", "imitate"):
        assert "several kits" in cli(command, log).stderr
    with pytest.raises(KitError, match="several kits"):
        replay_log(log, machine="menace")
    assert Path(replayed(WON, "--machine", "Menace-Center")["kit"]["file"]).parent.name == "a"
    assert replayed(WON, "--rules", "michie")["kit"]["code"] == michie.code
    assert replayed([], "--machine", "hexapawn")["kit"]["from"] == "assumed"


def test_options_that_change_the_kit_are_admitted(replayed):
    build("output/menace", palette="hama")
    report = replayed(WON, "--win", "1")
    assert (report["kit"]["changed"], report["beads"]) == (True, 1723)


def test_a_damaged_kit_is_named_and_not_passed_over(log_file):
    log = log_file(log_text(WON))
    build("output/a")
    build("output/b")
    Path("output/b/kit.toml").write_text("machine = ")
    with pytest.raises(KitError, match=r"b.kit\.toml"):
        replay_log(log)


def test_a_log_that_names_its_kit_is_followed(cli):
    build("output/menace")
    build("output/hexapawn", machine="hexapawn", rules="workshop")
    assert replay_log(EXPORT).origin.kit == ("log", "", False)
    assert replay_log(EXPORT, config="output/hexapawn/kit.toml").origin.kit.changed
    assert (
        GivenRecord("day.csv", EXPORT.read_bytes(), make_kit(), Reading()).read().kit.title
        == "Class 6"
    )
    with pytest.raises(KitError, match="played on hexapawn"):
        replay_log(EXPORT, make_kit())
