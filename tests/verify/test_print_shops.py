"""What other programs do to a PDF either passes, or is refused with its true cause."""

import subprocess
import zipfile

import pikepdf
import pypdfium2
import pytest
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from menace_kit.page.fonts import font_path
from menace_kit.verify import Unusable, verify
from tests.support.programs import program


@pytest.fixture
def kit(built):
    return built(machine="hexapawn") / "kit.pdf"


def run(command, source, target):
    name, *words = command.split()
    arguments = [word.format(of=source, to=target) for word in words]
    subprocess.run([program(name), *arguments], check=True, capture_output=True)
    return target


def changed(source, target, change, **saving):
    with pikepdf.open(source) as pdf:
        for page in pdf.pages:
            change(page)
        pdf.save(target, **saving)
    return target


def refusal(path):
    with pytest.raises(Unusable) as caught:
        verify(path)
    assert str(caught.value).startswith(f"{path.name}: ")
    return caught.value.fault.key.removeprefix("verdict.refused."), caught.value.needs_original


@pytest.mark.parametrize(
    ("command", "degrees"),
    [
        ("gs -q -sDEVICE=pdfwrite -dAutoRotatePages=/None -o {to} {of}", 90),
        ("pdftocairo -pdf {of} {to}", 270),
        ("qpdf --flatten-rotation {of} {to}", 90),
        ("qpdf --flatten-rotation {of} {to}", 180),
    ],
)
def test_turned_and_saved_again(kit, tmp_path, command, degrees):
    turned = changed(kit, tmp_path / "turned.pdf", lambda page: page.rotate(degrees, relative=True))
    report = verify(run(command, turned, tmp_path / "again.pdf"))
    assert (report.faults, report.games) == ([], 101)


@pytest.mark.parametrize(
    "streams", [pikepdf.ObjectStreamMode.disable, pikepdf.ObjectStreamMode.generate]
)
def test_a_user_unit_is_measured(kit, tmp_path, streams):
    def shrink(page):
        page.UserUnit = 0.9

    report = verify(changed(kit, tmp_path / "k.pdf", shrink, object_stream_mode=streams))
    assert [(f.key, f.values["across"]) for f in report.faults] == [("verdict.page.scale", 90)]


def test_a_user_unit_that_is_made_up_for(kit, tmp_path):
    def halve(page):
        page.UserUnit, page.MediaBox = 2, [float(edge) / 2 for edge in page.MediaBox]
        page.contents_add(b".5 0 0 .5 0 0 cm", prepend=True)

    assert verify(changed(kit, tmp_path / "k.pdf", halve)).faults == []


@pytest.mark.parametrize("pages", [3, 4])
@pytest.mark.parametrize("size", [(842, 595), (595, 842)])
def test_two_pages_to_a_sheet(kit, tmp_path, size, pages):
    with pikepdf.open(kit) as pdf:
        sheets = pikepdf.new()
        for number, page in enumerate(pdf.pages[:pages]):
            if number % 2 == 0:
                sheet = sheets.add_blank_page(page_size=size)
            left = number % 2 * size[0] / 2
            sheet.add_overlay(page, pikepdf.Rectangle(left, 0, left + size[0] / 2, size[1]))
        sheets.save(tmp_path / "two.pdf")
    assert refusal(tmp_path / "two.pdf") == ("several_up", False)


def test_a_cropped_head(kit, tmp_path):
    def crop(page):
        page.CropBox = [0, 0, 595, 812]

    assert refusal(changed(kit, tmp_path / "cropped.pdf", crop)) == ("cropped", False)


def test_through_postscript(kit, tmp_path):
    postscript = run("pdftops {of} {to}", kit, tmp_path / "kit.ps")
    assert refusal(postscript)[0] == "postscript"
    again = run("gs -q -sDEVICE=pdfwrite -o {to} {of}", postscript, tmp_path / "again.pdf")
    assert refusal(again) == ("postscript", True)


def test_outlined_text(kit, tmp_path):
    command = "gs -q -sDEVICE=pdfwrite -dNoOutputFonts -dLastPage=1 -o {to} {of}"
    assert refusal(run(command, kit, tmp_path / "outlines.pdf")) == ("outlines", True)


@pytest.mark.parametrize("font", ["Helvetica", "DejaVuSans"])
def test_another_builders_pdf(tmp_path, font):
    registerFont(TTFont("DejaVuSans", font_path("DejaVuSans")))
    canvas = Canvas(str(tmp_path / "theirs.pdf"), initialFontName=font)
    canvas.drawString(50, 700, "MENACE: labels for matchboxes, first move")
    canvas.save()
    assert refusal(tmp_path / "theirs.pdf") == ("other_maker", False)


@pytest.mark.parametrize("name", ["scan.jpg", "scan.png", "scan.tiff", "scan.pdf"])
def test_a_scan(kit, tmp_path, name):
    pypdfium2.PdfDocument(kit)[0].render(scale=0.5).to_pil().save(tmp_path / name)
    assert refusal(tmp_path / name) == ("picture", True)


def test_a_password(kit, tmp_path):
    locked = pikepdf.Encryption(user="secret", owner="secret")
    path = changed(kit, tmp_path / "locked.pdf", lambda page: None, encryption=locked)
    assert refusal(path) == ("locked", False)


def test_an_archive(kit, tmp_path):
    with zipfile.ZipFile(tmp_path / "kit.zip", "w") as archive:
        archive.write(kit, "kit.pdf")
    assert refusal(tmp_path / "kit.zip") == ("not_text", False)
