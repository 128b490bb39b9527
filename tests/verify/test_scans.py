"""Scans and photos of hexapawn's pages, through the command. The benchmark does the rest."""

import json
import re
import shlex
import shutil
import subprocess
import sys
from contextlib import closing

import cv2
import numpy as np
import pikepdf
import pypdfium2
import pytest
from PIL import Image, ImageFilter

from menace_kit.verify.files import read_file
from menace_kit.verify.ink.page import Box
from menace_kit.verify.scan import finding, pictures
from menace_kit.verify.scan.features import features_of
from menace_kit.verify.scan.originals import originals_in, pages_to_print
from menace_kit.verify.scan.page_check import Checked
from menace_kit.verify.scan.raster import grey, shrink
from menace_kit.verify.scan.rendering import render
from menace_kit.verify.scan.stack import report_on
from tests.support import scans
from tests.support.pdfs import page_texts

cv2.setNumThreads(1)  # other tests are using the other cores


@pytest.fixture
def rng():
    return np.random.default_rng(12)


@pytest.fixture(scope="module")
def kit(built):
    return built(machine="hexapawn")


@pytest.fixture(scope="module")
def labels(kit):
    return kit / "labels.pdf"


@pytest.fixture
def paper(labels):
    return scans.printed(labels, 0)


@pytest.fixture
def check(cli, labels):
    """Save pictures, and check them. Gives the exit status and the JSON."""

    def run(*images, against=labels, options=()):
        names = [f"{number}.jpg" for number in range(len(images))]
        for image, name in zip(images, names, strict=True):
            image.save(name, quality=90, dpi=image.info.get("dpi", (72, 72)))
        result = cli("verify", *names, "--against", against, "--json", *options)
        return result.exit_code, json.loads(result.stdout)

    return run


def messages(verdict, key="faults"):
    return "\n".join(fault["message"] for fault in verdict[key])


def glyph_in(pdf, character, kind):
    """The last such character in a row or label, and the name of that row or label."""
    regions = [region for region in read_file(pdf)[0].reading.regions if region.kind == kind]
    return next(
        (glyph, region.name)
        for glyph in reversed(scans.glyphs_of(pdf, 0))
        for region in regions
        if glyph.character == character and region.box.holds(glyph.x + 0.3, glyph.y - 0.5)
    )


def test_a_copiers_pdf_passes_in_any_order_and_finds_its_kit(cli, kit, built, rng):
    shutil.copytree(kit, "output/hexapawn")
    shutil.copytree(built(machine="hexapawn", win=5), "output/other")
    first, second = (scans.scanned(scans.printed(kit / "guide.pdf", n), rng).copy() for n in (1, 0))
    back = Image.new("L", first.size, 240)
    first.save("scan.pdf", save_all=True, append_images=[back, second], resolution=200)
    result = cli("verify", "scan.pdf", "--partial")
    assert result.exit_code == 0, result.output
    for words in ("hexapawn, proved", "pages 1, 2 of kit.pdf", "Size: 100.", "scan.pdf page 2."):
        assert words in result.stdout


def test_a_3_made_into_an_8_is_found_among_pages_that_look_alike(check, built, rng):
    lookup = built(machine="menace-centre") / "lookup.pdf"
    paper, (glyph, row) = scans.printed(lookup, 0), glyph_in(lookup, "3", "row")
    scans.retype(paper, glyph, "8")
    status, verdict = check(scans.scanned(scans.in_grey(paper), rng), against=lookup)
    found, *missing = verdict["faults"]
    assert (status, found["page"], verdict["pages"][0]["colour"]) == (1, 1, False)
    assert f"row {row}: found “8”; expected “3”." in found["message"]
    assert [fault["page"] for fault in missing] == list(range(2, len(read_file(lookup)) + 1))
    assert shlex.split(verdict["reprint"][0])[2:] == ["-o", str(lookup.parent), "--sheet", "lookup"]


