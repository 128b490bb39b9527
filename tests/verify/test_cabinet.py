"""A cabinet is proved from its cut files, or from its printed sizes and templates."""

import re
import shutil

import pytest

from menace_kit.cabinet import brief, design, lettering, modules, parts
from menace_kit.cabinet.parts import Role
from menace_kit.jobs.build import build_kit
from menace_kit.page.shapes import Rect, layer_of
from menace_kit.render import panels
from menace_kit.render.cut import for_cutter
from menace_kit.render.dxf import to_dxf
from menace_kit.render.pdf import to_pdf
from menace_kit.render.svg import to_svg
from menace_kit.sheets.cabinet import booklet
from menace_kit.sheets.cabinet import brief as kits_brief
from menace_kit.sheets.cabinet.brief import cabinet_for, turn_namer
from menace_kit.sheets.catalogue import sheet_pages
from menace_kit.verify import verify
from tests.support.cabinets import cabinet_alone
from tests.support.mistakes import left_out, resealed, reworded, swapped

LASER = {"machine": "hexapawn", "games": 0, "cabinet": "laser"}
CARD = LASER | {"cabinet": "card"}


def said(report):
    return "\n".join(fault.message for fault in report.faults)


def test_the_folder_proves_a_laser_cabinet_and_its_pdf_alone_does_not(built):
    whole, alone = verify(built(**LASER)), verify(built(**LASER) / "cabinet.pdf", partial=True)
    assert whole.ok and "cabinet_laser" in whole.proved and "cabinet" not in whole.not_proved
    assert alone.ok and "cabinet_laser" not in alone.proved and "cabinet" in alone.not_proved


def test_cut_files_may_have_the_line_ends_of_windows(copy_of):
    folder = copy_of(**LASER)
    for path in (folder / "cut").iterdir():
        path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
    assert "cabinet_laser" in verify(folder).proved


def edit(path, old, new):
    text, count = re.subn(old, new, path.read_text(), count=1)
    assert count
    path.write_text(text)


def remove(cut, pattern):
    for path in cut.glob(pattern):
        path.unlink()


def cut_short(path):
    path.write_bytes(path.read_bytes()[:20_000])


@pytest.mark.parametrize(
    ("damage", "fault"),
    [
        (shutil.rmtree, "cabinet-01.svg: This cut file is missing"),
        (lambda cut: remove(cut, "*03.dxf"), "cabinet-03.dxf: This cut file is missing"),
        (lambda cut: remove(cut, "*03.*"), "Copies of part"),
        (lambda cut: shutil.copy(cut / "cabinet-02.dxf", cut / "cabinet-03.dxf"), "not those of"),
        (lambda cut: edit(cut / "cabinet-02.svg", '"0.025"', '"0.3"'), "only engrave"),
        (lambda cut: edit(cut / "cabinet-02.svg", "<g ", '<g transform="scale(2)" '), "transform"),
        (lambda cut: edit(cut / "cabinet-02.svg", '"600mm"', '"576mm"'), "not those of"),
        (lambda cut: edit(cut / "cabinet-02.svg", "#D4008F", "#123456"), "not a cut file"),
        (
            lambda cut: edit(cut / "cabinet-02.dxf", r"INSUNITS\n 70\n4", "INSUNITS\n 70\n1"),
            "UNITS",
        ),
        (lambda cut: cut_short(cut / "cabinet-02.dxf"), "not a cut file"),
        (lambda cut: cut_short(cut / "cabinet-02.svg"), "not a cut file"),
        (lambda cut: (cut / "cabinet-02.dxf").write_bytes(b""), "not a cut file"),
    ],
)
def test_damaged_files(copy_of, damage, fault):
    folder = copy_of(**LASER)
    damage(folder / "cut")
    assert fault in said(verify(folder))


def scaled(page, factor, paper):
    paths = (
        path._replace(points=tuple((x * factor, y * factor) for x, y in path.points))
        for path in page.shapes
    )
    return page._replace(shapes=tuple(paths), paper=page.paper._replace(**paper))


def without_first(page, layer):
    index = [layer_of(path) for path in page.shapes].index(layer)
    return page._replace(shapes=page.shapes[:index] + page.shapes[index + 1 :])


def doubled(page):
    return page._replace(shapes=page.shapes * 2)


