"""The Design page's answers, messages, downloads and files, without a browser."""

import html
import io
import json
import re
import zipfile

import pikepdf
import pypdfium2
import pytest

from menace_kit import Kit, make_kit
from menace_kit.kit.storing import as_trained
from menace_kit.page.shapes import Text
from menace_kit.resources import shipped
from menace_kit.settings import Settings, make_settings
from menace_kit.settings.groups import PrinterSettings
from menace_kit.sheets.catalogue import sheet_pages
from menace_kit.verify import verify
from menace_kit.verify.files import MOST_PAGES
from menace_kit.web.form.answers import answers_for, read_answers
from menace_kit.web.form.fields import sections
from menace_kit.web.shared import LARGEST_UPLOAD
from menace_kit.words import Wording, languages
from tests.support.layouts import shuffled_layout

SMALL = {"machine": "hexapawn", "games": "10"}
MARKUP = "=1+1<img src=x>"


@pytest.fixture
def app(app_with):
    return app_with()


def colours(*names):
    rows = {f"colours.{n}.name": name for n, name in enumerate(names, 1)}
    rows |= {f"colours.{n}.rgb": f"#{n}{n}F" for n in range(1, len(names) + 1)}
    return rows | {"colours": str(len(names))}


def dropped(app, content, name="kit.pdf", **form):
    """What the page says, and the answers that it is given."""
    return dropped_together(app, {name: content}, **form)


def dropped_together(app, files, **form):
    form["files"] = [(io.BytesIO(content), name) for name, content in files.items()]
    opened = app.client.post("/design/files", data=form).json
    said = " ".join(html.unescape(re.sub("<[^>]*>", "", opened["html"])).split())
    return said, opened.get("answers")


def saved(pdf):
    file = io.BytesIO()
    pdf.save(file)
    return file.getvalue()


def zipped(files):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, each in files.items():
            archive.writestr(name, each)
    return content.getvalue()


def test_the_form_has_every_setting(app):
    names = set(re.findall(r'name="(\w+)', app.client.get("/design").text))
    assert names >= set(Settings.model_fields)


def test_every_choice_has_words():
    for field in (field for fields in sections(Wording()).values() for field in fields):
        assert [each for each in field.choices if each.label == each.value] == []


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize(
    "chosen",
    [
        {},
        SMALL
        | {"colours": [{"name": n, "rgb": f"#{n * 3}", "mark": n, "code": "H1"} for n in "ABCD"]}
        | {"rules": "brooks", "win": 0, "graded": False, "extras": "reset", "beads": "3,2"}
        | {"keep_symmetric": True, "offset_x": -0.125, "box": "60x40x20", "bag": 1500}
        | {"templates": {"wording": {"guide": {}}}},
        {"machine": "menace-centre", "layout": shuffled_layout("menace-centre", 1), "groups": 2},
        {"labels": "L7651", "first_place": 3, "two_sided": True, "first": "x", "games": 1000},
        *shipped("web/design/cases").values(),
    ],
)
def test_an_untouched_form_gives_back_its_settings(chosen, language):
    settings = make_settings(chosen)
    kit, problems = read_answers(answers_for(settings, Wording(language)), language)
    assert (kit, problems) == (Kit(settings), [])


@pytest.mark.parametrize(
    ("name", "typed", "meant"),
    [
        *(("games", typed, 1000) for typed in ("1,000", "1.000", "1 000", "1\u202f000", " 1000 ")),
        *(("offset_x", typed, 0.5) for typed in ("0,5", "0.5mm", "0,500 MM", ".5", "+0.5")),
        ("offset_y", "−1,25", -1.25),
        ("scale_x", "100,5 %", 100.5),
        ("games", "", 200),
    ],
)
def test_numbers_are_read_as_people_type_them(name, typed, meant):
    kit, problems = read_answers(SMALL | {name: typed}, "en")
    assert (getattr(kit.settings, name), problems) == (meant, [])


def test_every_wrong_answer_has_its_own_message_at_once(app):
    wrong = SMALL | colours("red", "red", "blue", "white")
    wrong |= {"games": "1,5", "offset_x": "9", "box": "own", "box.size": "big", "labels": "5167"}
    problems = app.client.post("/design/preview", data=wrong).json["problems"]
    assert set(problems) == {"games", "offset_x", "box.size", "colours.2.name", "labels"}
    assert problems["games"] == ["Type a whole number."]
    assert "--" not in json.dumps(problems)