def test_each_groups_page_is_told_from_its_twins(check, built, rng):
    pack = built(machine="hexapawn", groups=6) / "class.pdf"
    stamps = [seen.reading.stamp for seen in read_file(pack)]
    chosen = [n for n, s in enumerate(stamps) if s and s.sheet == "lookup" and s.group in (5, 6)]
    images = (scans.scanned(scans.printed(pack, index), rng) for index in chosen)
    status, verdict = check(*images, against=pack, options=["--partial"])
    assert (status, len(chosen)) == (0, 2)
    assert [page["page"] - 1 for page in verdict["pages"]] == chosen


def test_a_picture_is_not_left_bent_to_the_wrong_twin(built, tmp_path, monkeypatch):
    """Group 10's top line is a figure longer than group 9's, and so it starts further left."""
    with pikepdf.open(pack := built(machine="hexapawn", groups=10) / "class.pdf") as pdf:
        for index, text in reversed(list(enumerate(page_texts(pack)))):
            if not re.search(r"lookup 1/1 · #(9|10)/", text):
                del pdf.pages[index]
        pdf.save(twins := tmp_path / "twins.pdf")
    ninth, tenth = originals_in([twins])
    picture = grey(scans.printed(twins, 1))
    direct = finding.find_page(picture, features_of(picture), [tenth])
    monkeypatch.setattr(finding, "_guesses", lambda features, pages: pages[:1])
    roundabout = finding.find_page(picture, features_of(picture), [ninth, tenth])
    assert roundabout.original is tenth
    assert abs(roundabout.placing.places(1) - direct.placing.places(1)).max() < 0.5  # pixels


def test_one_picture_has_only_the_likeliest_pages_studied(kit):
    originals = originals_in([kit / "kit.pdf"])
    picture = grey(scans.printed(kit / "kit.pdf", len(originals) - 1))
    assert finding.find_page(picture, features_of(picture), originals).original is originals[-1]
    assert sum("features" in vars(page) for page in originals) <= finding.MOST_GUESSED


def test_a_page_is_found_even_if_every_guess_is_wrong(kit, monkeypatch):
    labels, lookup = originals_in([kit / "labels.pdf", kit / "lookup.pdf"])
    picture = grey(scans.printed(kit / "lookup.pdf", 0))
    monkeypatch.setattr(finding, "_guesses", lambda features, pages: [labels])
    assert finding.find_page(picture, features_of(picture), [labels, lookup]).original is lookup


def test_a_page_that_two_files_share_counts_for_the_one_that_was_printed(built):
    folder = built(machine="hexapawn", groups=1, games=10)
    files = [folder / name for name in ("kit.pdf", "shopping.pdf", "class.pdf")]
    originals = originals_in(files)

    def missing(pages):
        pictures = [("scan", Checked(original)) for original in pages]
        report = report_on(pictures, pages_to_print(originals, files), partial=False)
        return [(fault.page.path.name, fault.page.stamp.sheet) for fault in report.faults]

    [shared] = (original for original in originals if original.page.stamp.sheet == "shopping")
    kit, pack = ([o for o in originals if o.page.path == file] for file in (files[0], files[2]))
    assert missing([*pack, shared]) == missing(kit) == []
    assert missing(pack) == [("class.pdf", "shopping")]
    assert {name for name, _ in missing([shared])} == {"kit.pdf"}


def test_a_spoilt_label_is_ringed_and_its_reprint_passes(cli, check, copy_of, paper, rng):
    kit = copy_of(machine="hexapawn")
    glyph, box = glyph_in(kit / "labels.pdf", "7", "label")
    scans.retype(paper, glyph, " ")
    options = ["--partial", "--rings", "rings.png"]
    status, verdict = check(scans.photographed(paper, rng), against=kit, options=options)
    assert status == 1 and f"label {box}: “7” is missing" in messages(verdict)
    ring = np.argwhere((np.asarray(Image.open("rings.png")) == (230, 0, 160)).all(axis=2))
    assert ring.mean(axis=0) / 6 == pytest.approx((glyph.y, glyph.x), abs=glyph.size)
    assert verdict["reprint"][0].endswith(f"--boxes {box}")
    assert cli(*shlex.split(verdict["reprint"][0])[1:]).exit_code == 0
    reprint = scans.printed(next(kit.glob("reprints/*/*.pdf")), 0)
    assert check(scans.scanned(reprint, rng), against=kit, options=options)[0] == 0


