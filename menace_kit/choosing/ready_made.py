"""The kits that come ready to print, as `templates/ready_made.toml` lists them."""

from functools import cache
from typing import Any, Literal, NamedTuple

from menace_kit.choosing.paper import papers_for
from menace_kit.kit import Kit
from menace_kit.resources import shipped
from menace_kit.settings import Settings, make_settings
from menace_kit.settings.meanings import as_first_meant
from menace_kit.settings.values import Strict
from menace_kit.words import ENGLISH, languages

Use = Literal["lesson", "festival", "home"]

# These settings change no label.
OF_THE_PILE = ("extras", "groups", "builders", "games", "minutes", "cabinet")


class Entry(Strict):
    """One table of the file, whose opening comment explains each key."""

    use: Use
    pdfs: tuple[str, ...]
    age: int
    time: Literal["lesson", "build", "game"]
    translated: bool = False
    settings: dict[str, Any]


class ReadyMade(NamedTuple):
    """One print of an entry, in one language and on one size of paper."""

    name: str
    entry: Entry
    settings: Settings

    @property
    def pdf(self) -> str:
        """This is the file of its build that stands for the whole kit."""
        return self.entry.pdfs[0]

    @property
    def file(self) -> str:
        """This is that file's name in `output/`, without the ending."""
        language, paper = self.settings.language, self.settings.paper
        return "-".join([self.name, *([] if language == ENGLISH else [language]), paper])

    def file_of(self, pdf: str) -> str:
        """Name any of its files in the same way."""
        return self.file if pdf == self.pdf else f"{self.file}-{pdf}"

    @property
    def is_in_output(self) -> bool:
        """English is there on both sizes of paper, and some kits' translations on A4."""
        is_translation = self.entry.translated and self.settings.paper == "a4"
        return self.settings.language == ENGLISH or is_translation

    @property
    def hours(self) -> float:
        if self.entry.time == "lesson":
            return self.settings.minutes / 60
        pace = Kit(self.settings).pace
        return pace.hours_to_build if self.entry.time == "build" else pace.hours_of_play(1)


def every_print() -> list[ReadyMade]:
    """List each kit in every language, on each size of paper that the language is printed on."""
    found = []
    for name, table in shipped("ready_made").items():
        entry = Entry.model_validate(table)
        for language in languages():
            for paper in papers_for(language):
                settings = make_settings({**entry.settings, "language": language, "paper": paper})
                found.append(ReadyMade(name, entry, settings))
    return found


def ready_made() -> list[ReadyMade]:
    """List the prints that are kept in `output/`."""
    return [each for each in every_print() if each.is_in_output]


@cache
def ready_made_machines() -> dict[str, dict[str, Kit]]:
    """Give each kit's prints by file, with one print for each kit code."""
    machines: dict[str, dict[str, Kit]] = {}
    codes = set()
    for each in every_print():
        if each.settings.paper == "a4":  # The paper never changes the code.
            # Release 0.2.0 printed some with other marks, which are still on people's cups.
            prints = {each.file: each.settings, f"{each.file}-0.2.0": as_first_meant(each.settings)}
            for file, settings in prints.items():
                if (kit := Kit(settings)).code not in codes:
                    machines.setdefault(each.name, {})[file] = kit
                codes.add(kit.code)
    return machines


def reprint_options() -> list[str]:
    """Give the options that reprint a label of each kit, followed by the kits that they suit."""
    kits: dict[str, list[str]] = {}
    for name, entry in shipped("ready_made").items():
        settings = (pair for pair in entry["settings"].items() if pair[0] not in OF_THE_PILE)
        options = " ".join(f"--{key.replace('_', '-')} {value}" for key, value in settings)
        kits.setdefault(options, []).append(name)
    return [f"{options} ({', '.join(names)})" for options, names in kits.items()]
