"""Command-line options made from the settings schema."""

from collections.abc import Callable, Mapping, Sequence
from functools import reduce
from pathlib import Path
from typing import Any, TypeVar, get_args

import click

from menace_kit.choosing.resolver import Options
from menace_kit.errors import KitError
from menace_kit.settings import Settings
from menace_kit.settings.schema import LAST_ONLY, choices_of, group_of, number_type
from menace_kit.settings.values import folded

Command = TypeVar("Command", bound=Callable[..., Any])

EXISTING_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
EXISTING = click.Path(exists=True, path_type=Path)  # a file or a folder
NEW_FILE = click.Path(dir_okay=False, path_type=Path)
NEW_FOLDER = click.Path(file_okay=False, path_type=Path)

visitor_option = click.option(
    "--visitor", type=EXISTING_FILE, help="Expect the visitors that imitate saved in this file."
)
seed_option = click.option("--seed", default=0, help="The same seed gives the same result.")
json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")


def together(*options: Callable[[Any], Any]) -> Callable[[Command], Command]:
    """Several decorators as one."""
    return lambda command: reduce(lambda inner, option: option(inner), reversed(options), command)


# For a command that both saves files and reports.
output_options = together(
    click.option("--force", is_flag=True, help="Write even over a file of another kind."),
    json_option,
)


class GroupedHelp(click.Command):
    """This command's help lists each group of settings under a heading of its own."""

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        sections: dict[str, list[tuple[str, str]]] = {"Options": []}
        for option in self.get_params(ctx):
            name = option.name or ""
            heading = group_of(name) if name in Settings.model_fields else ""
            if record := option.get_help_record(ctx):
                sections.setdefault(heading or "Options", []).append(record)
        for heading, records in sections.items():
            with formatter.section(heading):
                formatter.write_dl(records)


def settings_in(*groups: str) -> list[str]:
    return [name for name in Settings.model_fields if group_of(name) in groups]


# Which machine it is, and what it plays.
WHICH_MACHINE = ("machine", *settings_in("Game"))
# What decides how a machine plays and learns.
MACHINE_SETTINGS = (*WHICH_MACHINE, *settings_in("Your machine", "Bead rules"))


# These are short for two values of --reach.
_last_only_options = together(
    click.option("--last-only", "reach", flag_value=LAST_ONLY[True], default=None, hidden=True),
    click.option("--no-last-only", "reach", flag_value=LAST_ONLY[False], default=None, hidden=True),
)


def _option(name: str, offered: Mapping[str, Sequence[str]]) -> Callable[[Command], Command]:
    field = Settings.model_fields[name]
    flag = name.replace("_", "-")
    spellings = dict.fromkeys((flag, flag.replace("colour", "color")))
    about = field.description or ""
    if bool in (field.annotation, *get_args(field.annotation)):
        switches = [f"--{spelling}/--no-{spelling}" for spelling in spellings]
        return click.option(*switches, name, default=None, help=about)
    if choices := offered.get(name, choices_of(name)):
        about += f" Choose from {', '.join(choices)}."
    if field.default not in (None, ()):
        about += f"  [default: {field.default}]"
    metavar = "NAME" if choices else "N" if number_type(name) else "TEXT"
    option = click.option(*(f"--{s}" for s in spellings), name, metavar=metavar, help=about)
    return together(option, _last_only_options) if name == "reach" else option


def game_options() -> Callable[[Command], Command]:
    """Add only the options that change the rules of a game."""
    return together(*(_option(name, {}) for name in settings_in("Game")))


def settings_options(*names: str, **offered: Sequence[str]) -> Callable[[Command], Command]:
    """Add --config, --templates and an option for each setting. Pass them to `choose_kit`."""
    return together(
        click.option("--config", type=EXISTING_FILE, help="Start from this kit.toml."),
        *(_option(name, offered) for name in names),
        click.option(
            "--templates",
            type=click.Path(exists=True, file_okay=False, path_type=Path),
            help="A folder of your own wording and presets.",
        ),
    )


def check_opponent(opponent: str | None, options: Options) -> None:
    if options["visitor"] and folded(opponent) not in (None, "visitor"):
        raise KitError("terminal.visitor_and_opponent")
