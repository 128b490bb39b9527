"""Write a game log that replays to the same history, on any computer."""

from menace_kit.event.entry_text import entry_text
from menace_kit.event.live.sets import plain
from menace_kit.event.log.export_cells import kit_cell, record_cell
from menace_kit.event.log.vocabulary import EXPORTED
from menace_kit.event.records import Abandoned, Filled, LoggedGame, Missing
from menace_kit.event.replay import Applied, Replay
from menace_kit.games import written
from menace_kit.spreadsheets import csv_file

GameCells = tuple[int | str, str, str]  # its number, moves and result


def _game_cells(applied: Applied) -> GameCells | None:
    """Give the cells of a row that this entry begins, or None if it joins the row before."""
    match applied.entry:
        case LoggedGame(number, _, moves, resigned) if applied.outcome is not None:
            # Spaces, since a spreadsheet leaves such a cell alone.
            played = " ".join([*map(written, moves), *(["R"] if resigned else [])])
            return number, played, applied.outcome.name[0]
        case Abandoned(number):
            return number, "abandoned", ""
        case Missing(number):
            return number, "missing", ""
        case Filled(after) if after > applied.follows:
            return after, "", ""
    return None


def write_log(replay: Replay) -> bytes:
    """Give each game a row, with the notes that followed it. The first row names the kit."""
    games: list[GameCells] = [("", "", "")]  # for what came before any game
    notes: list[list[str]] = [[]]
    for applied in replay.history:
        if cells := _game_cells(applied):
            games.append(cells)
            notes.append([])
        if not isinstance(applied.entry, LoggedGame | Abandoned | Missing):
            notes[-1].append(entry_text(applied.entry))
    record = record_cell(replay.origin)
    rows = [[*game, " / ".join(made), "", record] for game, made in zip(games, notes, strict=True)]
    if len(rows) > 1 and not notes[0]:
        del rows[0]
    rows[0][EXPORTED.index("kit")] = kit_cell(plain(replay.kit.settings))
    return csv_file(EXPORTED, rows)
