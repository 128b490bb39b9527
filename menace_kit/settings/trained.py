"""The file that holds a trained machine. People keep these, so format 1 must always load."""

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
from menace_kit.settings.meanings import stored_layout
from menace_kit.settings.rules import bead_rules, check_beads
from menace_kit.settings.schema import Mark, check_choice, validated
from menace_kit.settings.stored import FileKind, stored
from menace_kit.settings.values import Items, Layout, Line, Name, Strict, Whole

KIND = FileKind("trained", "trained_format", 1)
HEADER = """\
# A trained machine. Print its kit with `menace-kit build --trained FILE`.
# Under [boxes], each box's picture is followed by its beads, colour by colour.

"""


class Trained(Strict):
    """The file's entries, in the order that they are written."""

    machine: Line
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
    boxes: dict[str, Annotated[tuple[Annotated[Whole, Field(ge=0, le=10**9)], ...], Items]]

    @property
    def built(self) -> Machine:
        return build_machine(self.machine, self.keep_symmetric, self.first, self.layout)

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

    def settings(self) -> dict[str, Any]:
        """The settings of a kit for this machine and its rules. The beads are not among them."""
        boxes = {"machine": self.machine, "keep_symmetric": self.keep_symmetric}
        # A name from its owner's templates may mean nothing here, and the values say it all.
        named = {"rules": self.rules} if self.rules in shipped("rules") else {}
        return boxes | named | asdict(bead_rules(self.bead_rules, "bead_rules"))

    def toml(self) -> str:
        entries = {KIND.format_key: KIND.format} | self.model_dump(exclude_defaults=True)
        boxes = {picture: " ".join(map(str, counts)) for picture, counts in self.boxes.items()}
        return HEADER + tomli_w.dumps(entries | {"boxes": boxes})


def read_trained(path: Path) -> Trained:
    with stored(path, KIND) as values:
        file = validated(Trained, values)
        check_choice("machine", file.machine, SPECS)
        machine = file.built
        pictures = [box.picture for box in machine.boxes]
        if strangers := file.boxes.keys() - set(pictures):
            raise KitError("settings.no_such_box", f"boxes.{min(strangers):.20}")
        for picture in pictures:
            if len(file.boxes.get(picture, ())) != machine.colours:
                key = "settings.box_counts" if picture in file.boxes else "settings.missing"
                raise KitError(key, f"boxes.{picture}", colours=machine.colours)
        check_beads(machine, file.beads, "boxes")
        bead_rules(file.bead_rules, "bead_rules")  # refuses wrong ones, while the file is known
    return file
