"""Two processes do the same work as one, and a terminal shows how far they have got."""

import io
import os
import threading
from contextlib import contextmanager

import pytest

from menace_kit import KitError, build_kit, make_kit, verify_kit
from menace_kit.cli import terminal
from menace_kit.support.second_process import SecondProcess
from menace_kit.verify.ink.pdf import Part
from menace_kit.verify.sharing import Crew


@pytest.fixture(scope="module")
def helper():
    with SecondProcess(fresh=True) as process:
        yield process


def contents(folder):
    return {p.relative_to(folder): p.read_bytes() for p in folder.rglob("*") if p.is_file()}


def test_a_helper_changes_no_byte_and_no_verdict(helper, tmp_path):
    kit = make_kit(machine="hexapawn", groups=2, extras="practice,reset", two_sided=True)
    alone = build_kit(kit, tmp_path / "alone")
    shared = build_kit(kit, tmp_path / "shared", helper=helper)
    assert alone.report.ok and shared.report == alone.report
    assert list(shared.pages.items()) == list(alone.pages.items())
    assert contents(shared.folder) == contents(alone.folder)
    pack = shared.folder / "class.pdf"
    assert verify_kit(pack, helper=helper) == verify_kit(pack)


def test_a_refusal_comes_back_from_the_helper(helper, tmp_path):
    (path := tmp_path / "kit.pdf").write_bytes(b"%PDF-1.7 and nothing more")
    messages = set()
    for who in (helper, None) * 3:
        with pytest.raises(KitError) as refusal:
            verify_kit(path, helper=who)
        messages.add(str(refusal.value))
    assert len(messages) == 1


@pytest.mark.parametrize("parts", [1, 2, 3, 9])
def test_the_parts_of_a_sheet_hold_every_page_once(parts):
    for count in range(20):
        pages = [page for place in range(parts) for page in Part(place, parts).of(range(count))]
        assert pages == list(range(count))


def test_results_keep_their_order_and_progress_adds_up(helper):
    told = []

    @contextmanager
    def watch(tasks):
        yield told.append

    assert Crew(helper, watch).map(os.fspath, list("abcdefgh")) == list("abcdefgh")
    assert sum(told) == 8


class Screen(io.StringIO):
    def __init__(self, is_terminal):
        super().__init__()
        self.isatty, self.written = lambda: is_terminal, threading.Event()

    def flush(self):
        if "Working" in self.getvalue():
            self.written.set()


def test_a_bar_appears_on_a_terminal_during_a_long_step(monkeypatch):
    monkeypatch.setattr("sys.stderr", screen := Screen(is_terminal=True))
    with terminal.one_step("Working"):
        assert screen.written.wait(60)
    assert "100%" in screen.getvalue()


@pytest.mark.parametrize(("is_terminal", "patience"), [(True, 1e6), (False, 0)])
def test_no_bar_appears_without_a_wait_or_a_terminal(monkeypatch, is_terminal, patience):
    monkeypatch.setattr("sys.stderr", screen := Screen(is_terminal))
    monkeypatch.setattr(terminal, "PATIENCE", patience)
    with terminal.progress_bar("Working", 2) as advance:
        advance(2)
    assert not screen.getvalue()
