"""The `menace-kit` command. Each subcommand is the `command` of the module with its name."""

import importlib
import io
import sys
from typing import Any

import click

from menace_kit.errors import KitError

COMMANDS = (
    "build",
    "verify",
    "machines",
    "plan",
    "simulate",
    "play",
    "replay",
    "serve",
    "compare",
    "imitate",
    "puddles",
    "brooks",
)
EVERY_COMMAND = {"help_option_names": ["-h", "--help"], "show_default": True}


class Unusable(click.ClickException):
    exit_code = 2


def _listed(error: KitError) -> str:
    first, *others = str(error).split("\n")
    return "\n".join((f"{1 + len(others):,} problems.", first, *others)) if others else first


class Commands(click.Group):
    """Imports a command only when it is called, since some need libraries that load slowly."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = importlib.import_module(f"{__name__}.{cmd_name}").command
        return command

    def invoke(self, ctx: click.Context) -> Any:
        if isinstance(sys.stdout, io.TextIOWrapper):  # some Windows consoles lack many letters
            sys.stdout.reconfigure(errors="replace")
        try:
            return super().invoke(ctx)
        except KitError as error:
            raise Unusable(_listed(error)) from None
        except BrokenPipeError:
            raise  # click ends quietly when a pipe's reader has gone
        except OSError as error:
            where = f"{error.filename}: " if error.filename else ""
            raise Unusable(f"{where}{error.strerror or error}.") from None


@click.group(cls=Commands, context_settings=EVERY_COMMAND)
@click.version_option(package_name="menace-kit")
def main() -> None:
    """Print a matchbox learning machine, and prove it from the printed pages."""
