"""What Operate, Projector and Events all show of a kit."""

from functools import lru_cache, partial
from typing import Any

from menace_kit.event.live import instructions
from menace_kit.event.live.event import Event
from menace_kit.event.live.sets import SetRecord
from menace_kit.kit import Kit
from menace_kit.web import pictures
from menace_kit.web.language import PageWords, language, wording_in, words


@lru_cache(maxsize=8)
def _names(kit: Kit, code: str) -> dict[str, Any]:
    spoken = kit.in_language(code)
    pairs = zip(kit.palette, spoken.palette, strict=True)
    player = kit.machine.spec.player
    return {
        "kit": kit,
        "say": PageWords(partial(wording_in, code, kit.game.key, kit.game.kind_of_play)),
        "title": spoken.title,
        "palette": [printed._replace(name=said.name) for printed, said in pairs],
        "machine_side": spoken.words.side(player),
        "visitor_side": spoken.words.side(1 - player),
        "game_name": spoken.names.say(f"games.{kit.game.key}.name"),
    }


def kit_values(kit: Kit) -> dict[str, Any]:
    """For a template. Names are in the app's language, but marks stay as they are printed."""
    return _names(kit, language())


def set_title(record: SetRecord) -> str:
    """Give a set's name, or else its machine's. No kit is made, so a damaged set has one too."""
    machine = str(record.settings.get("machine"))
    return record.tag.name or words().get(f"games.title.{machine}", machine)


def table_values(event: Event) -> dict[str, Any]:
    played = instructions.machine_move(event)
    board = pictures.table_picture(event.kit, event.table.position, played.move if played else ())
    return kit_values(event.kit) | {"event": event, "played": played, "board": board}
