"""`menace-kit play`: games in the terminal, with every step that an operator would take."""

import sys
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from random import Random
from typing import Any

import click

from menace_kit.choosing.resolver import make_kit
from menace_kit.choosing.trained import open_trained
from menace_kit.cli.commentary import board, contents
from menace_kit.cli.options import EXISTING_FILE, MACHINE_SETTINGS, settings_options
from menace_kit.cli.terminal import say
from menace_kit.cli.trained_report import show_refills
from menace_kit.games import Game, Move, Outcome, Position, written
from menace_kit.kit import Kit
from menace_kit.simulate.runs.plain import Learner, play_game

VERDICTS = {Outcome.WIN: "{} wins.", Outcome.DRAW: "It is a draw.", Outcome.LOSS: "You win."}


@click.command()
@click.option("--trained", type=EXISTING_FILE, help="Play a machine saved by simulate --save.")
@click.option("--seed", type=int, help="The same seed draws the same beads.")
@settings_options(*MACHINE_SETTINGS, "palette")
def command(trained: Path | None, seed: int | None, **options: Any) -> None:
    """Play against a machine, and watch it learn."""
    saved = open_trained(trained, options) if trained else None
    kit = (saved.kit if saved else make_kit(**options)).in_english
    learner = Learner(kit.machine, kit.rules, kit.start, Random(seed).random)
    if saved:
        show_refills(saved)
        learner.beads = list(saved.beads)
    say(kit.say("terminal.play"))
    score: Counter[Outcome] = Counter()
    try:
        while True:
            click.secho(f"\nGame {score.total() + 1}", bold=True)
            score[_Table(kit, learner).play()] += 1
            click.echo(
                f"{kit.names.machine} has won {score[Outcome.WIN]}, drawn {score[Outcome.DRAW]} "
                f"and lost {score[Outcome.LOSS]}."
            )
            if learner.died:
                click.echo(f"An opening box is empty, so {kit.names.machine} has died.")
                return
            if _ask("Press Enter for another game, or q to stop").startswith("n"):
                return
    except EOFError:
        click.echo()


def _ask(question: str) -> str:
    """Raises EOFError when the visitor has had enough, however they say so."""
    click.echo(f"{question}: ", nl=False)
    line = sys.stdin.buffer.readline().decode(errors="replace")
    answer = line.strip().casefold()
    if not line or answer in ("q", "quit"):
        raise EOFError
    if not sys.stdin.isatty():
        click.echo(answer if answer.isascii() else "")
    return answer


def _typed_move(game: Game, answer: str, moves: Sequence[Move]) -> Move | None:
    """Find the legal move that was typed in numbers, with or without anything between them."""
    notation = game.notation("")
    return notation.spellings(moves).get(notation.bare(answer))


class _Table:
    """One game between the machine and the person at the keyboard."""

    def __init__(self, kit: Kit, learner: Learner) -> None:
        self.kit, self.learner = kit, learner
        self.player = kit.machine.spec.player
        self.position = kit.game.start

    def play(self) -> Outcome:
        kit, learner = self.kit, self.learner
        outcome = play_game(kit.game, self.player, self._machine_move, self._visitor_move)
        click.echo(f"\n{board(kit.game, self.position)}\n")
        click.secho(VERDICTS[outcome].format(kit.names.machine), bold=True)
        for box, colour, change, refilled, counts in learner.learn(outcome):
            note = f"{change:+} {kit.palette[colour].name}" if change else "no change"
            note = "emptied and refilled" if refilled else note
            click.echo(f"  Box {box}: {note}. It now holds {contents(kit, counts)}.")
        return outcome

    def _machine_move(self, position: Position) -> Move | None:
        kit, move = self.kit, self.learner.move(position)
        if row := kit.machine.rows.get(position):
            held = contents(kit, self.learner.beads[kit.machine.place(row.box)])
            turned = f", transform {row.transform}" if kit.game.needs_lookup else ""
            click.echo(f"Box {row.box}{turned}. It holds {held}.")
        if move is None:
            click.echo(f"{kit.names.machine} resigns.")
            return None
        if row:
            colour = kit.palette[self.learner.draws[-1].colour].name
            click.echo(f"{kit.names.machine} draws {colour}, and so plays {written(move)}.")
        else:
            click.echo(f"{kit.names.machine} needs no box here, and plays {written(move)}.")
        self.position = kit.game.play(position, self.player, move)
        return move

    def _visitor_move(self, position: Position) -> Move:
        game, visitor = self.kit.game, 1 - self.player
        moves = game.moves(position, visitor)
        click.echo(f"\n{board(game, position)}\n")
        question = f"Your move ({', '.join(map(written, moves))})"
        while not (move := _typed_move(game, _ask(question), moves)):
            click.echo("That is not one of your moves.")
        self.position = game.play(position, visitor, move)
        return move
