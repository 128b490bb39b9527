"""Plurals, cases, numbers and lists follow the language."""

from datetime import date

import pytest

from menace_kit.words import Wording


def in_locale(locale, **entries):
    return Wording(changes={"language": {"locale": locale}, "test": entries})


def test_polish_has_three_plurals_and_one_more_for_fractions():
    forms = {"one": "gra", "few": "{count} gry", "many": "{count} gier", "other": "{count} partii"}
    say = in_locale("pl", games=forms)
    assert [say.count("test.games", n) for n in (1, 2.0, 5, 12, 22, 1.5)] == [
        *("gra", "2 gry", "5 gier", "12 gier", "22 gry", "1,5 partii")
    ]


def test_a_sentence_asks_for_the_case_that_it_needs():
    say = in_locale(
        "pl", red={"base": "czerwony", "genitive": "czerwonego"}, none="Nie ma {colour.genitive}."
    )
    assert say("test.red") == "czerwony"
    assert say("test.none", colour=say("test.red")) == "Nie ma czerwonego."
    assert say("test.none", colour="cherry") == "Nie ma cherry."


@pytest.mark.parametrize(
    ("locale", "expected"),
    [
        ("en_GB", "1,720|−0.5|+2.0|0.0|25%|a, b and c|3 May 2027"),
        ("de", "1.720|−0,5|+2,0|0,0|25 %|a, b und c|3. Mai 2027"),
        ("fr", "1 720|−0,5|+2,0|0,0|25 %|a, b et c|3 mai 2027"),
    ],
)
def test_numbers_lists_and_dates(locale, expected):
    say = in_locale(locale, beads="{beads}")
    found = [
        *(say("test.beads", beads=1720), say.number(-0.5), say.number(2, 1, signed=True)),
        *(say.number(-0.01, 1), say.percent(0.25), say.listed("abc"), say.date(date(2027, 5, 3))),
    ]
    assert "|".join(found).replace("\N{NO-BREAK SPACE}", " ") == expected


def test_a_box_number_is_never_grouped(kit_with):
    assert kit_with(machine="nim").say("lookup.open_box", box=1234) == "Box 1234"


def test_a_game_has_its_own_sentences_and_a_user_can_change_them(kit_with):
    def resign(**changes):
        return kit_with(machine="nim", templates={"wording": changes}).say("rules.resign")

    assert "lookup" in kit_with(machine="hexapawn").say("rules.resign")
    assert "lookup" not in resign()
    assert resign(rules={"resign": "Give up."}) == "Give up."
    assert resign(for_game={"nim": {"rules": {"resign": "Stop."}}}) == "Stop."