def test_answers_that_no_longer_apply_are_hidden_and_left_out():
    left = {"first": "x", "first_place": "7", "extras.playbook": "yes", "card": "thick"}
    kit, problems = read_answers(SMALL | left, "en")
    assert (kit.settings, problems) == (make_settings(SMALL), [])


def test_a_larger_machine_is_offered_the_colours_that_it_lacks(app):
    rows = app.client.post("/design/check", data=colours("white", "b", "c", "d")).json["colours"]
    names = [row["name"] for row in rows]
    assert names[:4] == ["white", "b", "c", "d"]
    assert len(set(names)) == 9


@pytest.mark.parametrize("address", ["download/kit.pdf", "labels?boxes=1", "operate"])
def test_a_wrong_answer_gives_no_file_and_starts_nothing(app, address):
    assert app.client.post(f"/design/{address}", data={"games": "lots"}).status_code == 400
    assert list(app.desk.sets) == [1]


def test_a_path_in_the_form_is_never_read(app, tmp_path):
    (path := tmp_path / "layout.txt").write_text("\n".join(shuffled_layout("menace-centre", 1)))
    form = {"machine": "menace-centre", "layout": str(path)}
    assert "layout" in app.client.post("/design/check", data=form).json["problems"]


def test_the_zip_is_a_whole_kit_and_can_be_dropped_again(app, tmp_path):
    response = app.client.post("/design/download/kit.zip", data=SMALL | {"title": "Class 6"})
    archive = zipfile.ZipFile(io.BytesIO(response.data))
    archive.extractall(tmp_path)
    assert verify(tmp_path).ok
    again = zipped({f"My kit/{name}": archive.read(name) for name in archive.namelist()})
    for content in (response.data, again):
        said, answers = dropped(app, content, "Żółty.ZIP")
        assert "This is now Class 6, with 19 boxes" in said
        assert "Żółty.ZIP is right" in said
        assert (answers["machine"], answers["title"]) == ("hexapawn", "Class 6")


def test_a_class_pack_and_single_labels_can_be_downloaded(app, tmp_path):
    for address, groups, boxes in (("download/class.pdf", "2", 19), ("labels?boxes=3, 7-8", "", 3)):
        response = app.client.post(f"/design/{address}", data=SMALL | {"groups": groups})
        (path := tmp_path / "file.pdf").write_bytes(response.data)
        assert (verify(path, partial=True).ok, verify(path, partial=True).boxes) == (True, boxes)
    assert "1 to 19" in app.client.post("/design/labels?boxes=20", data=SMALL).text


def test_a_layout_and_a_trained_machine_join_the_design(app):
    layout = shuffled_layout("menace-centre", 2)
    table = "\n".join(["box,position,squares", *(line.replace(" ", ",", 2) for line in layout)])
    _, answers = dropped(app, table.encode(), "boxes.csv", title="Ours")
    kit, _ = read_answers(answers, "en")
    assert (kit.identity, kit.title) == (
        make_kit(machine="menace-centre", layout=layout).identity,
        "Ours",
    )

    small = make_kit(**SMALL)
    doubled = tuple(tuple(2 * count for count in box) for box in small.start)
    trained = as_trained(small, doubled, "random", 5).toml()
    _, answers = dropped(app, trained.encode(), "saved.toml", **SMALL, title="Ours")
    kit, _ = read_answers(answers, "en")
    assert (kit.start, kit.title) == (doubled, "Ours")


def test_a_dropped_kit_that_lacks_a_page_passes_only_as_a_part(app, built):
    with pikepdf.open(built(machine="hexapawn") / "kit.pdf") as pdf:
        del pdf.pages[-2]
        said, _ = dropped(app, saved(pdf))
        assert "fault" in said
        assert "--" not in said
        assert "as far as it goes" in dropped(app, saved(pdf), partial="yes")[0]


@pytest.mark.parametrize(
    "address", ["download/numbers.pdf", "download/lookup.pdf", "labels?boxes=7"]
)
def test_a_sheet_that_was_downloaded_is_right_when_it_is_dropped(app, address):
    form = {"machine": "menace-centre", "games": "10", "extras.numbers": "yes"}
    form |= {"layout": "own", "layout.lines": json.dumps(shuffled_layout("menace-centre", 1))}
    sheet = app.client.post(f"/design/{address}", data=form).data
    said, _ = dropped(app, sheet, "sheet.pdf")
    assert "sheet.pdf is right. It is one sheet of a kit." in said
    assert "only part of a kit" not in said


