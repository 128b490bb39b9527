"""Bead colours, their printed marks, and which of them look alike."""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from menace_kit.errors import KitError, Problems, quoted
from menace_kit.page.fonts import check_printable
from menace_kit.settings.colours import ColourSetting
from menace_kit.settings.marks import Scheme, chosen_marks

# CIEDE2000. Below this, two 5 mm beads are easily taken for each other.
TOO_CLOSE = 10
VISIONS = (
    ("anyone", None),
    ("red_green", "protan"),
    ("red_green", "deutan"),
    ("blue_yellow", "tritan"),
)


class Colour(NamedTuple):
    name: str
    rgb: str
    mark: str  # one or two letters that stand for the colour in print
    code: str | None

    @property
    def mark_in_text(self) -> str:
        """A mark that is a number has brackets among other figures, as in `(2)×4`."""
        return f"({self.mark})" if self.mark.isdecimal() else self.mark


class Lookalikes(NamedTuple):
    first: Colour
    second: Colour
    vision: str  # the first of VISIONS that confuses them


class Naming(NamedTuple):
    name: str
    marked_as: str  # the name that its mark is made from, unless it has been given one


def make_palette(
    given: Sequence[ColourSetting],
    namings: Sequence[Naming],
    needed: int,
    letters: int,
    scheme: Scheme,
) -> tuple[Colour, ...]:
    """Return the first `needed` colours, each with a mark of its own."""
    if len(given) < needed:
        raise KitError("settings.too_few_colours", "colours", needed=needed, given=len(given))
    problems, seen = Problems(), set()
    marks = chosen_marks(given, [naming.marked_as for naming in namings[:needed]], letters, scheme)
    palette = []
    for row, (colour, (name, _)) in enumerate(zip(given, namings, strict=True), 1):
        for key, value in (("name", name), ("rgb", colour.rgb), ("mark", colour.mark)):
            if value and (key, value.casefold()) in seen:
                problems.add(f"settings.same.{key}", f"colours.{row}.{key}", found=quoted(value))
            seen.add((key, value and value.casefold()))
        if row > needed:
            continue
        if colour.mark and (not colour.mark.isalpha() or colour.mark.casefold() in ("o", "x")):
            problems.add("settings.mark", f"colours.{row}.mark", mark=quoted(colour.mark))
        if "→" in name:
            problems.add("settings.arrow_in_name", f"colours.{row}.name")
        mark = marks[row - 1]
        with problems.noting():
            check_printable(name + mark + (colour.code or ""), f"colours.{row}.name")
        palette.append(Colour(name, colour.rgb, mark, colour.code))
    problems.refuse()
    return tuple(palette)


def lookalikes(palette: Sequence[Colour]) -> list[Lookalikes]:
    """Pairs too close to tell apart, with ordinary colour vision or simulated colour blindness."""
    from coloraide import Color  # slow to import, and few commands need it

    found: dict[tuple[Colour, Colour], str] = {}
    for vision, deficiency in VISIONS:
        seen = {colour: Color(colour.rgb) for colour in palette}
        if deficiency:
            seen = {c: rgb.filter(deficiency, method="machado").clip() for c, rgb in seen.items()}
        seen = {colour: rgb.convert("lab-d65") for colour, rgb in seen.items()}  # once, not by pair
        for first, second in combinations(palette, 2):
            if seen[first].delta_e(seen[second], method="2000") < TOO_CLOSE:
                found.setdefault((first, second), vision)
    return [Lookalikes(*pair, vision) for pair, vision in found.items()]
