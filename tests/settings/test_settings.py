import hashlib
import re
from pathlib import Path

import pytest

from menace_kit.kit import Kit
from menace_kit.kit.label_size import label_size
from menace_kit.kit.palette import lookalikes
from menace_kit.kit.storing import kit_toml
from menace_kit.machine import BeadRules
from menace_kit.resources import shipped
from menace_kit.settings import changed, read_settings

NINE = ", ".join(f'"c{n}=#{n}{n}{n}"' for n in range(8))
STOCK = 'labels = "mine"\n[templates.stocks.mine]\npaper="a4"\n'
STOCK += "width=40\nheight=20\ncolumns=4\nrows=9\nleft=9\ntop=15\n"


@pytest.mark.parametrize(
    ("toml", "expected"),
    [
        ('papper = "a4"', "papper: there is no such setting. Did you mean paper?"),
        ('paper = "a5"', "paper: 'a5' is not one of a4, letter"),
        ('machine = "chess"', "machine: 'chess' is not one of"),
        ('rules = "mine"', "rules: 'mine' is not one of"),
        ("games = -1", "games: it must be at least 0"),
        ("games = 10000000", "games: it must be at most 5,000"),
        ("games = true", "games: expected a number"),
        ("games = 2.5", "games: expected a whole number"),
        ("beads = [4, 0]", "beads.2: it must be at least 1"),
        ("offset_x = nan", "offset_x:"),
        ('label_size = "35"', "label_size: expected mm such as 35x15"),
        ('label_size = "199x199"', "label_size: 199 x 199 mm does not fit on A4"),
        ('box = "huge"', "box: 'huge' is not a size such as"),
        ('title = "井字棋"', "title: the kit's font cannot print '井'"),
        ('title = "שלום"', "title: the kit's font cannot print"),
        ('title = "a\\u202Eb"', "title: the kit's font cannot print"),
        ('title = "  "', "title: expected some text"),
        (f'colours = [{NINE}, "C0=#999"]', "colours.9.name: two colours have the name 'C0'"),
        (f'colours = [{NINE}, "last=#000000"]', "colours.9.rgb: two colours are both '#000000'"),
        (f'colours = [{NINE}, "🙂=#999"]', "colours.9.name: the kit's font cannot print"),
        (f'colours = [{NINE}, "last=pinkish"]', "colours.9.rgb: 'pinkish' is not a colour"),
        (f"colours = [{NINE}]", "colours: this machine needs 9 colours, not 8"),
        ('labels = "5167"', "labels: Avery 5167 is US Letter stock, but the paper is A4"),
        (
            'labels = "L7658"\nfirst_place = 190',
            "first_place: the last usable sticker on the sheet is 189",
        ),
        (
            'labels = "L7658"\nlabel_size = "35x15"',
            "label_size: labels = 'l7658' has a size of its own",
        ),
        ("first_place = 2", "first_place: this is for sticker stock"),
        (STOCK + "pitch_x=60\npitch_y=20", "templates.stocks.mine: the stickers run off the page"),
        (
            STOCK + "pitch_x=39\npitch_y=20",
            "templates.stocks.mine: the pitch is less than the sticker",
        ),
        (STOCK + "pitch_y=20", "templates.stocks.mine.pitch_x: this is missing"),
        (
            '[templates.wording.labels]\nmoov = "x"',
            "templates.wording.labels.moov: there is no such wording",
        ),
        (
            '[templates.wording.labels]\nmove = "{turn}"',
            "templates.wording.labels.move: there is no {turn}",
        ),
        ("[templates.wording.labels]\nmove = 3", "templates.wording.labels.move: expected text"),
        (
            "[templates.rules.workshop]\ngames = 3",
            "templates.rules.workshop.games: games is a setting of the kit",
        ),
        (
            '[templates.wording.lookup]\ntransform = "Drehung"',
            "'Drehung' is too long for its place",
        ),
        (f'colours = [{NINE}, "a → 3=#999"]', "colours.9.name: a name cannot have →"),
        ('machine = "hexapawn"\npaper = "letter"\nlabels = "5167"', "too small to read"),
        ("start = [[1, 2]]", "start: menace needs 304 boxes of 9 counts each"),
        ("format = 3", "Upgrade menace-kit"),
        ("paper = [", "is not valid TOML"),
    ],
)
def test_a_wrong_setting_gets_one_message_that_names_it(cli, tmp_path, toml, expected):
    (tmp_path / "kit.toml").write_text(toml, encoding="utf-8")
    result = cli("build", "--config", "kit.toml")
    assert result.exit_code == 2
    [message] = result.stderr.splitlines()
    assert expected in message
    assert not (tmp_path / "output").exists()


@pytest.mark.parametrize("machine", ["menace", "hexapawn", "minicheckers"])
def test_the_smallest_label_named_is_the_smallest_that_works(cli, machine):
    def attempt(size):
        return cli("build", "--machine", machine, "--sheet", "labels", "--label-size", size)

    width, height = map(
        float, re.search(r"works .* is (\S+) x (\S+) mm", attempt("12x5").stderr).groups()
    )
    assert attempt(f"{width}x{height}").exit_code == 0
    assert attempt(f"{width - 0.5}x{height}").exit_code == 2
    assert attempt(f"{width}x{height - 0.5}").exit_code == 2


