import re
from collections import Counter

import pytest

from menace_kit import make_kit, replay_log, verify_kit
from menace_kit.errors import KitError
from menace_kit.games import SPECS, Outcome
from menace_kit.jobs.build.files import sheet_pdf
from menace_kit.kit.forecast import forecast_of
from menace_kit.page.shapes import Text
from menace_kit.resources import shipped
from menace_kit.sheets.catalogue import sheet_pages
from menace_kit.sheets.workshop.example_games import first_exchange
from menace_kit.words import languages
from tests.support.copier import lost
from tests.support.layouts import shuffled_layout
from tests.support.pdfs import page_texts

LESSON = {"machine": "hexapawn", "groups": 6, "box": "cup", "bead": "counters"}
# With the first colour gone from every box, which leaves some empty.
TRAINED = [(0, *counts[1:]) for counts in make_kit(machine="hexapawn").start]


def texts(page):
    return [shape.text for shape in page.shapes if isinstance(shape, Text)]


def words(*pages):
    return " ".join(" ".join(text for page in pages for text in texts(page)).split())


def saved(kit, folder):
    (folder / "class.pdf").write_bytes(sheet_pdf(kit, sheet_pages(kit, "class")))
    return folder / "class.pdf"


def lengthened(entry):
    """With two letters in five more."""
    if isinstance(entry, dict):
        return {key: lengthened(value) for key, value in entry.items()}
    if isinstance(entry, list):
        return list(map(lengthened, entry))
    return re.sub(r"\{.*?\}|(\w+)", lambda m: m[0] + "e" * round(len(m[1] or "") * 0.45), entry)


