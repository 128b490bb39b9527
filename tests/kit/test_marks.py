"""New kits get marks that look different, and stored kits keep their marks and boxes."""

# ruff: noqa: RUF001 - letters that look alike are the subject of this file.

import random
import tomllib

import pytest
import tomli_w

from menace_kit.choosing.built_settings import built_settings, marked_as_in
from menace_kit.choosing.resolver import make_kit
from menace_kit.choosing.trained import open_trained
from menace_kit.errors import KitError
from menace_kit.jobs.build import build_kit
from menace_kit.kit import Kit
from menace_kit.kit.storing import as_trained, kit_toml
from menace_kit.settings import make_settings, read_settings
from menace_kit.settings.meanings import stored_settings, with_marks_stated
from menace_kit.sheets.catalogue import sheets_of


def coloured(names):
    shades = (f"#{30 * nth:02X}4080" for nth in range(9))
    return [{"name": name, "rgb": rgb} for name, rgb in zip(names.split(), shades, strict=False)]


def marks(kit):
    return " ".join(colour.mark for colour in kit.palette)


ACCENTED = {"machine": "hexapawn", "games": 1, "colours": coloured("émail emerald red blue")}
IN_A_PALETTE = {
    "machine": "hexapawn",
    "palette": "ours",
    "templates": {"palettes": {"ours": {"colours": ACCENTED["colours"]}}},
}
X_FIRST = {"layout": "scroggs", "rules": "scroggs", "first": "x"}
# Release 0.2.0 gave these codes.
ACCENTED_CODE, X_FIRST_CODE = "A77529", "53DB01"


@pytest.mark.parametrize(
    ("names", "expected"),
    [
        ("émail emerald red blue", "É M R B"),
        ("amber алый Αργυρό blue", "A Ы Ρ B"),
        ("łosoś lime đỏ dun", "Ł I Đ U"),
        ("охра Ölgrün хаки зелёный", "Р L А Е"),
    ],
)
def test_single_letters_look_different(kit_with, names, expected):
    assert marks(kit_with(machine="hexapawn", colours=coloured(names))) == expected


def test_pairs_of_letters_look_different(kit_with):
    names = "blue bister rosé rôti cream сrimson gold white navy"
    assert marks(kit_with(colours=coloured(names))) == "Bl Bs Ro Rt Cr Сi Go Wh Na"


def test_a_chosen_mark_keeps_clear_of_one_that_was_given(kit_with):
    colours = coloured("indigo lime red blue")
    colours[1]["mark"] = "l"
    assert marks(kit_with(machine="hexapawn", colours=colours)) == "N l R B"


@pytest.mark.parametrize("settings", [ACCENTED, IN_A_PALETTE], ids=["colours", "palette"])
def test_a_file_keeps_the_marks_of_the_release_that_wrote_it(settings, tmp_path):
    path = tmp_path / "kit.toml"
    path.write_text(tomli_w.dumps({"format": 1} | settings), "utf-8")
    old, new = make_kit(path), make_kit(**settings)
    assert (marks(old), old.code, marks(new)) == ("É E R B", ACCENTED_CODE, "É M R B")
    for kit in (old, new):
        path.write_text(kit_toml(kit), "utf-8")
        assert make_kit(path).code == kit.code
        trained = tmp_path / "trained.toml"
        trained.write_text(as_trained(kit, kit.start, "random", 0).toml(), "utf-8")
        assert open_trained(trained, {}).kit.code == kit.code


def test_colours_typed_into_a_new_kits_file_look_different(kit_with, tmp_path):
    edited = tomllib.loads(kit_toml(kit_with(machine="hexapawn"))) | ACCENTED
    (tmp_path / "kit.toml").write_text(tomli_w.dumps(edited), "utf-8")
    assert marks(Kit(read_settings(tmp_path / "kit.toml"))) == "É M R B"


@pytest.mark.parametrize("seed", range(20))
def test_any_marks_survive_being_stored(seed):
    chance = random.Random(seed)
    names = " ".join("".join(chance.choices("aáαаeéеoöоilı", k=3)) + str(n) for n in range(9))
    machine = chance.choice(["hexapawn", "menace-centre"])
    settings = make_settings({"machine": machine, "colours": coloured(names)})
    stored = with_marks_stated(settings).model_dump(mode="json", exclude_defaults=True)
    assert marks(Kit(stored_settings(stored))) == marks(Kit(settings))


def test_scroggs_labels_cannot_have_x_first():
    with pytest.raises(KitError, match="first: O moves first on Scroggs's labels"):
        make_kit(**X_FIRST)


def test_a_stored_kit_with_x_first_keeps_its_boxes_as_a_layout_of_its_own(tmp_path):
    path = tmp_path / "kit.toml"
    path.write_text(tomli_w.dumps({"format": 1} | X_FIRST), "utf-8")
    kit = make_kit(path)
    assert kit.code == Kit(stored_settings(X_FIRST)).code == X_FIRST_CODE
    assert "numbers" not in [sheet.name for sheet in sheets_of(kit)]

    trained = as_trained(kit, kit.start, "random", 0).model_copy(update={"layout": "scroggs"})
    path.write_text(trained.toml(), "utf-8")
    assert open_trained(path, {}).kit.code == X_FIRST_CODE


@pytest.mark.parametrize("is_typed", [False, True], ids=["as written", "typed by hand"])
def test_the_same_colours_keep_the_marks_of_the_kit_in_their_folder(is_typed, tmp_path):
    build_kit(Kit(stored_settings(ACCENTED)), tmp_path, check=False)
    stated = {} if is_typed else {"format": 1}
    (tmp_path / "kit.toml").write_text(tomli_w.dumps(stated | ACCENTED), "utf-8")
    assert Kit(built_settings(tmp_path / "kit.toml")).code == ACCENTED_CODE

    same = make_settings(ACCENTED | {"rules": "michie"})
    assert marks(Kit(marked_as_in(tmp_path, same))) == "É E R B"
    assert marks(Kit(marked_as_in(tmp_path / "new", same))) == "É M R B"
    others = make_settings(ACCENTED | {"colours": coloured("émail emerald red white")})
    assert marks(Kit(marked_as_in(tmp_path, others))) == "É M R W"