def test_a_sheet_that_lacks_a_page_or_a_row_has_a_fault(app, built):
    lookup = built(machine="menace-centre") / "lookup.pdf"
    with pikepdf.open(lookup) as pdf:
        del pdf.pages[1]
        assert "Do not build from it" in dropped(app, saved(pdf))[0]
    with pypdfium2.PdfDocument(lookup) as pdf:
        page = pdf[1]
        texts = list(
            page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_TEXT], textpage=page.get_textpage())
        )
        row = [text for text in texts if re.match(r"([.OX]{3} ){2}[.OX]{3}", text.extract())][40]
        left, bottom, _, _ = row.get_bounds()
        for text in texts:
            x, y, _, _ = text.get_bounds()
            if abs(y - bottom) < 2 and left <= x < left + 95:
                page.remove_obj(text)
        page.gen_content()
        pdf.save(cut := io.BytesIO())
    assert "has a fault. Do not build from it" in dropped(app, cut.getvalue())[0]


def test_files_that_are_dropped_together_each_get_their_own_verdict(app, built):
    folder = built(**SMALL, groups=2)
    files = {name: (folder / name).read_bytes() for name in ("kit.pdf", "class.pdf", "lookup.csv")}
    with pikepdf.open(folder / "kit.pdf") as pdf:
        del pdf.pages[-2]
        files["short.pdf"] = saved(pdf)
    said, answers = dropped_together(app, files | {"cut.pdf": b"%PDF-1.4"})
    for verdict in ("kit.pdf is right", "class.pdf is right", "lookup.csv is right"):
        assert verdict in said
    assert "short.pdf has" in said and "cut.pdf cannot be verified" in said
    assert "The paper" not in said and answers is None
    assert "one at a time" in dropped_together(app, files | {"kit.toml": b"games = 3"})[0]


def test_a_scan_that_is_dropped_with_its_pdf_is_compared_with_that(app, built):
    folder = built(**SMALL)
    with pypdfium2.PdfDocument(folder / "labels.pdf") as pdf:
        pdf[0].render(scale=300 / 72).to_pil().save(scan := io.BytesIO(), "PDF", resolution=300)
    files = {"kit.pdf": (folder / "kit.pdf").read_bytes(), "scan.pdf": scan.getvalue()}
    said, _ = dropped_together(app, files, partial="yes", machine="minicheckers")
    assert "kit.pdf is right" in said and "The paper matches kit.pdf" in said


def test_a_sound_table_is_verified_and_gives_its_layout(app, built):
    settings = {"machine": "menace-centre", "layout": shuffled_layout("menace-centre", 2)}
    table = (built(**settings) / "lookup.csv").read_bytes()
    said, answers = dropped(app, table, "theirs.csv")
    assert "theirs.csv is right" in said and "Loaded the layout" in said
    boxes = read_answers(answers, "en")[0].machine.boxes
    assert [box.picture for box in boxes] == [b.picture for b in make_kit(**settings).machine.boxes]


def test_a_faulty_table_is_named_by_its_line_and_changes_nothing(app, built):
    lines = (built(machine="menace-centre") / "lookup.csv").read_text().splitlines()
    position, box, transform = lines[300].split(",")
    lines[300] = f"{position},{int(box) + 1},{transform}"
    said, answers = dropped(app, "\n".join(lines).encode(), "theirs.csv")
    assert "theirs.csv has a fault" in said and "(line 301)" in said
    assert answers is None


def test_a_sound_table_that_is_no_layout_says_so(app, built):
    lines = (built(machine="menace-centre") / "lookup.csv").read_text().splitlines()
    said, answers = dropped(app, "\n".join(lines[:40]).encode(), "start.csv", partial="yes")
    assert "as far as it goes" in said and "not loaded as a layout" in said
    assert answers is None


def test_a_table_for_pawns_is_verified_and_gives_a_layout(app, built):
    said, answers = dropped(app, (built(**SMALL) / "lookup.csv").read_bytes(), "pawns.csv")
    assert "pawns.csv is right" in said and "Loaded the layout" in said
    assert (answers["machine"], answers["layout"]) == ("hexapawn", "own")


def test_a_pdf_may_be_as_long_as_any_that_a_build_can_verify(app, built):
    with pikepdf.open(built(**SMALL) / "kit.pdf") as pdf:
        while len(pdf.pages) < MOST_PAGES:
            pdf.add_blank_page(page_size=(72, 72))
        assert "kit.pdf is right" in dropped(app, saved(pdf))[0]


