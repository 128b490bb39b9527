import pytest

from menace_kit import make_kit
from menace_kit.errors import KitError
from menace_kit.resources import shipped
from menace_kit.words import languages


def marks(kit):
    return [colour.mark for colour in kit.palette]


@pytest.mark.parametrize(
    ("machine", "palette", "glued"),
    [
        ("menace", "michie", "Wh Li Si Bk Go Gn Am Re Pk"),
        ("menace", "hama", "Wh Bk Ye DR Ro Pu LB PB Br"),
        ("hexapawn", "primary", "R Y B W"),
        ("hexapawn", "hama", "W B Y D"),
    ],
)
@pytest.mark.parametrize("language", languages())
def test_english_marks_can_be_kept_in_any_language(machine, palette, glued, language):
    kit = make_kit(machine=machine, palette=palette, language=language, marks="en")
    assert marks(kit) == glued.split()
    assert kit.code == make_kit(machine=machine, palette=palette).code


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("palette", shipped("palettes"))
def test_every_palette_has_distinct_marks(palette, language):
    kit = make_kit(machine="hexapawn", palette=palette, language=language)
    assert len(set(marks(kit))) == len(kit.palette)
    assert all(len(mark) == 1 or mark in ("Ge", "Gr") for mark in marks(kit))


def test_names_follow_the_wording_with_their_cases():
    words = {
        "name": {"red": {"base": "bordo", "genitive": "borda"}},
        "bead": {"fuse": {"base": "koraliki", "genitive": "koralików"}},
    }
    kit = make_kit(machine="hexapawn", templates={"wording": {"colours": words}})
    assert kit.palette[0].name.forms["genitive"] == "borda"
    assert kit.bead.description.forms["genitive"] == "koralików"


@pytest.mark.parametrize("language", languages())
def test_colours_by_name_stay_as_typed(language):
    typed = "Cherry=red, YELLOW; light-blue,Teal"
    kit = make_kit(machine="hexapawn", colours=typed, language=language)
    assert [colour[:3] for colour in kit.palette] == [
        ("Cherry", "#D01C1F", "C"),
        ("YELLOW", "#FFD700", "Y"),
        ("light-blue", "#8CCBF2", "L"),
        ("Teal", "#008080", "T"),
    ]


@pytest.mark.parametrize("name", ["cherry", "transparent", "#12"])
def test_an_unknown_colour_is_named(name):
    with pytest.raises(KitError, match=f"{name}.* is not a colour"):
        make_kit(machine="hexapawn", colours=f"red, yellow, blue, {name}")


def test_a_kind_of_bead_brings_its_palette_unless_one_is_chosen():
    assert make_kit(bead="counters").palette_name == "counters"
    assert make_kit(bead="counters", palette="hama").palette_name == "hama"


def test_building_time_follows_the_work():
    def minutes(**settings):
        return make_kit(machine="hexapawn", **settings).pace.hours_to_build * 60

    assert minutes(box="cup") < minutes() < minutes(labels="wrap") < minutes(labels="nets")
    assert minutes(labels="nets") == pytest.approx(19 * (2 + 8))
    assert minutes(bead="tokens") > minutes()


@pytest.mark.parametrize("box", ["cup", "envelope"])
def test_open_containers_have_room_but_cannot_be_folded_from_nets(box):
    kit = make_kit(machine="hexapawn", box=box)
    assert kit.matchbox.kind == box
    assert kit.capacity > make_kit().capacity
    with pytest.raises(KitError, match="is for matchboxes"):
        make_kit(box=box, labels="nets")
