"""A lesson's timetable. The games get the time that is left after everything else."""

import math
from typing import NamedTuple

from menace_kit.kit.pace import Pace
from menace_kit.settings import Settings
from menace_kit.settings.groups import SHORTEST_LESSON, USUAL_LESSON

# Each step's minutes in the shortest lesson, and in one of the usual length or more.
BEFORE_PLAY = {"ask": (2, 4), "show": (5, 8), "set_up": (2, 3)}
AFTER_PLAY = {"chart": (2, 4), "discuss": (3, 8), "ticket": (2, 3)}
CLEARING = {"pencil": 1, "boxes": 4}  # minutes
PRINTING = 5  # minutes

ROUND_SIZES = (5, 4, 3, 2, 1)  # games, in order of preference
FEWEST_ROUNDS, MOST_ROUNDS = 2, 6  # the chart compares the first round with the last
FEWEST_AFTER_BUILDING = 6  # games; if fewer would be left, the boxes are built beforehand
BUILDERS = 2.5  # in effect, since a group shares its scissors and its tape
SHORTEST_EXTRA = 5  # minutes; less spare time than this goes to the discussion
JOBS_WITH_BOXES = 6


class Timetable(NamedTuple):
    steps: dict[str, int]  # the minutes of each, in order
    rounds: int
    round_size: int  # games
    swap_every: int  # games, after which the jobs move on
    preparation: int  # the teacher's minutes before the lesson

    @property
    def games(self) -> int:
        return self.rounds * self.round_size

    @property
    def minutes(self) -> int:
        return sum(self.steps.values())

    @property
    def builds(self) -> bool:
        """Tell whether the pupils build their machines in the lesson."""
        return "build" in self.steps


class _Play(NamedTuple):
    rounds: int
    round_size: int
    swap_every: int
    minutes: int

    @property
    def games(self) -> int:
        return self.rounds * self.round_size


def _scaled(steps: dict[str, tuple[int, int]], minutes: int) -> dict[str, int]:
    share = min(max(minutes - SHORTEST_LESSON, 0) / (USUAL_LESSON - SHORTEST_LESSON), 1)
    return {name: least + int((usual - least) * share) for name, (least, usual) in steps.items()}


def _play(pace: Pace, in_pairs: bool, rounds: int, size: int) -> _Play:
    """A pair swaps after each round. A group swaps often enough for everyone to have each job."""
    games = rounds * size
    swap_every = size if in_pairs else max(games // JOBS_WITH_BOXES, 1)
    swaps = (games - 1) // swap_every
    minutes = games * pace.minutes_for_a_pupils_game + swaps * pace.minutes_to_swap
    return _Play(rounds, size, swap_every, math.ceil(minutes))


def _most_play(pace: Pace, in_pairs: bool, minutes: int, most_games: int) -> _Play:
    """Fit as many games as possible, in equal rounds. Rounds of one game are a last resort."""
    ways = [
        _play(pace, in_pairs, rounds, size)
        for size in ROUND_SIZES
        for rounds in range(FEWEST_ROUNDS, MOST_ROUNDS + 1)
        if rounds * size <= most_games
    ]
    if fitting := [way for way in ways if way.minutes <= minutes]:
        return max(fitting, key=lambda way: (way.round_size > 1, way.games))
    one_game = _play(pace, in_pairs, 1, 1)
    return one_game._replace(minutes=min(one_game.minutes, minutes))


def _around_play(minutes: int, in_pairs: bool) -> tuple[dict[str, int], dict[str, int], int]:
    """Give the steps before and after the games, and the minutes that they leave free."""
    before, after = _scaled(BEFORE_PLAY, minutes), _scaled(AFTER_PLAY, minutes)
    after["clear"] = CLEARING["pencil" if in_pairs else "boxes"]
    return before, after, minutes - sum(before.values()) - sum(after.values())


def _building(settings: Settings, pace: Pace) -> tuple[int, float]:
    """Give the minutes of building in the lesson, and the teacher's for each machine before it."""
    if settings.on_a_sheet or settings.layout:
        return 0, 0
    needed = math.ceil(pace.hours_to_build * 60 / BUILDERS)
    *_, free = _around_play(settings.minutes - needed, in_pairs=False)
    if free >= FEWEST_AFTER_BUILDING * (pace.minutes_for_a_pupils_game + pace.minutes_to_swap):
        return needed, pace.minutes_to_count_out
    return 0, pace.hours_to_build * 60


def plan_lesson(settings: Settings, pace: Pace) -> Timetable:
    """Share out the lesson's minutes. Fewer games are planned if the settings ask for fewer."""
    in_pairs = settings.on_a_sheet
    asked = settings.games if "games" in settings.model_fields_set else 0
    building, work = _building(settings, pace)
    before, after, free = _around_play(settings.minutes - building, in_pairs)
    play = _most_play(pace, in_pairs, free, asked or MOST_ROUNDS * max(ROUND_SIZES))
    spare = free - play.minutes
    if not in_pairs:  # Real boxes must be set out and built before a game can be shown on them.
        before |= {"build": building} if building else {}
        before["show"] = before.pop("show")
    steps = {**before, "play": play.minutes}
    for name, minutes in after.items():
        steps[name] = minutes
        if name == "discuss" and spare < SHORTEST_EXTRA:
            steps[name] += spare
        elif name == "discuss":
            steps["further"] = spare
    preparation = PRINTING + round(work * (settings.groups or 1))
    return Timetable(steps, play.rounds, play.round_size, play.swap_every, preparation)
