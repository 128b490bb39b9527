"""Every folder in templates/languages/ is whole, and fits its pages."""

import hashlib
import re
import unicodedata
from collections.abc import Mapping

import pytest

from menace_kit import build_kit, make_kit
from menace_kit.kit.materials import Palette
from menace_kit.kit.wording import COMMON_WORDS, entries, placeholders, texts
from menace_kit.page.fonts import check_printable
from menace_kit.page.shapes import Text
from menace_kit.resources import shipped
from menace_kit.sheets.catalogue import sheets_of
from menace_kit.words import BASE, ENGLISH, PLACEHOLDER, SPACES, Wording, languages
from tests.support.overflow import problems

OTHERS = [language for language in languages() if language != ENGLISH]
TERMINAL = re.compile(r"(errors\.)?terminal")


def translation(language):
    return shipped("wording" if language == ENGLISH else f"languages/{language}")


SOURCE = {key: entry for key, entry in entries(translation(ENGLISH)) if not TERMINAL.match(key)}


def tables_in(entry):
    if isinstance(entry, Mapping):
        yield entry
    for part in entry.values() if isinstance(entry, Mapping) else entry * isinstance(entry, list):
        yield from tables_in(part)


def is_counted(entry):
    return "count" in placeholders(entry) or any("other" in table for table in tables_in(entry))


@pytest.mark.parametrize("language", OTHERS)
def test_it_has_every_key_and_no_other(language):
    assert dict(entries(translation(language))).keys() ^ SOURCE.keys() == set()


@pytest.mark.parametrize("language", OTHERS)
def test_it_has_the_placeholders_and_list_items_of_the_english(language):
    wrong = {}
    for key, entry in entries(translation(language)):
        source = SOURCE[key]
        free = {"count"} if is_counted(source) else set()
        lost = placeholders(source) - placeholders(entry) - set(COMMON_WORDS)
        added = placeholders(entry) - placeholders(source) - set(COMMON_WORDS) - free
        lengths = [len(e) if isinstance(e, list) else None for e in (entry, source)]
        if lost or added or lengths[0] != lengths[1] or (is_counted(entry) and not free):
            wrong[key] = lost, added, lengths
    assert wrong == {}


@pytest.mark.parametrize("language", OTHERS)
def test_it_has_the_plural_forms_that_its_grammar_needs(language):
    form_of = Wording(language).locale.plural_form
    needed = {"other", *map(form_of, range(1000))}
    lacking = []
    for key, entry in entries(translation(language)):
        plurals = [table for table in tables_in(entry) if BASE not in table]
        if isinstance(SOURCE[key], Mapping) and "one" in SOURCE[key] and not plurals:
            lacking.append(key)
        lacking += [key for table in plurals if not needed <= table.keys()]
    assert lacking == []


@pytest.mark.parametrize("language", languages())
def test_its_texts_are_well_formed(language):
    found = dict(entries(translation(language)))
    cases = {form for e in found.values() for t in tables_in(e) if BASE in t for form in t}
    for key, entry in found.items():
        for text in texts(entry):
            assert text.count("**") % 2 == 0, key
            assert not set("{}") & set(PLACEHOLDER.sub("", text)), key
            assert {form for _, form in PLACEHOLDER.findall(text)} <= {"", *cases}, key
            if not key.startswith(("web.", "errors.", "verdict.")):
                check_printable(SPACES.sub(" ", text), key)


@pytest.mark.parametrize("language", OTHERS)
@pytest.mark.parametrize("machine", ["menace-centre", "hexapawn", "nim"])
def test_its_kits_verify_and_are_the_same_machine(language, machine, tmp_path):
    kit, english = (make_kit(machine=machine, games=10, language=x) for x in (language, ENGLISH))
    assert build_kit(kit, tmp_path).report.faults == []
    assert kit.identity == english.identity
    assert make_kit(machine=machine, language=language, marks=ENGLISH).code == english.code


# Between them these have every sheet, both papers, and each kind of box, bead and label.
KITS = {
    "menace": {"paper": "letter"},
    "centre": {
        "machine": "menace-centre",
        "extras": "all",
        "groups": 2,
        "labels": "nets",
        "cap": 9,
    },
    "owned": {"machine": "menace-second", "layout": "scroggs", "lookup": "pictures"},
    "hexapawn": {"machine": "hexapawn", "paper": "letter", "extras": "all", "labels": "wrap"},
    "lesson": {"machine": "hexapawn", "groups": 6, "box": "cup", "bead": "counters"},
    "tokens": {"machine": "hexapawn-first", "groups": 2, "box": "envelope", "bead": "tokens"},
    "sticks": {"machine": "nim", "pile": 9, "groups": 2, "extras": "all", "paper": "letter"},
    "draughts": {"machine": "minicheckers", "labels": "L7654", "palette": "hama", "graded": True},
}


@pytest.mark.parametrize("language", OTHERS)
@pytest.mark.parametrize("name", KITS)
def test_nothing_overflows(language, name):
    kit = make_kit(language=language, games=30, **KITS[name])
    pages = [page for sheet in sheets_of(kit) for page in sheet.pages(kit)]
    foot = 6.4 if kit.on_stickers else 17
    assert [problem for page in pages for problem in problems(page, foot)] == []
    shapes = (shape for page in pages for shape in page.shapes if isinstance(shape, Text))
    assert {s.text for s in shapes if s.type.size < 5.5 and len(s.text) > 14} == set()


@pytest.mark.parametrize("language", OTHERS)
@pytest.mark.parametrize(("machine", "most"), [("menace", 24), ("hexapawn", 8)])
def test_it_keeps_to_the_page_budget(language, machine, most):
    kit = make_kit(language=language, machine=machine, paper="letter", games=30)
    assert sum(len(sheet.pages(kit)) for sheet in sheets_of(kit)) <= most


def marks_in(language):
    """Of every shipped palette, with two letters where it has nine colours, and with one."""
    machines = {"menace-centre": 9, "hexapawn": 4}
    return {
        (palette, machine): " ".join(
            colour.mark
            for colour in make_kit(machine=machine, palette=palette, marks=language).palette
        )
        for palette, preset in shipped("palettes").items()
        for machine, colours in machines.items()
        if len(Palette(**preset).colours) >= colours
    }


@pytest.mark.parametrize("language", languages())
def test_no_two_marks_differ_only_by_an_accent(language):
    for marks in marks_in(language).values():
        bare = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", marks.casefold())).split()
        assert len(set(bare)) == len(bare), marks


PINNED = {
    "en": "05c105833e8e",
    "de": "9c3d5d8f8c37",
    "es": "4ee807b6649a",
    "fr": "e293b13b9cb7",
    "pl": "c7247bdbe44f",
}


@pytest.mark.parametrize("language", PINNED)
def test_marks_never_change(language):
    """They are glued to people's boxes. Only a new palette may change a digest."""
    marks = sorted(marks_in(language).items())
    assert hashlib.sha256(repr(marks).encode()).hexdigest()[:12] == PINNED[language], marks


def test_no_two_sheets_share_a_printed_name():
    named = {(n, s) for x in languages() for s, n in translation(x)["sheet_names"].items()}
    assert len(dict(named)) == len(named)
    assert all(re.fullmatch(r"\w+", name) for name, _ in named)