def test_settings_as_people_type_them(tmp_path, kit_with):
    typed = '\ufeffMachine = "Menace-Center"\r\nPAPER = " Letter"\r\n'
    typed += 'label-size = "36,5 X 15 mm"\r\nbeads = "4/3/2"\r\n'
    (tmp_path / "kit.toml").write_bytes((typed + 'keep_each_color = true\r\ngames = "20"').encode())
    kit = Kit(read_settings(tmp_path / "kit.toml"))
    assert (kit.machine.spec.name, kit.paper.name, label_size(kit)) == (
        "menace-centre",
        "US Letter",
        (36.5, 15),
    )
    assert (kit.rules.beads, kit.rules.keep_each_colour, kit.settings.games) == (
        (4, 3, 2),
        True,
        20,
    )


def test_choosing_a_preset_is_not_overruled_by_the_file(tmp_path, kit_with):
    (tmp_path / "kit.toml").write_text(kit_toml(kit_with(win=5, cap=9)))
    rules = Kit(changed(read_settings(tmp_path / "kit.toml"), {"rules": "scroggs"})).rules
    assert (rules.beads, rules.win, rules.when_empty, rules.cap) == ((8, 4, 2, 1), 3, "resign", 9)


def test_uncommenting_every_preset_value_gives_the_same_kit(tmp_path, kit_with):
    kit = kit_with()
    head, rest = kit_toml(kit).split("format =")
    (tmp_path / "kit.toml").write_text(head + "format =" + re.sub(r"(?m)^# ", "", rest))
    settings = read_settings(tmp_path / "kit.toml")
    assert settings.colours and settings.beads
    assert (Kit(settings).palette, Kit(settings).rules) == (kit.palette, kit.rules)


def test_a_format_2_file_gives_the_kit_that_was_printed():
    kit = Kit(read_settings(Path(__file__).with_name("kit_format_2.toml")))
    assert (kit.code, kit.game.pile, kit.settings.minutes) == ("351AC4", 12, 45)


def test_a_format_1_file_opens_whole():
    kit = Kit(read_settings(Path(__file__).with_name("kit_format_1.toml")))
    assert (kit.title, kit.paper.name, kit.rules.cap, kit.settings.labels) == (
        "Year 6",
        "US Letter",
        50,
        "5167",
    )
    assert (kit.palette[0].name, kit.settings.offset_y, kit.say("labels.each")) == (
        "scarlet",
        -0.4,
        "apiece",
    )


def test_presets_that_stored_files_name_never_change(kit_with):
    """A kit.toml, log or journal keeps a preset's name, not its values. Presets may be added."""
    pinned = {
        "workshop": BeadRules((4, 3, 2, 1), 3, 1, 1, "refill"),
        "quick": BeadRules((1,), 3, 1, 3, "refill"),
        "brooks": BeadRules((4, 3, 2, 1), 3, 1, 1, "keep"),
        "michie": BeadRules((4, 3, 2, 1), 3, 1, 1, "resign"),
        "scroggs": BeadRules((8, 4, 2, 1), 3, 1, 1, "resign"),
        "gardner": BeadRules((1,), 0, 0, 1, "resign", "last-on-loss"),
        "crocodile": BeadRules((1,), 1, 0, 1, "resign", "last"),
    }
    assert {name: kit_with(rules=name).rules for name in pinned} == pinned
    palettes = [shipped("palettes")[name] for name in ("michie", "hama", "primary")]
    assert hashlib.sha256(repr(palettes).encode()).hexdigest()[:16] == "194c8d6d00128bc5"


def test_a_groups_own_pace(kit_with):
    pace = kit_with(templates={"pace": {"games_per_hour": 20, "minutes_to_make_a_box": 3}}).pace
    assert (pace.hours_of_play(50), pace.hours_to_build) == (2.5, 15.2)


def test_the_space_after_a_comma_is_no_part_of_a_name(kit_with):
    name = "very very dark aubergine"
    kit = kit_with(machine="minicheckers", colours=f"a=#F00, {name} = #303, c=#00F")
    assert kit.palette[1].name == name


def test_marks_differ_when_initials_do_not(kit_with):
    names = ["gold", "green", "grey", "gooseberry", "G", "black", "blue", "blank", "brown"]
    palette = kit_with(colours=[f"{name}=#{n}00" for n, name in enumerate(names)]).palette
    assert len({colour.mark.casefold() for colour in palette}) == 9


def test_colours_that_look_alike_are_named(kit_with):
    def pairs(**settings):
        return {
            (a.name, b.name): vision for a, b, vision in lookalikes(kit_with(**settings).palette)
        }

    assert pairs()["silver", "pink"] == "red_green"
    assert "red_green" not in pairs(palette="hama").values()
    colours = "red=#D01C1F, scarlet=#D5201A, green=#5B7A1B, blue=#025BC3"
    assert pairs(machine="hexapawn", colours=colours) == {
        ("red", "scarlet"): "anyone",
        ("red", "green"): "red_green",
        ("scarlet", "green"): "red_green",
    }
