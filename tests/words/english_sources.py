"""Record which English each translation was made from.

After changing English wording and its translations, run: python -m tests.words.english_sources
"""

import hashlib
import json
from pathlib import Path

from menace_kit.kit.wording import entries, texts
from menace_kit.resources import shipped
from menace_kit.words import languages

RECORD = Path(__file__).with_suffix(".json")


def digest(entry):
    """Breaking a sentence's lines in other places does not change it."""
    words = " | ".join(" ".join(str(text).split()) for text in texts(entry))
    return hashlib.sha256(words.encode()).hexdigest()[:8]


def present_digests():
    english = dict(entries(shipped("wording")))
    translated = {
        key for code in languages()[1:] for key, _ in entries(shipped(f"languages/{code}"))
    }
    return {key: digest(english[key]) for key in sorted(translated & english.keys())}


def changed_since(recorded):
    return [key for key, now in present_digests().items() if recorded.get(key) != now]


if __name__ == "__main__":
    RECORD.write_text(json.dumps(present_digests(), indent=0) + "\n", "utf-8")