def painted(box, colour):
    return lambda paper: (scans.paint(paper, box, colour), paper)[1]


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (painted(Box(90, 0, 90.4, 297), 60), "a streak crosses the page"),
        (painted(Box(185, 0, 210, 297), 255), "the edge is cut off"),
        (lambda paper: scans.without_ink(paper, 2), "a colour is wrong or missing"),
        (lambda paper: scans.shrunk(paper, 0.97), "printed at 97.0% of its true size"),
    ],
)
def test_a_printers_faults_are_named(check, paper, rng, spoil, words):
    status, verdict = check(scans.scanned(spoil(paper), rng))
    assert status == 1 and words in messages(verdict)


def test_a_photo_gives_the_size_only_if_it_shows_the_papers_edges(check, paper, rng):
    small = scans.shrunk(paper, 0.94)
    status, verdict = check(scans.photographed(small, rng, fill=0.8))
    assert status == 1 and "the paper's edges" in messages(verdict)
    assert verdict["pages"][0]["scale"] == pytest.approx([0.94, 0.94], abs=0.01)
    edgeless = Image.fromarray(small).reduce(2)
    status, verdict = check(edgeless)
    assert (status, verdict["pages"][0]["scale"]) == (0, None)


def test_a_photo_of_a_half_empty_page_is_sized_along_its_ink(check, built, rng):
    labels = built(machine="menace-centre", labels="L7658") / "labels.pdf"
    status, verdict = check(scans.photographed(scans.printed(labels, 0), rng), against=labels)
    across, down = verdict["pages"][0]["scale"]
    assert status == 0 and across == down == pytest.approx(1, abs=0.01)


def test_small_figures_are_judged_on_mottled_paper(check, built, rng):
    labels = built(machine="menace-centre", labels="L7658") / "labels.pdf"
    paper = scans.printed(labels, 0)
    mottle = cv2.GaussianBlur(rng.standard_normal(paper.shape[:2], np.float32), (0, 0), 6)
    shade = (0.88 + 0.05 * mottle / mottle.std()).clip(0, 1)[..., None]
    assert check(scans.scanned((paper * shade).astype(np.uint8), rng), against=labels)[0] == 0
    scans.retype(paper, glyph_in(labels, "3", "label")[0], "8")
    status, verdict = check(scans.scanned((paper * shade).astype(np.uint8), rng), against=labels)
    assert status == 1 and "expected “3”" in messages(verdict)


def test_a_dark_colour_may_print_dull(check, paper, rng):
    blue = (paper[..., 2] > 1.5 * paper[..., 0]) & (paper[..., 2] > 1.2 * paper[..., 1])
    assert blue.sum() > 50 * scans.DOTS**2
    paper[blue] = 0.5 * (0.5 * scans.in_grey(paper)[blue] + 0.5 * paper[blue])
    status, verdict = check(scans.scanned(paper, rng))
    assert status == 0, messages(verdict)


def test_the_same_page_in_another_language_is_a_fault_and_no_poor_picture(check, built, rng):
    ours, theirs = (built(machine="hexapawn", language=n) / "guide.pdf" for n in ("en", "de"))
    pages = (scans.scanned(scans.printed(theirs, index), rng) for index in (0, 1))
    status, verdict = check(*pages, against=ours, options=["--partial"])
    assert (status, verdict["retake"]) == (1, [])


def test_foreign_pages_are_faults(check, kit, built, rng):
    others = (built(machine="hexapawn", win=5) / "labels.pdf", kit / "shopping.pdf")
    status, verdict = check(*(scans.scanned(scans.printed(pdf, 0), rng) for pdf in others))
    assert status == 1
    assert "(0.jpg): this page is from another kit" in messages(verdict)
    assert "1.jpg: this is not a page of this kit" in messages(verdict)


