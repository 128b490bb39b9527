"""The facts of one lesson, which the plan, score sheet, graph and wall chart all take from here."""

from menace_kit.games.tree import has_draws
from menace_kit.kit import Kit
from menace_kit.simulate.forecast.lesson import LessonOutlook, lesson_outlook

ROLES = ("player", "finder", "picker", "scorer", "coach")
ROUND = 5  # games, where no timetable says otherwise
MOST_GAMES = 40  # that a group's half page has lines for
USUAL_PAIRS = 15  # in a class whose size is not given


def class_games(kit: Kit) -> int:
    """Return how many games each group's score sheets and the wall chart have room for."""
    return kit.settings.games or MOST_GAMES


def sheet_games(kit: Kit) -> int:
    """Return how many of those games are on a group's first score sheet."""
    return min(class_games(kit), MOST_GAMES)


def round_size(kit: Kit) -> int:
    """Return the games in one tower of the wall chart, and between a score sheet's heavy lines.

    That is a round of the lesson, unless the sheets run on for many games after it.
    """
    timetable = kit.timetable
    return timetable.round_size if class_games(kit) <= timetable.rounds * ROUND else ROUND


def class_size(kit: Kit) -> int:
    """Return how many machines the class's chart adds together."""
    return kit.settings.groups or (USUAL_PAIRS if kit.settings.on_a_sheet else 1)


def youngest_age(kit: Kit) -> int:
    """Suggest an age, by how hard it is to find a box and to read its move."""
    if kit.game.uses_transforms:
        return 11
    return 9 if kit.game.needs_lookup else 7


def outlook_of(kit: Kit) -> LessonOutlook:
    timetable = kit.timetable
    return lesson_outlook(kit.machine, kit.rules, kit.start, timetable.rounds, timetable.round_size)


def by_draws(kit: Kit, key: str, **values: object) -> str:
    """Wording that mentions draws only in a game that has them."""
    return kit.say(key if has_draws(kit.game) else f"{key}_no_draw", **values)
