"""The facts of one lesson, which the plan, score sheet, graph and wall chart all take from here."""

from menace_kit.games.tree import has_draws
from menace_kit.kit import Kit

MINUTES = {"hook": 5, "build": 10, "roles": 5, "play": 30, "discuss": 10}
ROLES = ("player", "finder", "picker", "scorer", "coach")
ROUND = 5  # games, after which the jobs move on and the wall chart is coloured
MOST_GAMES = 40  # that a group's half page has lines for


def class_games(kit: Kit) -> int:
    """Return how many games each group's score sheets and the wall chart have room for."""
    return kit.settings.games or MOST_GAMES


def sheet_games(kit: Kit) -> int:
    """Return how many of those games are on a group's first score sheet."""
    return min(class_games(kit), MOST_GAMES)


def lesson_games(kit: Kit) -> int:
    """How many fit the lesson: in whole rounds, unless that would be too rough."""
    games = kit.pace.games_per_hour * MINUTES["play"] / 60
    step = ROUND if games > 3 * ROUND else 1
    return min(max(step * round(games / step), 1), class_games(kit))


def built_in_class(kit: Kit) -> bool:
    minutes_each = kit.pace.hours_to_build * 60 / len(ROLES)
    return minutes_each <= MINUTES["build"] and not kit.settings.layout


def by_draws(kit: Kit, key: str, **values: object) -> str:
    """Wording that mentions draws only in a game that has them."""
    return kit.say(key if has_draws(kit.game) else f"{key}_no_draw", **values)