def test_a_scan_is_compared_with_the_design(app, built):
    with pypdfium2.PdfDocument(built(**SMALL) / "labels.pdf") as pdf:
        sound = pdf[0].render(scale=200 / 72).to_pil()
    streaked = sound.copy()
    streaked.paste("white", (300, 0, 330, sound.height))
    for picture, form, verdict in [
        (sound, SMALL, "The paper matches"),
        (streaked, SMALL, "does not match"),
        (sound.reduce(2), SMALL, "scan.jpg: the page is too small in the picture. Scan at 200 dpi"),
        (sound, SMALL | {"games": "lots"}, "put its answers right"),
    ]:
        picture.save(scan := io.BytesIO(), "JPEG", quality=90, dpi=(200, 200))
        assert verdict in dropped(app, scan.getvalue(), "scan.jpg", partial="yes", **form)[0]


def test_a_refused_file_is_named_and_changes_nothing(app):
    long = pikepdf.new()
    for _ in range(MOST_PAGES + 1):
        long.add_blank_page()
    for content, name, cause in [
        (saved(long), "long.pdf", str(MOST_PAGES)),
        (b"%PDF-1.4 and no more", "cut.pdf", "Fetch it again"),
        (b"not a layout", "notes.txt", "position"),
        (b"PK", "essay.docx", "Choose a kit"),
        (b"games = ", "mine.toml", "line 1"),
        (b"gmaes = 3", "mine.toml", "Did you mean games"),
        (b"machine = 'chess'", "mine.toml", "chess"),
        (b"# nothing\n", "kit.toml", "no settings"),
        (b"games = -1", "kit.toml.txt", "Type 0 or more"),
        (b"?", "photo.JPG", "picture"),
        (b"PK", "half.zip", "damaged"),
        (zipped({"../notes.txt": "no kit"}), "other.zip", "no kit.toml"),
    ]:
        said, answers = dropped(app, content, name)
        assert (name in said, cause in said, answers) == (True, True, None), said
        assert not re.search("menace-kit-|tmp|PDFium|--", said)
    huge = {"files": (io.BytesIO(bytes(LARGEST_UPLOAD + 1)), "huge.pdf")}
    assert "limit is 50 MB" in app.client.post("/design/files", data=huge).text


def test_titles_names_and_messages_stay_text(app_with):
    app = app_with(**SMALL, title=MARKUP)
    form = SMALL | {"title": MARKUP} | colours(MARKUP, "b", "c", "d")
    twice = SMALL | colours(MARKUP, MARKUP, "c", "d")
    upload = {"files": (io.BytesIO(b""), MARKUP)}
    for text in (
        app.client.get("/design").text,
        app.client.post("/design/preview", data=form).json["html"],
        app.client.post("/design/check", data=twice).json["problems"]["colours.2.name"][0],
        app.client.post("/design/files", data=upload).json["html"],
    ):
        assert "&lt;img src=x&gt;" in text
        assert "<img src=x" not in text


@pytest.mark.parametrize(
    ("tag", "chosen", "paper"),
    [
        ("en-US", "", "US Letter"),
        ("en-GB", "", "A4"),
        ("de", "", "A4"),
        ("en-US", "de", "A4"),
        ("en-US", "es", "Carta (Letter)"),
    ],
)
def test_the_paper_suits_the_browsers_country_and_the_chosen_language(app, tag, chosen, paper):
    app.client.set_cookie("language", chosen)
    browser = {"Accept-Language": tag}
    page = app.client.get("/design", headers=browser).text
    standard = json.loads(re.search("data-standard='(.*?)'", page)[1])
    checked = app.client.post("/design/check", data=standard, headers=browser).json
    assert checked["standard"]["paper"].endswith(paper)
    app.client.post("/design/operate", data=standard | SMALL, headers=browser)
    assert app.desk.design.settings.paper == ("a4" if paper == "A4" else "letter")


def test_the_owner_of_labelled_boxes_is_offered_the_lookup_alone(app):
    scroggs = app.client.post("/design/check", data={"layout": "scroggs"}).json
    assert ("lookup" in scroggs["sheets"], scroggs["included"]) == (True, ["extras.numbers"])
    assert 'data-download="lookup.pdf"' in app.client.get("/design").text
    assert "lookup" not in app.client.post("/design/check", data={}).json["sheets"]


def test_the_alignment_page_calls_each_setting_what_the_form_does():
    for code in languages():
        kit = make_kit(machine="hexapawn", labels="L7651", language=code)
        [page] = sheet_pages(kit, "alignment")
        texts = [shape.text for shape in page.shapes if isinstance(shape, Text)]
        before_file_names = "".join("".join(texts).split()).partition("kit.toml")[0]
        for name in PrinterSettings.model_fields.keys() - {"two_sided"}:
            label = Wording(code)(f"web.settings.{name}.label")
            assert "".join(label.split()) in before_file_names
            assert name not in before_file_names