@pytest.mark.parametrize(
    ("other", "number", "change", "fault"),
    [
        ({"thickness": 3.2}, 2, None, "would be"),
        ({"kerf": 0.1}, 2, None, "would be"),
        ({"thickness": 3.2}, 1, None, "test piece"),
        ({}, 2, lambda page: scaled(page, 0.96, {"width": 576, "height": 288}), "scaled"),
        ({}, 2, lambda page: scaled(page, 0.999, {}), "would be"),
        ({}, 2, lambda page: without_first(page, "cut"), "Copies of part"),
        ({}, 2, lambda page: without_first(page, "holes"), "would overlap"),
        ({}, 2, lambda page: without_first(page, "engrave"), "no name"),
        ({}, 2, doubled, "touches another"),
    ],
)
def test_a_wrong_panel_in_both_formats(copy_of, kit_with, other, number, change, fault):
    folder, kit = copy_of(**LASER), kit_with(**LASER | other)
    page = panels.cutting_pages(cabinet_for(kit), turn_namer(kit))[number - 1]
    page = change(page) if change else page
    (folder / f"cut/cabinet-0{number}.svg").write_bytes(to_svg(for_cutter(page)))
    (folder / f"cut/cabinet-0{number}.dxf").write_bytes(to_dxf(page))
    assert fault in said(verify(folder))


@pytest.fixture
def faulty(monkeypatch):
    """Change the generator, and keep what it then makes from any other test."""
    remembered = (design.design, booklet.pages)
    for each in remembered:
        each.cache_clear()
    yield monkeypatch.setattr
    for each in remembered:
        each.cache_clear()


def with_parts(change):
    return lambda *given: tuple(map(change, parts.joined(*given)))


def one_tab_fewer(part):
    """The back keeps its size, since each of its edges still has a tab."""
    return part._replace(tabs=part.tabs[:-1]) if part.role == Role.BACK else part


def shallow_slots(part):
    if part.role != Role.SHELF:
        return part
    return part._replace(sockets=tuple(s._replace(z=(s.z[0], s.z[1] - 1)) for s in part.sockets))


@pytest.mark.parametrize(
    ("chosen", "where", "name", "value", "fault"),
    [
        (LASER, modules, "joined", with_parts(one_tab_fewer), "a joint that nothing fills"),
        (LASER, modules, "joined", with_parts(shallow_slots), "A1 and A2 would overlap"),
        (CARD, modules, "joined", with_parts(shallow_slots), "A1 and A2 would overlap"),
        (LASER, brief.Material, "clearance", 0.2, "would not fit"),
        (CARD, brief.Material, "clearance", 0.2, "would not fit"),
        (CARD, modules, "LID_GAP", -1, "would not fit"),
        (CARD, modules, "LID_GAP", 6, "would not keep box 1 shut"),
        (CARD, brief.Brief, "shelf_depth", 22, "would tip off"),
        (CARD, brief, "BEST_GRIP", 6, "no room for fingers"),
        (CARD, modules, "POST", 8, "no room for fingers"),
        (CARD | {"box": "32x30x100"}, modules, "FOOTPRINT", 0, "tip over"),
        (CARD, modules, "SMALLEST_BIN", 50, "too small for a cup"),
        (
            LASER | {"machine": "minicheckers", "games": 200},
            lettering,
            "_cup_numbers",
            lambda *_: [],
            "bins are missing",
        ),
    ],
)
def test_a_faulty_design_is_never_written(faulty, tmp_path, chosen, where, name, value, fault):
    faulty(where, name, value)
    assert fault in said(cabinet_alone(tmp_path, **chosen))
    assert not list(tmp_path.rglob("*.pdf"))


@pytest.mark.parametrize(("number", "fault"), [(18, "numbered 18: 2"), (20, "numbered 19: 0")])
@pytest.mark.parametrize("chosen", [LASER, CARD], ids=["laser", "card"])
def test_the_numbers_are_those_on_the_labels(faulty, kit_with, tmp_path, chosen, number, fault):
    faulty(kits_brief, "Numbered", lambda n, turn: brief.Numbered(number if n == 19 else n, turn))
    assert fault in said(build_kit(kit_with(**chosen), tmp_path).report)


def narrower_template(shapes):
    index = next(n for n, shape in enumerate(shapes) if layer_of(shape) == "cut")
    area = shapes[index].area
    narrower = Rect(area._replace(width=area.width - 1), None, shapes[index].pen)
    return [*shapes[:index], narrower, *shapes[index + 1 :]]


@pytest.mark.parametrize(
    ("page", "change", "fault"),
    [
        (0, reworded("268 × 102", "268 × 100"), "A3 would be 268 × 100 mm, and must be 268 × 102"),
        (0, left_out("A7"), "Copies of part A7: 0"),
        (0, reworded("56", "46"), "would not fit|no room"),
        (-1, narrower_template, "template of part A2"),
        (-1, left_out("A12"), "A12 has no template"),
        (-1, left_out("7"), "Numbered places: 18"),
        (-2, swapped("4", "9"), "map of rack A"),
    ],
)
def test_a_misprinted_cabinet_of_card(kit_with, tmp_path, page, change, fault):
    pages = list(sheet_pages(kit_with(**CARD), "cabinet"))
    pages[page] = resealed(pages[page], change)
    (path := tmp_path / "cabinet.pdf").write_bytes(to_pdf(pages, ""))
    assert re.search(fault, said(verify(path, partial=True)))
