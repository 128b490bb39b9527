"""The ways that our own words can look once a file's accents have been guessed wrongly.

A score sheet has too few accents for any library to tell a Polish file from a French one. So
`przegrała` may arrive as `przegra³a`, and each such spelling is taken for the word itself.
"""

import unicodedata
from functools import cache

# What a file may be taken for. Only digits, dashes and a few accents matter, so a wider choice
# could only guess them wrong.
READ_AS = ["ascii", "utf_8", "utf_16", "utf_16_le", "cp1252", "cp1250", "latin_1"]
ONE_BYTE = ["cp1252", "cp1250", "latin_1"]
# What Excel saves in western and central Europe: on Windows, on a Mac, and as "CSV (MS-DOS)".
SAVED_AS = ["utf_8", "cp1252", "cp1250", "mac_roman", "mac_latin2", "cp850", "cp852"]


@cache
def spellings(word: str) -> frozenset[str]:
    """Return the word, and all that it can become between being saved and being read."""
    if word.isascii():
        return frozenset([word])
    typed = {word, word.lower(), word.capitalize(), word.upper()}
    saved = {each.encode(encoding, "replace") for each in typed for encoding in SAVED_AS}
    read = {each.decode(encoding, "replace") for each in saved for encoding in ONE_BYTE}
    return frozenset(unicodedata.normalize("NFKC", each) for each in typed | read)
