"""The `menace-kit` command. Each subcommand is the `command` of the module with its name."""

import importlib
import io
import sys
from typing import TYPE_CHECKING, Any

import click

if TYPE_CHECKING:
    from menace_kit.errors import KitError

# Each command has its line of `menace-kit --help` here, so that listing them imports none.
COMMANDS = {
    "build": "Write everything needed to build a machine and run it by hand.",
    "verify": "Read a kit's pages back, and replay every game from them.",
    "machines": "List the machines, with their boxes, beads and games to learn.",
    "plan": "Choose a machine and bead rules for your time and your players.",
    "simulate": "Train many copies of a machine, and show how they learn.",
    "play": "Play against a machine, and watch it learn.",
    "replay": "Replay a game log, and say what each box should now hold.",
    "serve": "Play, design a kit and operate it, in a browser.",
    "compare": "Compare the matchboxes with three other ways to learn.",
    "imitate": "Learn from a game log what the visitors seem to care about.",
    "puddles": "Work out what a walker cares about, among puddles.",
    "brooks": "Rerun Rodney Brooks's experiment, beside his own figures.",
}
EVERY_COMMAND = {"help_option_names": ["-h", "--help"], "show_default": True}


class Unusable(click.ClickException):
    exit_code = 2


def _listed(error: "KitError") -> str:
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

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(COMMANDS.items()))

    def invoke(self, ctx: click.Context) -> Any:
        from menace_kit.errors import KitError  # It loads Babel, which `--help` has no need of.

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
