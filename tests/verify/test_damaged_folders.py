"""A damaged single sheet or SVG page fails, even though kit.pdf is sound."""

import re
import shutil

import pikepdf
import pytest

from menace_kit.sheets.catalogue import sheets_of
from menace_kit.verify import verify
from menace_kit.verify.files import Reader
from menace_kit.verify.ink.pdf import pdf_pages
from tests.support.pdfs import damaged, page_of, retyped

HEXAPAWN = {"machine": "hexapawn"}
SMALL = {"machine": "menace-centre", "paper": "a4", "games": 20}


def said(folder):
    report = verify(folder)
    assert not report.ok
    return "\n".join(fault.message for fault in report.faults)


def rewrite(path, pattern, replacement):
    changed, count = re.subn(pattern, replacement, path.read_text(), count=1)
    assert count
    path.write_text(changed)


def test_a_single_sheet(copy_of):
    folder = copy_of(**SMALL)
    damaged(folder / "lookup.pdf", folder / "lookup.pdf", 0, retyped("2", "1", after="... .OX ..."))
    assert said(folder).startswith('lookup.pdf page 1 (lookup 1/3): row "... .OX ...": found box 1')


def test_a_changed_word_in_the_guide(copy_of):
    folder = copy_of(**HEXAPAWN)
    damaged(
        folder / "guide.pdf",
        folder / "guide.pdf",
        0,
        lambda text: text.replace("(Hexapawn)", "(Hexagon)"),
    )
    assert re.fullmatch(r"guide.pdf page 1 \(guide 1/\d\): its text was changed .*", said(folder))


@pytest.mark.parametrize("name", ["kit.pdf", "labels.pdf", "svg/labels-01.svg"])
def test_a_truncated_file(copy_of, name):
    folder = copy_of(**HEXAPAWN)
    (folder / name).write_bytes((folder / name).read_bytes()[:900])
    assert f"{name}: this cannot be" in said(folder)


@pytest.mark.parametrize("name", ["lookup.pdf", "svg/guide-02.svg"])
def test_a_file_from_another_kit(copy_of, built, name):
    folder = copy_of(**HEXAPAWN)
    shutil.copy(built(machine="hexapawn", palette="hama", games=20) / name, folder / name)
    assert "from another kit" in said(folder)


def test_a_sheet_under_another_sheets_name(copy_of):
    folder = copy_of(**HEXAPAWN)
    shutil.copy(folder / "lookup.pdf", folder / "labels.pdf")
    assert "labels.pdf" in said(folder)


@pytest.mark.parametrize("inside", ["", "svg"])
@pytest.mark.parametrize("name", ["guide-02.svg", "lookup-01.svg"])
def test_a_lost_svg_page(copy_of, inside, name):
    folder = copy_of(**HEXAPAWN)
    (folder / "svg" / name).unlink()
    assert re.search(rf"{name[:5]}.* missing", said(folder / inside))


FIRST_NUMBER = r'<use xlink:href="#Lato-Black-49" transform="[^"]*"'


@pytest.mark.parametrize(
    ("pattern", "replacement", "expected"),
    [
        (
            r'#Lato-Black-49" transform',
            '#Lato-Black-55" transform',
            "label 7: this is printed twice",
        ),
        (r'(id="Lato-Black-49" d=")M\d+', r"\1M5", '<path id="Lato-Black-49">'),
        (f"({FIRST_NUMBER})", r'\1 fill="#FFF"', "label 1: this is missing"),
        (f"({FIRST_NUMBER})", r'\1 display="none"', "display="),
        (
            f"({FIRST_NUMBER}/>)",
            r'\1<rect x="9" y="22" width="15" height="12" fill="white"/>',
            "label 1: this is missing",
        ),
        (
            f"({FIRST_NUMBER}/>)",
            r'<g transform="translate(40 0) scale(-1 1)">\1</g>',
            "label 1: this is missing",
        ),
        (f"({FIRST_NUMBER}/>)", r'\1<text x="9" y="22">7</text>', "<text>"),
        (r'width="210mm"', 'width="197.4mm"', "94.0%"),
        (r'width="210mm"', 'width="210"', '<svg width="210">'),
        (r"<polyline [^>]*>\n(?=</g></svg>)", "", "does not read the same"),
        (r'(<use xlink:href="#[^"]*" x=")\d+', r"\1nan", "cannot be read"),
        (r"<svg", '<!DOCTYPE svg [<!ENTITY a "b">]><svg', "<!ENTITY"),
    ],
)
def test_a_changed_svg_page(copy_of, pattern, replacement, expected):
    folder = copy_of(**HEXAPAWN)
    rewrite(folder / "svg" / "labels-01.svg", pattern, replacement)
    message = said(folder)
    assert expected in message
    assert "svg/labels-01.svg" in message


def test_two_glyphs_with_their_outlines_exchanged(copy_of):
    page = copy_of(**SMALL) / "svg" / "lookup-02.svg"
    two, four = 'id="Lato-Bold-50"', 'id="Lato-Bold-52"'
    page.write_text(page.read_text().replace(two, "\0").replace(four, two).replace("\0", four))
    assert "found box" in said(page.parent)


