"""What a journal says of each set of boxes, without replaying its games."""

from collections.abc import Iterable
from datetime import datetime
from typing import Any, NamedTuple

from menace_kit.errors import KitError
from menace_kit.event.records import BoxSet, Origin
from menace_kit.kit import Kit
from menace_kit.settings import Settings
from menace_kit.settings.meanings import (
    marked_like,
    marks_in_force,
    stored_settings,
    with_marks_stated,
)


class Tag(NamedTuple):
    """This is how a set is known. The latest one in the journal holds."""

    key: str
    name: str = ""
    hidden: bool = False
    # Starting again keeps the real boxes, so both histories have the first one's key here.
    # Journals of formats 1 and 2 did not say which events shared boxes, and leave it empty.
    boxes: str = ""
    number: int = 0  # as those formats numbered the event, since their audits name it so
    wanted: bool = False  # somebody asked for it by name, so it is listed before its first step


class SetRecord(NamedTuple):
    id: int  # only within this journal
    started: datetime
    began_with: dict[str, Any]
    settings: dict[str, Any]  # of its machine's latest print
    is_practice: bool
    games: int
    tag: Tag
    has_steps: bool
    last_row: int  # that was not a tag

    @property
    def is_used(self) -> bool:
        """Until it is used, a record only remembers which design somebody has in mind."""
        is_old_choice = bool(self.tag.number) and not self.is_placeholder
        return self.has_steps or self.tag.wanted or is_old_choice

    @property
    def is_placeholder(self) -> bool:
        """Earlier releases began every journal with an event that nobody had chosen."""
        is_standard = self.settings.keys() <= {"machine", "language"}
        is_untouched = bool(self.tag.number) and not (self.has_steps or self.tag.wanted)
        return is_untouched and is_standard and self.settings.get("machine") == "menace"

    @property
    def origin(self) -> Origin:
        box_set = None if self.is_practice else BoxSet(self.tag.key, self.tag.name)
        return Origin(self.tag.number or None, self.started.date(), self.is_practice, box_set)


def plain(settings: Settings) -> dict[str, Any]:
    """Give the settings as JSON values. The machine is named even if it is the default."""
    settings = with_marks_stated(settings)
    named = {"machine", *(["games"] if settings.groups else [])}  # groups change the usual games
    return settings.model_dump(include=named) | settings.model_dump(
        mode="json", exclude_defaults=True
    )


def reprinted(record: SetRecord, settings: Settings) -> dict[str, Any]:
    """Give a set the words of another print. Its labels are glued on, so it keeps their marks."""
    glued = stored_settings(record.settings)
    settings = marked_like(settings, glued)
    if not settings.marks and marks_in_force(settings) != marks_in_force(glued):
        settings = settings.model_copy(update={"marks": marks_in_force(glued)})
    return plain(settings)


def kit_of(record: SetRecord) -> Kit:
    return Kit(stored_settings(record.settings))


def sound_kit_of(record: SetRecord) -> Kit | None:
    """One damaged record must not stop the others from being listed or opened."""
    try:
        return kit_of(record)
    except KitError:
        return None


def is_of(record: SetRecord, kit: Kit) -> bool:
    """Tell whether a set has this design. Other words, paper or sheets leave the boxes the same."""
    if record.settings.get("machine") != kit.settings.machine:
        return False
    own = sound_kit_of(record)
    return own is not None and own.identity == kit.identity


def real_sets(records: Iterable[SetRecord]) -> list[SetRecord]:
    """List the sets that somebody may have on the table."""
    return [r for r in records if r.is_used and not r.is_practice and not r.tag.hidden]


def sharing_boxes(records: Iterable[SetRecord], record: SetRecord) -> list[SetRecord]:
    """List this history and any others of the same boxes, the one that last used them first."""
    if record.is_practice:
        return [record]
    kit = kit_of(record)
    found = [
        other
        for other in records
        if other.id == record.id
        or (other.is_used and not other.is_practice and other.tag.boxes == record.tag.boxes)
    ]
    return sorted((each for each in found if is_of(each, kit)), key=lambda each: each.tag.hidden)