@pytest.mark.parametrize("machine", ["hexapawn", "menace-centre", "minicheckers-first"])
def test_longer_words_fit_the_same_pages(machine):
    mine = ("class", "pupil", "shopping", "workshop", "rules", "common", "proof", "colours")
    wording = {name: lengthened(shipped("wording")[name]) for name in mine}
    settings = LESSON | {"machine": machine, "paper": "letter", "groups": 2}
    usual, longer = make_kit(**settings), make_kit(**settings, templates={"wording": wording})
    assert len(sheet_pages(longer, "workshop")) == len(sheet_pages(usual, "workshop"))
    if machine == "hexapawn":
        assert len(sheet_pages(longer, "class")) == 6 + 2 * 4
    pupil = sheet_pages(longer, "workshop")[2]
    assert min(s.type.size for s in pupil.shapes if isinstance(s, Text) and " " in s.text) >= 5


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("bead", ["counters", "tokens"])
def test_six_groups_take_30_pages_and_each_groups_are_marked(paper, language, bead):
    kit = make_kit(**LESSON | {"bead": bead}, paper=paper, language=language)
    pages = sheet_pages(kit, "class")
    assert len(pages) == 30
    for index, page in enumerate(pages[6:]):
        assert texts(page)[1] == kit.say("class.group", number=index // 4 + 1)


@pytest.mark.parametrize(
    "settings",
    [
        LESSON | {"groups": 2, "two_sided": True},
        {"machine": "hexapawn-first", "groups": 1, "box": "envelope", "bead": "tokens"},
        {"machine": "minicheckers", "groups": 2, "labels": "L7654", "games": 7},
        {"machine": "menace-centre", "groups": 2, "first": "x", "games": 0},
        {"machine": "hexapawn", "groups": 1, "start": TRAINED},
    ],
    ids=lambda settings: settings["machine"],
)
def test_the_pile_is_a_sound_kit(settings, tmp_path):
    report = verify_kit(saved(make_kit(**settings), tmp_path))
    assert report.ok, report.faults
    assert {"games", "counts", "rewards", "groups"} <= {
        name.split("_")[0] for name in report.proved
    }


@pytest.mark.parametrize(
    "more", [{}, {"two_sided": True}, {"machine": "hexapawn-first", "bead": "tokens"}], ids=str
)
def test_the_list_counts_the_sheets_that_are_printed(more, tmp_path):
    kit = make_kit(**LESSON | more)
    sides = page_texts(saved(kit, tmp_path))
    sheets = -(-len(sides) // 2) if kit.settings.two_sided else len(sides)
    assert f"to print this lesson {sheets} " in words(*sheet_pages(kit, "shopping"))


@pytest.mark.parametrize(
    ("machine", "games"),
    [("hexapawn", 18), ("hexapawn", 30), ("hexapawn", 60), ("hexapawn", 133), ("minicheckers", 81)],
)
def test_plan_chart_and_score_sheets_cover_every_game(machine, games):
    kit = make_kit(machine=machine, groups=2, games=games)
    pages = sheet_pages(kit, "class")

    def on_pages(mark):
        return [text for page in pages if mark(page.shapes[0].text) for text in texts(page)]

    lesson = int(re.search(r"about (\d+) games", words(pages[0]))[1])
    assert lesson <= games
    assert (f"cover {games} games" in words(pages[0])) == (lesson < games)

    spans = [
        text.split("–") for text in on_pages(lambda top: " chart " in top) if text[0].isdigit()
    ]
    charted = [game for span in spans for game in range(int(span[0]), int(span[-1]) + 1)]
    assert charted == list(range(1, games + 1))

    scored = on_pages(lambda top: "#2/2" in top and (" mat " in top or " scores " in top))
    numbers = [int(text) for text in scored if text.isdigit()]
    assert numbers[-games:] == list(range(1, games + 1))


def test_a_pile_that_many_games_make_too_thick_is_refused_with_what_would_fit():
    many = {"machine": "hexapawn", "games": 900}
    with pytest.raises(KitError, match="this many games, the limit is 23"):
        sheet_pages(make_kit(**many, groups=40), "class")


@pytest.mark.parametrize("sheet", ["class", "workshop"])
def test_a_game_without_draws_offers_none(sheet):
    said = words(*sheet_pages(make_kit(**LESSON | {"groups": 1}), sheet))
    assert not re.search(r"\b(draw|drew|drawer)", said, re.IGNORECASE)
    assert "draw" in words(*sheet_pages(make_kit(machine="minicheckers", groups=1), sheet))


@pytest.mark.parametrize("language", languages())
def test_the_score_sheet_as_typed_is_a_log(language, tmp_path):
    kit = make_kit(**LESSON, language=language)
    page = sheet_pages(kit, "class")[9]
    [top] = {s.y for s in page.shapes if getattr(s, "text", "") == kit.say("log.heading.game")}
    headings = [s.text for s in page.shapes if isinstance(s, Text) and abs(s.y - top) < 1]
    won, beaten = kit.say("log.mark.win"), kit.say("log.mark.loss")
    assert all(word in words(page) for word in (won, beaten))
    rows = [
        headings,
        ["1", "7-4 3-6 4-2", beaten, "16", "", ""],
        ["2", "74 25 95 36 52", beaten, "17", "", ""],
    ]
    (tmp_path / "log.csv").write_text("\n".join(map(",".join, rows)), "utf-8")
    replay = replay_log(tmp_path / "log.csv", kit)
    assert sum(map(sum, replay.beads)) == 45 - 2
    assert not replay.discrepancies


@pytest.mark.parametrize("machine", SPECS)
def test_the_pupils_pictures_obey_the_rules(machine):
    kit = make_kit(machine=machine)
    game, scenes = kit.game, kit.game.scenes()
    assert len(scenes) == len(kit.say.each(f"pupil.game.{kit.game.key}", first=""))
    for position, move, end, ringed in scenes:
        assert not move or move in game.moves(position, 0)
        if move or ringed:
            theirs = game.outcome(game.play(position, 0, move) if move else position, 1)
            assert end == (None if theirs is None else Outcome(-theirs))
        else:
            assert end == game.outcome(position, 0)
    before, move, position, draw, answer = first_exchange(kit)
    assert game.play(before, 1 - kit.machine.spec.player, move) == position
    assert kit.machine.rows[position].box == draw.box
    assert kit.machine.moves_at(position)[draw.colour] == answer


@pytest.mark.parametrize(("machine", "where"), [("hexapawn", "mat"), ("hexapawn-first", "tokens")])
def test_every_token_on_the_list_is_printed(machine, where):
    kit = make_kit(machine=machine, groups=3, bead="tokens")
    pages = [page for page in sheet_pages(kit, "class") if f" {where} " in texts(page)[0]]
    printed = Counter(text for page in pages for text in texts(page))
    assert tuple(printed[colour.mark] for colour in kit.palette) == forecast_of(kit).totals


def test_an_owner_is_not_told_to_buy_or_build_boxes():
    layout = shuffled_layout("menace-centre", 1)
    kit = make_kit(machine="menace-centre", layout=layout, games=5)
    said = words(*sheet_pages(kit, "shopping"), *sheet_pages(kit, "workshop"))
    assert not re.search("Empty matchboxes|make them first|Build", said)


def test_a_pile_too_thick_is_refused_with_a_limit_that_fits():
    with pytest.raises(KitError, match="too thick") as refusal:
        sheet_pages(make_kit(groups=40, games=0), "class")
    most = int(re.findall(r"\d+", str(refusal.value))[-1])
    assert 400 < len(sheet_pages(make_kit(groups=most, games=0), "class")) <= 500


def test_a_copier_loses_nothing():
    pages = sheet_pages(make_kit(**LESSON | {"groups": 1}), "class")
    assert [lost(pages[index]) for index in (5, 6, 9)] == [[], [], []]


@pytest.mark.parametrize(("box", "bead"), [("cup", "counters"), ("envelope", "tokens")])
def test_children_read_the_names_of_what_is_on_their_table(box, bead):
    pages = sheet_pages(make_kit(**LESSON | {"groups": 1, "box": box, "bead": bead}), "class")
    said = words(*pages[-4:])
    assert not re.search(r"\b(box|boxes|beads?)\b", said, re.IGNORECASE)
    assert all(part in said for part in ("Don’t look", f"label on each {box}", "Mover"))
    assert "…" not in said


def test_only_the_lookup_has_arrows_where_mirror_images_share_a_cup():
    [labels] = sheet_pages(make_kit(**LESSON), "labels")
    assert not {"♙", "♟"} & set(texts(labels))
    assert Counter(texts(labels))["R"] == 19