@pytest.mark.parametrize(
    "added",
    [
        '<polyline points="12,{y} 198,{y}" fill="none" stroke="#FFFFFF" stroke-width="3"/>',
        '<rect x="12" y="{y}" width="30" height="5" fill="#FFFFFF"/>',
    ],
)
def test_prose_partly_covered_in_svg_pages_alone(copy_of, added):
    page = copy_of(**HEXAPAWN) / "svg" / "guide-02.svg"
    rewrite(page, "</svg>", added.format(y=15.6) + "</svg>")
    assert "is covered, clipped" in said(page.parent)


def test_an_arrow_turned_round_in_one_svg_page(copy_of):
    folder = copy_of(**HEXAPAWN)

    def turned(match):
        points = [tuple(map(float, pair.split(","))) for pair in match[1].split()]
        x, y = (min(axis) + max(axis) for axis in zip(*points, strict=True))
        return 'points="' + " ".join(f"{x - a},{y - b}" for a, b in points) + '"'

    rewrite(folder / "svg" / "labels-01.svg", r'points="((?:\S+ ){6}[^ "]+)"', turned)
    assert "svg/labels-01.svg" in said(folder)


@pytest.mark.parametrize("settings", [HEXAPAWN, SMALL])
def test_a_sound_page_is_read_only_once(built, settings):
    reader = Reader()
    for sheet in ("guide", "labels", "filling", "lookup"):
        [in_pdf, *_] = reader.read(built(**settings) / f"{sheet}.pdf")
        [in_svg] = reader.read(built(**settings) / "svg" / f"{sheet}-01.svg")
        assert in_svg.reading is in_pdf.reading, sheet


@pytest.mark.parametrize("settings", [HEXAPAWN, SMALL])
def test_the_whole_kit_is_known_from_its_single_sheets(built, kit_with, settings):
    def digests(*sheets):
        files = (built(**settings) / f"{sheet}.pdf" for sheet in sheets)
        return sorted(digest for file in files for digest, _ in pdf_pages(file, 50))

    bound = (sheet.name for sheet in sheets_of(kit_with(**settings)) if sheet.in_kit)
    assert digests("kit") == digests(*bound)


def test_a_page_of_the_whole_kit_alone(copy_of):
    whole = (folder := copy_of(**SMALL)) / "kit.pdf"
    damaged(whole, whole, page_of(whole, "lookup"), retyped("2", "1", after="... .OX ..."))
    assert re.match(
        r'kit.pdf page \d+ \(lookup 1/3\): row "... .OX ...": found box 1', said(folder)
    )


def test_a_layer_that_only_the_whole_kit_hides(copy_of):
    """The page has the very same objects in both files."""
    folder = copy_of(**HEXAPAWN)
    for name in ("lookup.pdf", "kit.pdf"):
        index = page_of(folder / name, "lookup")
        with pikepdf.open(folder / name, allow_overwriting_input=True) as pdf:
            page, layer = pdf.pages[index], pdf.make_indirect({"/Type": pikepdf.Name.OCG})
            page.Resources.Properties = {"/All": layer}
            page.Contents = pdf.make_stream(b"/OC /All BDC %b EMC" % page.Contents.read_bytes())
            pdf.Root.OCProperties = {
                "/OCGs": [layer],
                "/D": {"/OFF": [layer] * (name == "kit.pdf")},
            }
            pdf.save(folder / name)
    assert "kit.pdf" in said(folder)


def test_a_lost_file(copy_of):
    folder = copy_of(**HEXAPAWN, labels="nets")
    for name in ("labels.pdf", "sleeves.pdf", "svg/sleeves-01.svg"):
        (folder / name).unlink()
    assert re.fullmatch(
        "labels.pdf: .*missing.\nsleeves.pdf: .*missing.\nsvg: .*missing.", said(folder)
    )


def test_a_listed_file_that_holds_another_sheet(copy_of):
    folder = copy_of(**HEXAPAWN, extras=["practice", "reset"], games=5)
    shutil.rmtree(folder / "svg")
    shutil.move(folder / "practice.pdf", folder / "reset.pdf")
    (folder / "practice.pdf").write_bytes(b"%PDF-")
    assert "reset.pdf: the reset sheet is missing" in said(folder)
    assert "practice.pdf: this cannot be opened" in said(folder)


def test_files_that_the_print_does_not_list_are_left_alone(copy_of, built):
    folder = copy_of(**HEXAPAWN)
    shutil.copy(built(**SMALL) / "kit.pdf", folder / "last_year.pdf")
    shutil.copy(folder / "labels.pdf", folder / "spare.pdf")
    (folder / "notes.pdf").write_text("not a PDF")
    (folder / "logo-1.svg").write_text("<svg><text>School</text></svg>")
    assert verify(folder).faults == []


def test_an_empty_folder_is_unusable(cli):
    assert cli("verify", ".").exit_code == 2