@pytest.mark.parametrize(
    "worsen",
    [
        lambda image: image.filter(ImageFilter.GaussianBlur(3)),
        lambda image: image.filter(ImageFilter.GaussianBlur(14)),
        lambda image: image.reduce(3),
        lambda image: image.point(lambda level: level // 12),
    ],
)
def test_a_poor_picture_must_be_taken_again(check, paper, rng, worsen):
    status, verdict = check(worsen(scans.scanned(paper, rng)))
    assert (status, verdict["ok"], verdict["faults"]) == (2, False, [])
    assert "0.jpg" in messages(verdict, "retake") and len(verdict["advice"]) == 1


def as_black_and_white_tiff(paper, rng):
    scan = scans.in_black_and_white(scans.scanned(paper, rng))
    scan.save("scan.tif", dpi=(200, 200), compression="group4")
    return "scan.tif"


def as_compact_pdf(paper, rng):
    scans.save_compact_pdf(scans.scanned(paper, rng), "scan.pdf", dpi=200)
    return "scan.pdf"


@pytest.mark.parametrize(
    ("save", "advice"),
    [(as_black_and_white_tiff, "in grey or colour"), (as_compact_pdf, "an ordinary PDF")],
)
def test_a_scan_that_loses_pale_lines_is_asked_for_again(cli, built, rng, save, advice):
    card = built(machine="menace-centre") / "transforms.pdf"
    scan = save(np.maximum(scans.printed(card, 0), 70), rng)  # with grey for black, as lasers print
    result = cli("verify", scan, "--against", card, "--rings", "rings.png")
    assert result.exit_code == 2 and advice in result.stdout, result.output
    assert "Print" not in result.stdout and "nothing to ring" in result.stdout


@pytest.mark.parametrize("save", [as_black_and_white_tiff, as_compact_pdf])
def test_such_a_scan_passes_a_sound_page_but_no_faulty_one(cli, kit, rng, save):
    lookup = kit / "lookup.pdf"
    paper = scans.printed(lookup, 0)
    assert cli("verify", save(paper, rng), "--against", lookup).exit_code == 0
    scans.retype(paper, glyph_in(lookup, "3", "row")[0], "8")
    assert cli("verify", save(paper, rng), "--against", lookup).exit_code == 2


def test_a_coarse_export_is_asked_for_again_unless_it_shows_a_clear_fault(check, built):
    lookup = built(machine="menace-centre") / "lookup.pdf"
    how = {"against": lookup, "options": ["--partial"]}
    coarse = scans.exported(lookup, 0, dpi=200)
    status, verdict = check(coarse, **how)
    assert (status, verdict["faults"]) == (2, []) and "300 dpi" in verdict["advice"][0]
    assert check(coarse, scans.exported(lookup, 0, dpi=300), **how)[0] == 0
    coarse.paste("black", (700, 0, 706, coarse.height))
    status, verdict = check(coarse, **how)
    assert status == 1 and "a streak crosses the page" in messages(verdict)


def test_a_gap_in_a_thin_line_is_a_fault_in_an_ordinary_200_dpi_scan(check, kit, rng):
    lookup = kit / "lookup.pdf"
    paper = scans.printed(lookup, 0)
    board = next(r.box for r in read_file(lookup)[0].reading.regions if r.kind == "row")
    middle = board.top + board.width / 2
    scans.paint(paper, Box(board.right - 1, middle - 2.5, board.right + 1, middle + 2.5), 255)
    status, verdict = check(scans.scanned(paper, rng), against=lookup)
    assert status == 1 and "part of a line or mark is missing" in messages(verdict)


def test_a_folder_may_mix_formats_and_keep_a_picture_that_was_taken_again(cli, labels, paper, rng):
    good = scans.scanned(paper, rng)
    good.save("IMG_2.HEIC", enc_params={"preset": "ultrafast"})
    deep = Image.fromarray(np.asarray(good.convert("L")).astype(np.uint16) * 257)
    deep.save(
        "copier.tif", save_all=True, append_images=[Image.fromarray(np.asarray(deep)[::2, ::2])]
    )
    for stray in ("._IMG_2.HEIC", "notes.txt"):
        shutil.copy(__file__, stray)
    result = cli("verify", ".", "--against", labels, "--json")
    seen = [page["picture"] for page in json.loads(result.stdout)["pages"]]
    assert (result.exit_code, sorted(seen)) == (0, ["IMG_2.HEIC", "copier.tif page 1"])


@pytest.mark.parametrize("mode", ["1", "L", "P", "LA", "RGBA", "CMYK"])
def test_a_long_picture_of_any_mode_is_reduced_whole(tmp_path, mode):
    clear = (0, 0, 0, 0) if "A" in mode else "white"
    image = Image.new("RGBA", (40, 2 * pictures.LONGEST_SIDE - 2), clear)
    image.paste("black", (0, 500, 20, image.height))
    image.convert(mode).save(tmp_path / "long.tif", dpi=(508, 508))
    pixels, density, *_ = pictures.Source(tmp_path / "long.tif").load()
    expected = np.full((pictures.LONGEST_SIDE - 1, 20, 3), 255)
    expected[250:, :10] = 0
    assert np.array_equal(pixels, expected) and density == pytest.approx((10, 10))


def test_a_saved_pdf_is_measured_in_its_own_units(cli, labels):
    with pikepdf.open(labels) as pdf:
        pdf.pages[0].Rotate, pdf.pages[0].UserUnit = 90, 0.9
        pdf.save("saved.pdf")
    result = cli("verify", "saved.pdf", "--against", labels)
    assert result.exit_code == 1 and "1 fault" in result.stdout and "at 90.0%" in result.stdout


def test_letters_are_drawn_as_they_print_and_not_rounded_to_pixels(kit):
    with closing(pypdfium2.PdfDocument(kit / "guide.pdf")) as document:
        drawn, fine = (render(document[0], scale, scale) for scale in (8, 24))
    assert np.count_nonzero(cv2.absdiff(drawn, shrink(fine, 3)) > 120) < 30


def test_the_kit_is_proved_first(check, copy_of, paper, rng):
    kit = copy_of(machine="hexapawn")
    (kit / "lookup.pdf").unlink()
    status, verdict = check(scans.scanned(paper, rng), against=kit)
    assert (status, verdict["pages"]) == (1, []) and "lookup.pdf" in messages(verdict)


def test_unusable_input_is_refused_by_its_cause(cli, kit, labels, tmp_path, monkeypatch):
    monkeypatch.setattr(pictures, "MOST_PICTURES", 3)
    Image.new("L", (1700, 2300), 250).save("blank.png")
    Image.new("1", (9000, 9000)).save("huge.png")
    Image.effect_noise((300, 300), 50).save("mine.jpg")
    mine = (tmp_path / "mine.jpg").read_bytes()
    (tmp_path / "cut.jpg").write_bytes(mine[:2000])
    (tmp_path / "words.png").write_text("not a picture")
    for folder in ("empty", "kit"):
        (tmp_path / folder).mkdir()
    shutil.copy(labels, "kit")
    for words, cause in [
        (["huge.png"], "52 megapixels"),
        ([kit / "kit.pdf"], "more than 3 pages"),
        (["words.png"], "words.png cannot be opened"),
        (["cut.jpg"], "cut.jpg cannot be read"),
        (["empty"], "holds no"),
        (["kit", "--against", "kit/labels.pdf"], "the kit's own files"),
        (["blank.png"], "Every picture is blank"),
        (["blank.png", "--rings", "mine.jpg"], "another kind of file"),
        (["mine.jpg", "--rings", "mine.jpg", "--force"], "--rings"),
        (["blank.png", "--against", "empty"], "not a kit's folder or PDF"),
    ]:
        result = cli("verify", "--against", labels, *words)
        assert result.exit_code == 2 and cause in result.stderr, result.output
    assert (tmp_path / "mine.jpg").read_bytes() == mine
    assert "--against" in cli("verify", "blank.png").stderr


def test_without_the_extra_one_message_gives_the_command(labels):
    program = "import sys; sys.modules['cv2'] = None; from menace_kit.cli import main; main()"
    command = [sys.executable, "-c", program, "verify", labels, "--partial"]
    assert subprocess.run(command, capture_output=True).returncode == 0
    result = subprocess.run([*command, "--against", labels], capture_output=True, text=True)
    assert result.returncode == 2 and 'pip install -e ".[scan]"' in result.stderr
    assert "Traceback" not in result.stderr
