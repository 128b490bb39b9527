"""A build never loses what is the user's, and never leaves half a kit."""

from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from menace_kit import KitError
from menace_kit.jobs.build.folder import RECORD, install, staged
from menace_kit.sheets.looks import arrows
from menace_kit.verify import verify

QUICK = ("build", "--machine", "hexapawn", "--games", "10", "-o", "k")


def contents(folder):
    return {path: path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()}


@pytest.fixture
def kit(cli, tmp_path):
    assert cli(*QUICK, "--no-verify", "--move-per-page", "--extras", "reset").exit_code == 0
    return tmp_path / "k"


def test_a_rebuild_leaves_no_stale_page_and_keeps_other_files(cli, kit):
    mine = [kit / "notes.txt", kit / "svg" / "logo.svg", kit / "cabinet.docx"]
    for path in mine:
        path.write_text("mine")
    assert (kit / "svg" / "labels-03.svg").exists()
    assert cli(*QUICK).exit_code == 0
    assert not [
        *kit.glob("svg/labels-03*"),
        *kit.rglob("reset*"),
        *kit.glob(".building*"),
        *kit.glob("kept/*.pdf"),
    ]
    assert [path.read_text() for path in mine] == ["mine"] * 3
    assert verify(kit).ok


def test_reprints_go_when_their_kit_does(cli, kit):
    cli("build", "-o", "k", "--boxes", "3")
    (kit / "reprints" / "note.txt").write_text("mine")
    cli("build", "-o", "k", "--config", "k/kit.toml", "--no-verify")
    assert (kit / "reprints" / "labels-3" / "labels-3.pdf").exists()
    cli(*QUICK, "--no-verify", "--title", "The same machine")
    assert (kit / "reprints" / "labels-3" / "labels-3.pdf").exists()
    cli(*QUICK, "--no-verify", "--rules", "brooks")
    assert [path.name for path in (kit / "reprints").rglob("*")] == ["note.txt"]


def test_files_in_the_way_are_kept(cli, kit):
    (kit / "svg" / "labels-03.svg").write_text("edited, and now stale")
    for edit in ("first", "second"):
        (kit / "guide.pdf").write_text(edit)
        assert "kept" in cli(*QUICK, "--no-verify").stderr
    assert sorted(contents(kit / "kept").values())[1:] == [  # after the old settings
        b"edited, and now stale",
        b"first",
        b"second",
    ]


def test_the_users_own_kit_toml_stays_as_written(cli, tmp_path):
    mine = '# ours\nmachine = "hexapawn"\ngames = 10\n'
    (tmp_path / "kit.toml").write_text(mine)
    for _ in range(2):
        assert cli("build", "--config", "kit.toml", "-o", ".", "--no-verify").exit_code == 0
    assert (tmp_path / "kit.toml").read_text() == mine
    assert not (tmp_path / "kept").exists()


def test_the_record_cannot_reach_outside_the_folder(cli, kit, tmp_path):
    (tmp_path / "outside").write_bytes((kit / "beads.csv").read_bytes())
    record = kit / ".menace-kit-files"
    record.write_text(record.read_text().replace("beads.csv", "../outside"))
    assert cli(*QUICK, "--no-verify").exit_code == 0
    assert (tmp_path / "outside").exists()


def test_wrong_settings_leave_the_kit_whole(cli, kit):
    before = contents(kit)
    assert cli(*QUICK, "--label-size", "5x5").exit_code == 2
    assert contents(kit) == before


def test_pages_that_do_not_verify_leave_the_kit_whole(cli, kit, monkeypatch):
    before = contents(kit)
    monkeypatch.setattr(arrows, "tagged_arrows", lambda *_: [])
    result = cli(*QUICK, "--title", "Drawn without arrows")
    assert result.exit_code == 1
    assert "nothing was written" in result.stderr
    assert contents(kit) == before


@pytest.mark.parametrize("failing_move", [1, 9, 30])
def test_a_file_that_cannot_be_moved_leaves_the_kit_whole(cli, kit, monkeypatch, failing_move):
    before, replace, moves = contents(kit), Path.replace, []

    def flaky(source, target):
        moves.append(source)
        if len(moves) == failing_move:
            raise PermissionError(13, "Open in another program", str(source))
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", flaky)
    result = cli(*QUICK, "--no-verify", "--title", "New")
    assert result.exit_code == 2
    assert "Open in another program" in result.stderr
    assert contents(kit) == before


def put(folder, files):
    with staged(folder, files) as stage:
        install(stage, folder, files)


def test_a_second_build_waits_its_turn(tmp_path):
    first = {"a.txt": b"first"}
    with ThreadPoolExecutor() as others:
        with staged(tmp_path, first) as stage:
            waiting = [others.submit(put, tmp_path, {"b.txt": b"later"}) for _ in range(4)]
            with pytest.raises(TimeoutError):
                waiting[0].result(timeout=0.2)
            install(stage, tmp_path, first)
        for build in waiting:
            build.result()
    assert {path.name for path in tmp_path.iterdir()} == {RECORD, "b.txt"}


def test_a_build_that_cannot_get_its_turn_says_so_and_harms_nothing(tmp_path, monkeypatch):
    monkeypatch.setattr("menace_kit.jobs.build.folder.LONGEST_WAIT", 0)
    with staged(tmp_path, {"a.txt": b"first"}) as stage, ThreadPoolExecutor() as others:
        with pytest.raises(KitError, match="Another build"):
            others.submit(put, tmp_path, {}).result()
        assert (stage / "a.txt").read_bytes() == b"first"
