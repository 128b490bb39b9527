"""What the companion does with a whole event."""

from collections.abc import Sequence
from dataclasses import replace

from menace_kit.errors import KitError
from menace_kit.event.live.desk import Desk
from menace_kit.event.progress import Bands, score_bands
from menace_kit.event.records import Entry, LoggedGame, Origin
from menace_kit.event.replay import Replay
from menace_kit.kit import Kit
from menace_kit.render.pdf import to_pdf
from menace_kit.settings import Settings
from menace_kit.sheets.event import EVENT_SHEETS

MOST_BY_CHANCE = 2  # two days may well begin with the same game or two


def event_sheet(settings: Settings, origin: Origin, entries: Sequence[Entry], name: str) -> bytes:
    kit = Kit(settings)
    pages = EVENT_SHEETS[name](kit, Replay(kit, origin, entries))
    return to_pdf(pages, f"{kit.title}: {pages[0].title}")


def bands(settings: Settings, games: int) -> Bands:
    kit = Kit(settings)
    return score_bands(kit.machine, kit.rules, kit.start, games)


def _continued(past: Sequence[Entry], log: Sequence[Entry]) -> list[Entry]:
    """`past`, and then a log of later games, which may number them afresh or repeat the past."""
    played = [entry for entry in past if isinstance(entry, LoggedGame)]
    logged = [entry for entry in log if isinstance(entry, LoggedGame)]
    if not played or not logged:
        return [*past, *log]
    repeats = [game.moves for game in logged[: len(played)]] == [game.moves for game in played]
    if repeats and len(played) > MOST_BY_CHANCE:
        return [*past, *log[log.index(logged[len(played) - 1]) + 1 :]]
    shift = max(played[-1].number + 1 - logged[0].number, 0)
    later = (replace(e, number=e.number + shift) if isinstance(e, LoggedGame) else e for e in log)
    return [*past, *later]


def carry_on_from(desk: Desk, log: Replay, follows: bool) -> None:
    """Start an event from a log, which `follows` the real event's games or else began afresh."""
    if log.origin.practice:
        raise KitError("live.practice_log")
    if not log.entries:
        raise KitError("live.empty_log")
    real = desk.event_of(desk.real)
    is_same = log.kit.identity == real.kit.identity
    is_whole = log.origin.event is not None  # an export holds its event from the start
    past = real.replay.entries if follows and is_same and not is_whole else []
    desk.take_in(real.kit if is_same else log.kit, _continued(past, log.entries))
