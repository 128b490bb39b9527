"""How long a machine takes to build and to play by hand, from `templates/pace.toml`."""

from typing import NamedTuple

from pydantic import Field

from menace_kit.kit.design import Design
from menace_kit.kit.materials import MATCHBOX, TOKEN, BeadKind, Matchbox
from menace_kit.kit.presets import presets
from menace_kit.settings import Settings
from menace_kit.settings.validation import validated
from menace_kit.settings.values import Number, Strict

FEW_BOXES = 18  # with fewer, finding the box no longer takes most of a turn


class Pace(NamedTuple):
    games_per_hour: float
    hours_to_build: float  # for one person
    minutes_to_count_out: float  # the boxes and beads of one machine, for others to build it
    minutes_for_a_pupils_game: float
    minutes_to_swap: float  # jobs

    def hours_of_play(self, games: int) -> float:
        return games / self.games_per_hour


class PaceTemplate(Strict):
    games_per_hour: Number = Field(ge=1, le=600)
    at_boxes: Number = Field(ge=1, le=1000)
    speed_up: Number = Field(ge=0, le=1)
    minutes_to_make_a_box: Number = Field(gt=0, le=60)
    minutes_to_make_a_cup: Number = Field(gt=0, le=60)
    minutes_to_wrap_a_label: Number = Field(ge=0, le=60)
    minutes_to_fold_a_box: Number = Field(ge=0, le=60)
    seconds_to_cut_a_token: Number = Field(ge=0, le=60)
    pupils_pace: Number = Field(ge=0.1, le=2)
    pupils_pace_without_lookup: Number = Field(ge=0.1, le=2)
    seconds_to_swap_jobs: Number = Field(ge=0, le=120)
    seconds_to_count_out: Number = Field(ge=0, le=60)


def chosen_pace(settings: Settings, box: Matchbox, bead: BeadKind, design: Design) -> Pace:
    start, game = design.start, design.machine.game
    pace = validated(PaceTemplate, presets(settings, "pace"), "templates.pace")
    each = pace.minutes_to_make_a_box if box.kind == MATCHBOX else pace.minutes_to_make_a_cup
    more = {"wrap": pace.minutes_to_wrap_a_label, "nets": pace.minutes_to_fold_a_box}
    minutes = len(start) * (each + more.get(settings.labels, 0))
    beads = sum(map(sum, start))
    if bead.kind == TOKEN:
        minutes += beads * pace.seconds_to_cut_a_token / 60
    boxes = max(len(start), FEW_BOXES)
    games_per_hour = pace.games_per_hour * (pace.at_boxes / boxes) ** pace.speed_up
    pupils = pace.pupils_pace if game.needs_lookup else pace.pupils_pace_without_lookup
    return Pace(
        games_per_hour=games_per_hour,
        hours_to_build=0 if settings.on_a_sheet else minutes / 60,
        minutes_to_count_out=(len(start) + beads) * pace.seconds_to_count_out / 60,
        minutes_for_a_pupils_game=60 / (games_per_hour * pupils),
        minutes_to_swap=pace.seconds_to_swap_jobs / 60,
    )
