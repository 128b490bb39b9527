"""For a copy of the project with the language "xx". Prints the Latin words left on its pages."""

import json
import re
from pathlib import Path

from menace_kit import make_kit, replay_log
from menace_kit.games import SPECS
from menace_kit.page.shapes import Text
from menace_kit.sheets.catalogue import sheets_of
from menace_kit.sheets.event import EVENT_SHEETS

KITS = [
    {"machine": "menace-centre", "extras": "all", "groups": 2, "labels": "nets", "cap": 9},
    {"machine": "menace-second", "layout": "scroggs", "lookup": "pictures"},
    {"machine": "hexapawn", "extras": "all", "groups": 2, "box": "cup", "bead": "tokens"},
    {"machine": "minicheckers", "labels": "L7654", "palette": "hama", "two_sided": True},
    {"machine": "nim", "pile": 9, "groups": 1, "extras": "workshop,practice"},
]
# Settings, positions, a maker's name, curriculum codes, and the names of machines and files.
FIXED = re.compile(
    rf"\S+=\S+|[OX]{{3}}|Avery|\w+-(ALG|SOC)-\w+|[0-9A-F]{{6}}|\w+\.pdf|\b({'|'.join(SPECS)})(-\w+)?"
)


def worded_lines(page):
    """The list of contents is left out, since it has only the names of files and sheets."""
    texts = [shape for shape in page.shapes if isinstance(shape, Text)]
    listed = {each.y for each in texts if each.text == "☰"}
    return [each.text for each in texts if each.y not in listed]


def latin_words(pages):
    lines = (line for page in pages for line in worded_lines(page))
    lines = (line for line in lines if "§" not in line)  # the stamp is the same in every language
    lines = (line for line in lines if not line.startswith("menace-kit replay"))  # so is a command
    return {word for line in lines for word in re.findall(r"[A-Za-z]{3,}", FIXED.sub("", line))}


if __name__ == "__main__":
    found = {}
    for settings in KITS:
        kit = make_kit(language="xx", games=10, **settings)
        for sheet in sheets_of(kit):
            found.setdefault(sheet.name, set()).update(latin_words(sheet.pages(kit)))
    Path("log.csv").write_text("game,moves,result\n1,5 2 1 3 9,L\n")
    record = replay_log("log.csv", make_kit(language="xx", machine="menace-centre", rules="michie"))
    for name, draw in EVENT_SHEETS.items():
        found[name] = latin_words(draw(record.kit, record)) - {"log", "csv", "michie"}
    print(json.dumps({name: sorted(words) for name, words in found.items() if words}))
