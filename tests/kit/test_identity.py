"""The kit code belongs to the machine, and not to one print of it."""

import pytest

FOUR = "cherry=#C8102E, lemon=#FFE14D, sky=#51AEE4, snow=#FFF"


@pytest.mark.parametrize(
    ("settings", "code"),
    [
        ({}, "6F0ACA"),
        ({"machine": "hexapawn"}, "F92815"),
        ({"machine": "menace-centre", "palette": "hama", "rules": "michie"}, "95C686"),
    ],
)
def test_codes_never_change(kit_with, settings, code):
    assert kit_with(**settings).code == code


@pytest.mark.parametrize(
    "change",
    [
        {"games": 28},
        {"title": "Class 7"},
        {"paper": "letter"},
        {"labels": "L7654"},
        {"label_size": "40x30"},
        {"extras": "all"},
        {"groups": 6, "box": "deep", "bead": "pony", "bag": 50},
        {"two_sided": True, "offset_x": 1, "move_per_page": True},
        {"templates": {"wording": {"labels": {"move": "Zug {move}"}}}},
        {"rules": "gardner", "win": 0},
        {"draw": 2},  # hexapawn has no draws
        {"cap": 9},  # and these rules add no beads
    ],
    ids=str,
)
def test_how_it_is_printed_leaves_the_code_alone(kit_with, change):
    assert kit_with(machine="hexapawn", **change).code == kit_with(machine="hexapawn").code


def test_whatever_would_disagree_with_the_labels_or_rules_changes_it(kit_with):
    changes = [
        *({"palette": "hama"}, {"first": "x"}, {"layout": "scroggs"}, {"keep_symmetric": True}),
        *({"beads": "4,3,2,2"}, {"win": 2}, {"draw": 0}, {"loss": 2}, {"cap": 50}),
        *({"graded": True}, {"last_only": True}, {"keep_each_colour": True}),
        *({"when_empty": rule} for rule in ("keep", "resign", "refill-opening")),
        {"machine": "menace-second"},
    ]
    kits = [kit_with(**change) for change in [{}, *changes]]
    assert len({kit.code for kit in kits}) == len({kit.identity for kit in kits}) == len(kits)


def test_a_colours_name_is_only_a_word_but_its_mark_is_on_the_labels(kit_with):
    kit, renamed, remarked = (
        kit_with(machine="hexapawn", colours=FOUR.replace("cherry", name))
        for name in ("cherry", "crimson", "red")
    )
    assert kit.identity == renamed.identity == remarked.identity
    assert kit.code == renamed.code != remarked.code


def test_a_kit_is_a_value(kit_with):
    kit = kit_with(title="Ours")
    assert {kit, kit_with(title="Ours")} == {kit} != {kit_with()}
    with pytest.raises(AttributeError):
        kit.start = ()
