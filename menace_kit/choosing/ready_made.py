"""The kits that are shipped ready to print."""

from functools import cache
from typing import NamedTuple

from menace_kit.kit import Kit
from menace_kit.resources import shipped
from menace_kit.settings import Settings, make_settings
from menace_kit.words import ENGLISH, languages


class ReadyMade(NamedTuple):
    name: str  # of its table in `templates/ready_made.toml`
    pdf: str  # which of a build's files it is
    settings: Settings

    @property
    def file(self) -> str:
        """This is its name in `output/`, without the ending."""
        language, paper = self.settings.language, self.settings.paper
        return "-".join([self.name, *([] if language == ENGLISH else [language]), paper])


def ready_made() -> list[ReadyMade]:
    """List every file. English comes on both sizes of paper, and other languages on A4."""
    found = []
    for name, kit in shipped("ready_made").items():
        prints = [(ENGLISH, "a4"), (ENGLISH, "letter")]
        prints += [(code, "a4") for code in languages()[1:] if kit.get("translated")]
        for language, paper in prints:
            settings = make_settings({**kit["settings"], "language": language, "paper": paper})
            found.append(ReadyMade(name, kit["pdf"], settings))
    return found


@cache
def ready_made_machines() -> dict[str, dict[str, Kit]]:
    """Give each kit's prints by file, with one print for each kit code."""
    machines: dict[str, dict[str, Kit]] = {}
    codes = set()
    for each in ready_made():
        kit = Kit(each.settings)
        if kit.code not in codes:
            machines.setdefault(each.name, {})[each.file] = kit
        codes.add(kit.code)
    return machines
