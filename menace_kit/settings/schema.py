"""The settings of a kit as one value. `groups.py` declares them."""

from collections.abc import Iterator, Mapping
from typing import Any, Self, get_args

from menace_kit.resources import merged
from menace_kit.settings import groups
from menace_kit.settings.validation import validated
from menace_kit.settings.values import Strict

FORMAT = 2  # settings/meanings.py says how format 1 differs
# Choosing the first of each pair sets aside any earlier values of the others.
PRESETS_DECIDE = {
    "palette": ("colours",),
    "rules": ("beads", "win", "draw", "loss", "when_empty", "reach"),
    "labels": ("label_size", "first_place"),
    "start": ("history",),
    "minutes": ("games",),
}
LONGEST_SHOWN = 90  # characters of one setting, when settings are printed
LAST_ONLY = {True: "last-on-loss", False: "all"}  # the `reach` that each value stands for

# These change the rules of the game. Each is a field of the games that have it.
GAME_SETTINGS = tuple(groups.GameSettings.model_fields)


# Pydantic lists the fields of the last base first, so the groups stand here in reverse.
class Settings(
    groups.CarriedSettings,
    groups.PrinterSettings,
    groups.CabinetSettings,
    groups.LabelSettings,
    groups.MaterialSettings,
    groups.BeadRuleSettings,
    groups.OwnMachineSettings,
    groups.GameSettings,
    groups.KitSettings,
):
    """Files, options and `make_kit` all name a setting without its group."""

    @property
    def on_a_sheet(self) -> bool:
        """Tell whether the boxes are pictures, which are worked with a pencil and a die."""
        return self.box == groups.SHEET

    @property
    def is_lesson(self) -> bool:
        return self.on_a_sheet or self.groups > 0

    @property
    def games_follow_timetable(self) -> bool:
        return self.is_lesson and "games" not in self.model_fields_set

    def with_planned_games(self, games: int) -> Self:
        """Fill in the games, but leave them unset, so that they follow any later change."""
        planned = self.model_copy()
        planned.__dict__["games"] = games
        return planned

    def __repr_args__(self) -> Iterator[tuple[str, object]]:
        """Give Pydantic only the settings that are not standard to print, and no long table."""
        for name, value in self.model_dump(exclude_defaults=True).items():
            yield name, value if len(repr(value)) <= LONGEST_SHOWN else ...


def group_of(name: str) -> str:
    """Give the heading of a setting's group. One that is only ever read from a file has none."""
    return next(group.heading for group in groups.GROUPS if name in group.model_fields)


def choices_of(name: str) -> list[str]:
    """List the values that a setting can have. The list is empty if they are not so few."""
    extra: Any = Settings.model_fields[name].json_schema_extra
    return list(extra["choices"])


def number_type(name: str) -> type | None:
    """Tell whether a setting is an `int` or a `float`, or give None if it is neither."""
    declared = Settings.model_fields[name].annotation
    # An optional setting has its type among the arguments, where it may be `Annotated`.
    alternatives = [getattr(kind, "__origin__", kind) for kind in get_args(declared)]
    return next((kind for kind in (int, float) if kind in (declared, *alternatives)), None)


class _LastOnly(Strict):
    last_only: bool | None


def with_reach(values: Any, where: str = "") -> Any:
    """Restate `last_only`, which stored files may hold, as the `reach` that it means."""
    if not isinstance(values, Mapping) or "last_only" not in values:
        return values
    restated = dict(values)
    last_only = validated(_LastOnly, {"last_only": restated.pop("last_only")}, where).last_only
    return restated if last_only is None else restated | {"reach": LAST_ONLY[last_only]}


def make_settings(values: Mapping[str, Any], where: str = "") -> Settings:
    return validated(Settings, with_reach(values, where), where)


def changed(settings: Settings, changes: Mapping[str, Any]) -> Settings:
    """Replace some values. Choosing a preset sets aside what it decides."""
    values = settings.model_dump(exclude_unset=True)
    for preset, decided in PRESETS_DECIDE.items():
        if preset in changes:
            values = {name: value for name, value in values.items() if name not in decided}
    return make_settings(merged(values, changes))
