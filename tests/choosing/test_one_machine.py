"""One command's files lead the next command to the same machine."""

import hashlib
import shutil
from pathlib import Path

import pytest

from menace_kit import make_kit
from menace_kit.choosing.trained import open_trained
from menace_kit.jobs.build.folder import RECORD
from menace_kit.kit.storing import as_trained, kit_toml
from menace_kit.sheets.catalogue import all_sheets
from menace_kit.verify import printed_code

SMALL = ("--machine", "hexapawn", "--games", "10", "--no-verify")
OLD_PDF = Path(__file__).parents[1] / "verify/release_0_1_0/hexapawn.pdf"
LOSS = "game,moves\n1,8-5 1-5 9-5 3-5 7-5\n"


def saved(kit, name="t.toml"):
    Path(name).write_text(as_trained(kit, kit.start, "random", 0).toml(), "utf-8")
    return Path(name)


@pytest.mark.parametrize(
    "colours",
    [
        {"palette": "hama"},
        {"bead": "sweets"},
        {"language": "pl"},
        {"colours": "cherry=red, żółty, sky=#51AEE4, white", "language": "de"},
        {
            "palette": "ours",
            "templates": {"palettes": {"ours": {"colours": "red, tan, blue, pink"}}},
        },
    ],
)
def test_a_trained_machine_keeps_its_colours_and_marks(cli, kit_with, colours):
    kit = kit_with(machine="hexapawn", **colours)
    assert open_trained(saved(kit), {}).kit.code == kit.code
    assert open_trained(saved(kit), {"palette": "michie"}).kit.palette[1].name == "lilac"


def test_a_kit_takes_only_the_beads_of_a_trained_machine(cli, kit_with):
    other = kit_with(layout="scroggs", rules="michie", palette="hama")
    Path("kit.toml").write_text(kit_toml(mine := kit_with(rules="brooks")), "utf-8")
    kit = open_trained(saved(other), {"config": "kit.toml"}).kit
    assert kit.identity == mine.identity


def test_settings_for_no_machine_in_particular_leave_it_to_the_trained_one(cli, kit_with):
    other = kit_with(first="x", rules="michie")
    Path("kit.toml").write_text('paper = "letter"')
    kit = open_trained(saved(other), {"config": "kit.toml"}).kit
    assert (kit.identity, kit.settings.paper) == (other.identity, "letter")


def test_day_two_is_not_replayed_on_another_sets_boxes(cli, kit_with):
    Path("output/menace").mkdir(parents=True)
    Path("output/menace/kit.toml").write_text(kit_toml(kit_with()), "utf-8")
    Path("g.csv").write_text("game,moves\n1,5 2 1 3 9\n")
    scroggs = kit_with(layout="scroggs")
    result = cli("replay", "g.csv", "--trained", saved(scroggs))
    assert f"Kit {scroggs.code}" in result.stdout


def test_another_language_and_the_marks_that_are_glued_on(cli):
    cli("build", *SMALL, "--language", "de", "-o", "k")
    glued = printed_code(Path("k/kit.pdf"))
    cli("build", "--sheet", "lookup", "--language", "fr", "-o", "k")
    assert printed_code(Path("k/reprints/lookup/lookup.pdf")) == glued
    assert "--marks de" in cli("build", *SMALL, "--language", "fr", "-o", "k").stderr


def test_a_folder_from_an_earlier_release_has_its_new_code_explained(cli):
    cli("build", *SMALL, "-o", "k")
    shutil.copy(OLD_PDF, "k/kit.pdf")
    with Path("k", RECORD).open("a") as record:
        record.write(f"{hashlib.sha256(OLD_PDF.read_bytes()).hexdigest()}  kit.pdf\n")
    told = f"printed this folder's machine as kit {printed_code(OLD_PDF)}"
    assert told in cli("build", "--boxes", 3, "-o", "k").stderr
    assert told in cli("build", *SMALL, "-o", "k").stderr
    assert Path(f"k/kept/kit-{printed_code(OLD_PDF)}.pdf").read_bytes() == OLD_PDF.read_bytes()
    assert "earlier release" not in cli("build", *SMALL, "-o", "k").stderr


def test_settings_edited_in_place_do_not_pass_for_the_printed_kit(cli):
    cli("build", *SMALL, "-o", "k")
    cli("build", "--boxes", 3, "-o", "k")
    settings = Path("k/kit.toml")
    settings.write_text(settings.read_text("utf-8") + 'palette = "sweets"\n', "utf-8")
    told = cli("build", "--boxes", 4, "-o", "k").stderr
    assert "may NOT match" in told
    assert "It follows" not in told
    cli("build", "--config", settings, "-o", "k")
    assert printed_code(Path("k/kit.pdf")) == make_kit(settings).code
    assert not Path("k/reprints/labels-3").exists()


@pytest.mark.parametrize("part", ["class.pdf", "labels.pdf", "lookup.csv"])
def test_part_of_a_kit_cannot_play_and_is_not_called_faulty(cli, built, part):
    result = cli("simulate", "--kit", built(machine="hexapawn", groups=2) / part)
    assert result.exit_code == 2
    assert "Give a kit.pdf" in result.stderr


@pytest.mark.parametrize("more", ["", "1,8-5 1-5 9-5 3-5 7-5\n"])
def test_a_class_is_told_that_a_log_is_one_groups(cli, built, more):
    Path("g.csv").write_text(LOSS + more)
    config = built(machine="hexapawn", groups=2) / "kit.toml"
    assert "each group its own file" in cli("replay", "g.csv", "--config", config).stderr


@pytest.mark.parametrize(
    "command",
    ["build --no-verify", "simulate --runs 1", "compare --runs 1 --games 1 --learner menace"],
)
def test_the_terminal_stays_english(cli, command):
    Path("de.toml").write_text(
        'machine = "hexapawn"\nlanguage = "de"\nwin = 2\ngames = 5\n'
        '[templates.wording.guide]\nprint_on = "Papier"\n'
    )
    result = cli(*command.split(), "--config", "de.toml")
    assert result.exit_code == 0
    assert "angepasst" not in result.output
    assert "Papier" not in result.output


def test_a_sheet_that_does_not_suit_says_what_it_needs(cli, kit_with):
    kit = kit_with(machine="hexapawn", box="cup")
    unsuited = [name for name, sheet in all_sheets().items() if not sheet.is_for(kit)]
    assert len(unsuited) == 10
    for name in unsuited:
        result = cli("build", *SMALL, "--box", "cup", "--sheet", name)
        assert result.exit_code == 2
        assert any(need in result.stderr for need in ("--", "noughts and crosses", "Nim"))


def test_the_ready_made_lesson_is_replayed_as_the_manual_says(cli):
    Path("g.csv").write_text(LOSS)
    assert "--machine and --palette" in cli("replay", "g.csv").stderr
    result = cli(
        "replay", "g.csv", "--machine", "hexapawn", "--palette", "counters", "--language", "de"
    )
    assert printed_code(Path(__file__).parents[2] / "output/lesson-de-a4.pdf") in result.stdout
