"""The words that a score sheet can be typed with, in every language."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Mapping
from difflib import get_close_matches
from enum import IntEnum
from functools import cache, lru_cache
from typing import NamedTuple

from menace_kit.errors import KitError, quoted
from menace_kit.event.log.accents import spellings
from menace_kit.games import Outcome
from menace_kit.words import Wording, languages

PRINTED = ("game", "moves", "result", "score", "entries")
UNUSED = ("score", "entries")  # the printed columns that only help whoever keeps the score
TITLED = (*PRINTED, "winner", "group")  # the columns that people head in their own words
SIDES = ("O", "X", "White", "Black")
EXPORTED = ("game", "moves", "result", "corrections", "kit", "record")
LONGEST_HEADING = 60  # characters
CAPTION = re.compile(r"(\D+) (?:\d{1,3}[a-z]?|[a-z])")


class Fit(IntEnum):
    """How surely a heading names a column."""

    NEAR = 1
    SYNONYM = 2
    EXACT = 3


@lru_cache(maxsize=1000)
def plain(typed: str) -> str:
    """`Résultat (V/N/D)` is `resultat`."""
    name = typed.partition("(")[0] or typed
    letters = unicodedata.normalize("NFKD", name.replace("#", " no ").casefold())
    unaccented = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return " ".join(re.findall(r"[^\W_]+", unaccented)) or typed


class Language(NamedTuple):
    code: str
    headings: Mapping[str, tuple[str, Fit]]  # the column that each one names
    move_words: frozenset[str]  # what may head a column that holds one move
    results: Mapping[str, Outcome]
    resignations: frozenset[str]
    abandoned: frozenset[str]  # for a game that was given up
    missing: frozenset[str]  # for a game whose moves were not kept
    winners: Mapping[str, Outcome]  # the result that naming each one means
    sides: Mapping[str, str]  # the game's own name for each, such as "White"


def _forms(word: str) -> list[str]:
    """Return a word as it is matched, and the same with each wrong guess at its accents."""
    return sorted({plain(spelling) for spelling in spellings(word.strip())})


def language_of(say: Wording) -> Language:
    def typed(name: str) -> list[str]:
        words = filter(str.strip, say(f"log.typed.{name}").split(","))
        return [form for word in words for form in _forms(word)]

    def printed(key: str) -> list[str]:
        return _forms(say(key))

    headings = {word: (name, Fit.SYNONYM) for name in TITLED for word in typed(name)}
    for name in PRINTED:
        headings |= dict.fromkeys(printed(f"log.heading.{name}"), (name, Fit.EXACT))
    resignations = frozenset(printed("log.mark.resigned") + typed("resigned"))
    winners = dict.fromkeys(typed("machine"), Outcome.WIN)
    winners |= dict.fromkeys(typed("visitor"), Outcome.LOSS)
    winners |= dict.fromkeys(typed("nobody"), Outcome.DRAW)
    results = winners | dict.fromkeys(resignations, Outcome.LOSS)
    results |= {word: end for end in Outcome for word in typed(end.name.lower())}
    results |= {word: end for end in Outcome for word in printed(f"log.mark.{end.name.lower()}")}
    winners |= {word: end for word, end in results.items() if end == Outcome.DRAW and word[1:]}
    sides = {word: side for side in SIDES for word in printed(f"games.side.{side}")}
    return Language(
        code=say.language,
        headings=headings,
        move_words=frozenset([*typed("move"), *sides]),
        results=results,
        resignations=resignations,
        abandoned=frozenset(typed("abandoned")),
        missing=frozenset(typed("missing")),
        winners=winners,
        sides=sides,
    )


@cache
def shipped_languages() -> tuple[Language, ...]:
    return tuple(language_of(Wording(code)) for code in languages())


class Vocabulary:
    def __init__(self, own: Wording | None = None) -> None:
        """`own` is the kit's wording, in which a user may have changed the score sheet."""
        self._own = [language_of(own)] if own else []
        self._languages = [*self._own, *shipped_languages()]
        found = [pair for language in self._languages for pair in language.headings.items()]
        self._headings = dict(sorted(found, key=lambda pair: pair[1][1]))
        self._headings |= {name: (name, Fit.EXACT) for name in EXPORTED}
        self._move_words = {word for each in self._languages for word in each.move_words}
        self.resignations = frozenset(w for each in self._languages for w in each.resignations)
        self.abandoned = frozenset(w for each in self._languages for w in each.abandoned)
        self.missing = frozenset(w for each in self._languages for w in each.missing)
        self._endings = {word for each in self._languages for word in each.results}
        self._endings |= self.abandoned | self.missing
        # "Team leader" is no column of groups, so those titles must be spelt in full.
        self._guessable = [word for word, (name, _) in self._headings.items() if name != "group"]

    def is_title(self, cell: str) -> bool:
        """Say quickly whether a cell is, letter for letter, one of the known headings."""
        is_short_text = 0 < len(cell) <= LONGEST_HEADING and not cell[0].isdecimal()
        return is_short_text and plain(cell) in self._headings

    def names_a_group(self, cell: str) -> bool:
        """Say whether a cell is a caption such as `Group 2` or `Team B`."""
        found = CAPTION.fullmatch(plain(cell)) if len(cell) <= LONGEST_HEADING else None
        return found is not None and self._headings.get(found[1]) == ("group", Fit.SYNONYM)

    def ends_a_game(self, word: str) -> bool:
        return plain(word) in self._endings

    def knows(self, word: str) -> bool:
        return self.is_title(word) or self.ends_a_game(word)

    def column(self, heading: str) -> tuple[str, Fit] | None:
        if len(heading) > LONGEST_HEADING or not (name := plain(heading)):
            return None
        if name in self._headings:
            return self._headings[name]
        names_a_player = any(name in language.winners for language in self._languages)
        if names_a_player or any(map(str.isdecimal, name)):  # "Spieler" is no slip for "Spiele"
            return None
        near = [known for known in self._guessable if sorted(known) == sorted(name)]
        near += get_close_matches(name, self._guessable, 1, 0.77)
        near += [known for known in name.split()[:1] if known in self._guessable]
        return (self._headings[near[0]][0], Fit.NEAR) if near else None

    def move_number(self, heading: str) -> int | None:
        """For the heading of a column that holds one move. 0 if it has no number, as `White`."""
        match = re.fullmatch(r"(\D*)(\d{0,2})(?:st|nd|rd|th|er|e|o)?(\D*)", plain(heading[:30]))
        if not match:
            return None
        words = f"{match[1]} {match[3]}".split()
        if match[2] and all(len(word) == 1 or word in self._move_words for word in words):
            return int(match[2])
        return 0 if words and self._move_words.issuperset(words) else None

    def winner(self, cell: str, machine_side: str) -> Outcome | None:
        """Return the machine's result, or None for a name that might be anybody's."""
        name = plain(cell)
        for language in self._languages:
            # "Machine won" says no more than "machine".
            won = {word for word, end in language.results.items() if end == Outcome.WIN}
            rest = [word for word in name.split() if word in language.winners or word not in won]
            for who in (name, " ".join(rest)):
                if who in language.winners:
                    return language.winners[who]
                if who in language.sides:
                    return Outcome.WIN if language.sides[who] == machine_side else Outcome.LOSS
        return None

    def results(self, cells: Collection[str], headings: Iterable[str]) -> "Results":
        """One letter can mean different things, so the languages are ranked for this log.

        First comes the one that reads most of its results, then most of its headings, then the
        kit's own.
        """
        words, names = set(map(plain, set(cells))), set(map(plain, headings))
        ranks: dict[tuple[int, int, bool], list[Language]] = {}
        for each in self._languages:
            fit = sum(each.headings[name][1] for name in names & each.headings.keys())
            rank = len(words & each.results.keys()), fit, each in self._own
            ranks.setdefault(rank, []).append(each)
        return Results([ranks[rank] for rank in sorted(ranks, reverse=True)])


class Results(NamedTuple):
    ranked: list[list[Language]]  # the likeliest first, with equals together

    def is_one(self, cell: str) -> bool:
        return any(plain(cell) in each.results for equals in self.ranked for each in equals)

    def meaning(self, cell: str) -> Outcome:
        word = plain(cell)
        for equals in self.ranked:
            meanings = {each.results[word] for each in equals if word in each.results}
            if len(meanings) > 1:
                raise KitError("log.which_language", cell=quoted(cell))
            if meanings:
                return meanings.pop()
        raise KitError("log.result", cell=quoted(cell))
