"""The file that holds a trained machine. People keep these, so every format must always load.

Format 2 adds `start` and `box_set`, and its bead rules have `reach` in place of `last_only`.
"""

from collections.abc import Mapping
from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Any

import tomli_w
from pydantic import Field

from menace_kit.errors import KitError
from menace_kit.games import SPECS
from menace_kit.machine import Beads, Machine, build_machine
from menace_kit.resources import shipped
from menace_kit.settings.colours import Colours
from menace_kit.settings.groups import Last, Mark, Pile, Takes
from menace_kit.settings.meanings import stored_layout
from menace_kit.settings.rules import bead_rules, check_beads
from menace_kit.settings.schema import GAME_SETTINGS
from menace_kit.settings.stored import FileKind, stored
from menace_kit.settings.validation import check_choice, validated
from menace_kit.settings.values import Items, Layout, Line, Name, Strict, Whole

KIND = FileKind("trained", "trained_format", 2)
REAL_VISITORS = "visitors"  # the opponent of a machine that was played by people
LONGEST_NAME = 80  # of a set of boxes
HEADER = """\
# A trained machine. Print its kit with `menace-kit build --trained FILE`.
# Under [boxes], each box's picture is followed by its beads, colour by colour.

"""


Counts = Annotated[tuple[Annotated[Whole, Field(ge=0, le=10**9)], ...], Items]


def set_name(typed: str) -> str:
    """Tidy the name that somebody has given a set of boxes."""
    name = " ".join("".join(c if c.isprintable() else " " for c in typed).split())
    if len(name) > LONGEST_NAME:
        raise KitError("history.long_name", most=LONGEST_NAME)
    return name


class SavedSet(Strict):
    """This says which real boxes hold the beads, and lists everything that happened to them."""

    key: Annotated[str, Field(pattern=r"^[A-Z]{4}-[A-Z]{4}$")]
    name: Annotated[str, Field(max_length=LONGEST_NAME)] = ""
    history: tuple[str, ...]


class Trained(Strict):
    """The file's entries, in the order that they are written."""

    machine: Line
    pile: Pile | None = None
    take: Takes | None = None
    last: Last | None = None
    keep_symmetric: bool
    first: Mark = "o"
    layout: Layout = None
    palette: Name | None = None
    colours: Colours | None = None
    marks: Name | None = None
    rules: Line
    opponent: Line
    games: Whole = Field(ge=0)
    bead_rules: dict[str, Any]
    boxes: dict[str, Counts]
    start: dict[str, Counts] | None = None  # what the labels say, if the kit was itself trained
    box_set: SavedSet | None = None

    @property
    def is_real(self) -> bool:
        return self.opponent == REAL_VISITORS

    @property
    def starting_beads(self) -> Beads | None:
        return tuple(self.start[box.picture] for box in self.built.boxes) if self.start else None

    @property
    def built(self) -> Machine:
        game = self.game_settings()
        return build_machine(self.machine, self.keep_symmetric, self.first, self.layout, **game)

    def game_settings(self) -> dict[str, Any]:
        return self.model_dump(include={*GAME_SETTINGS}, exclude_none=True)

    @property
    def beads(self) -> Beads:
        return tuple(self.boxes[box.picture] for box in self.built.boxes)

    def own_boxes(self) -> dict[str, Any]:
        """The settings by which its labels differ from the usual ones."""
        own = self.model_dump(include={"first", "layout"}, exclude_defaults=True)
        if self.layout:
            own["layout"] = stored_layout(self.machine, self.first, self.layout)
        return own

    def own_colours(self) -> dict[str, Any]:
        return self.model_dump(include={"palette", "colours", "marks"}, exclude_defaults=True)

    def design(self) -> dict[str, Any]:
        """The settings of a kit for this machine and its rules. The beads are not among them."""
        boxes = {"machine": self.machine, "keep_symmetric": self.keep_symmetric}
        # A name from its owner's templates may mean nothing here, and the values say it all.
        named = {"rules": self.rules} if self.rules in shipped("rules") else {}
        return (
            boxes | self.game_settings() | named | asdict(bead_rules(self.bead_rules, "bead_rules"))
        )

    def toml(self) -> str:
        entries = self.model_dump(exclude_defaults=True)
        for name in entries.keys() & {"boxes", "start"}:
            held = entries[name].items()
            entries[name] = {picture: " ".join(map(str, counts)) for picture, counts in held}
        return HEADER + tomli_w.dumps({KIND.format_key: KIND.format} | entries)


def _check_boxes(machine: Machine, boxes: Mapping[str, tuple[int, ...]], where: str) -> None:
    pictures = [box.picture for box in machine.boxes]
    if strangers := boxes.keys() - set(pictures):
        raise KitError("settings.no_such_box", f"{where}.{min(strangers):.20}")
    for picture in pictures:
        if len(boxes.get(picture, ())) != machine.colours:
            key = "settings.box_counts" if picture in boxes else "settings.missing"
            raise KitError(key, f"{where}.{picture}", colours=machine.colours)
    check_beads(machine, tuple(boxes[picture] for picture in pictures), where)


def read_trained(path: Path) -> Trained:
    with stored(path, KIND) as values:
        file = validated(Trained, values)
        check_choice("machine", file.machine, SPECS)
        _check_boxes(file.built, file.boxes, "boxes")
        if file.start is not None:
            _check_boxes(file.built, file.start, "start")
        bead_rules(file.bead_rules, "bead_rules")  # refuses wrong ones, while the file is known
    return file
