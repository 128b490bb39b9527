"""Whole numbers as any country writes them: 1720, 1,720, 1.720, 1’720 or 1 720."""

import re
from collections.abc import Sequence

from ..ink.page import Word

NUMBER = r"\d{1,3}(?:[.,’']\d{3}){1,2}|\d{1,9}"
WHOLE = re.compile(NUMBER)
LEADING = re.compile(r"\d{1,3}(?:,\d{3})?")
WIDEST_SPACE = 0.4  # of the type size; columns are further apart


def value_of(number: str) -> int:
    return int("".join(filter(str.isdecimal, number)))


def numbers_in(text: str) -> list[int]:
    return [value_of(number) for number in WHOLE.findall(text)]


def whole_number(word: Word) -> int | None:
    if word.text.isdecimal() and len(word.text) < 10:
        return int(word.text)
    return value_of(word.text) if WHOLE.fullmatch(word.text) else None


def numbers_joined(line: Sequence[Word]) -> list[Word]:
    """With each number that a space has split as one word."""
    joined = list(line[:1])
    for word in line[1:]:
        last = joined[-1]
        is_group = len(word.text) == 3 and word.text.isdecimal()
        is_close = word.left - last.right < WIDEST_SPACE * word.size
        if is_group and is_close and LEADING.fullmatch(last.text):
            text, middle = f"{last.text},{word.text}", (last.left + word.right) / 2
            joined[-1] = last._replace(text=text, x=middle, right=word.right)
        else:
            joined.append(word)
    return joined
