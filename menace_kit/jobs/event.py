"""What the companion does with a whole event."""

from collections.abc import Sequence

from menace_kit.event.records import Entry, Origin
from menace_kit.event.replay import Replay
from menace_kit.kit import Kit
from menace_kit.render.pdf import to_pdf
from menace_kit.settings import Settings
from menace_kit.sheets.event import EVENT_SHEETS


def event_sheet(settings: Settings, origin: Origin, entries: Sequence[Entry], name: str) -> bytes:
    kit = Kit(settings)
    pages = EVENT_SHEETS[name](kit, Replay(kit, origin, entries))
    return to_pdf(pages, f"{kit.title}: {pages[0].title}")
