"""How many beads to buy, for one machine or a whole class, and in what bags."""

import math
from functools import partial
from itertools import count, groupby
from typing import NamedTuple

from menace_kit.kit import Colour, Kit
from menace_kit.kit.forecast import forecast_of
from menace_kit.kit.materials import SWEET, TOKEN
from menace_kit.kit.palette import lookalikes
from menace_kit.page.flow import Cell, Column, Flow, tick_box
from menace_kit.page.shapes import Area, Shape
from menace_kit.page.style import STRONG
from menace_kit.page.text import text
from menace_kit.sheets.parts.beads import named_chip
from menace_kit.sheets.parts.outlook import needs_reserve

MIX_MARGIN = 3  # standard deviations by which a colour may fall short of its share of a mixed bag


class Purchase(NamedTuple):
    colour: Colour
    start: int
    reserve: int
    total: int


def machines(kit: Kit) -> int:
    return kit.settings.groups or 1


def purchases(kit: Kit) -> list[Purchase]:
    """For all the groups together."""
    starts = (machines(kit) * sum(counts) for counts in zip(*kit.start, strict=True))
    return [
        Purchase(colour, start, total - start, total)
        for colour, start, total in zip(kit.palette, starts, forecast_of(kit).totals, strict=True)
    ]


def _single_bags(kit: Kit) -> list[int]:
    return [math.ceil(total / kit.bag) for total in forecast_of(kit).totals]


def mixed_bags(kit: Kit) -> tuple[int, int] | None:
    """How many mixed bags would do, and of how many colours, unless single colours are better."""
    needed, only_mixed = len(kit.colours_in_use), kit.bead.kind == SWEET
    if not only_mixed and needed > (kit.bead.mix or 0):
        return None
    colours, most = max(kit.bead.mix or 0, needed), max(forecast_of(kit).totals)

    def surely_holds(bags: int) -> float:
        share = bags * kit.bag / colours
        return share - MIX_MARGIN * math.sqrt(share * (1 - 1 / colours))

    bags = next(bags for bags in count(1) if surely_holds(bags) >= most)
    return (bags, colours) if only_mixed or bags < sum(_single_bags(kit)) else None


def _bold(words: str, area: Area) -> list[Shape]:
    return [text(area.right - 3, area.centre[1] + 1.27, words, STRONG, "right")]


def _add_table(kit: Kit, flow: Flow, with_bags: bool) -> None:
    say, wanted, bags = kit.say, purchases(kit), _single_bags(kit)
    columns = [
        Column("", 0.35),
        Column(say("shopping.colour"), 4, type=STRONG),
        Column(say("shopping.start"), 1.5, "right"),
        Column(say("shopping.reserve"), 1.5, "right"),
        Column(say("shopping.total"), 1.5, "right", STRONG),
        Column(say("shopping.bags"), 1.8, "right"),
    ][: 5 + with_bags]
    rows: list[list[Cell]] = []
    for (colour, *counts), number in zip(wanted, bags, strict=True):
        if not counts[-1]:  # a fixed opening's square needs no colour
            continue
        name = f"{colour.name} ({colour.code})" if colour.code else colour.name
        chip = partial(named_chip, colour=colour, name=name)
        buying = f"{say.number(number)} × {say.number(kit.bag)}"
        rows.append([tick_box, chip, *map(say.number, counts), buying])
    sums = [*map(sum, zip(*(purchase[1:] for purchase in wanted), strict=True)), sum(bags)]
    rows.append(["", say("shopping.all"), *(partial(_bold, say.number(n)) for n in sums)])
    flow.table(columns, [row[: len(columns)] for row in rows], height=5.8)


def _promise(kit: Kit) -> str:
    say = kit.say
    if not needs_reserve(kit):
        return say("shopping.no_reserve")
    players = say.listed([say(f"common.plays.{name}") for name in forecast_of(kit).outlooks], "or")
    return say(
        "shopping.class_promise" if machines(kit) > 1 else "shopping.promise", players=players
    )


def add_beads(kit: Kit, flow: Flow) -> None:
    say, mixed, printed = kit.say, mixed_bags(kit), kit.bead.kind == TOKEN
    flow.heading(say("shopping.beads", kind=kit.bead.description))
    _add_table(kit, flow, with_bags=not (mixed or printed))
    notes = [_promise(kit)]
    if printed:
        notes.append(say("shopping.tokens.printed"))
    elif mixed:
        notes.append(say.count("shopping.mixed", mixed[0], bag=kit.bag, colours=mixed[1]))
    flow.note(" ".join(notes))


def lookalike_warnings(kit: Kit) -> list[str]:
    if kit.bead.kind == TOKEN:  # each has its mark on it
        return []
    return [
        kit.say(
            f"shopping.lookalikes.{vision}",
            pairs="; ".join(kit.say.listed([pair.first.name, pair.second.name]) for pair in pairs),
        )
        for vision, pairs in groupby(lookalikes(kit.colours_in_use), key=lambda pair: pair.vision)
    ]
