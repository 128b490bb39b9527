"""A score sheet is read in whichever languages are shipped."""

import json
from itertools import combinations, product

import pytest

from menace_kit import KitError, make_kit, replay_log
from menace_kit.event.log import vocabulary
from menace_kit.event.log.vocabulary import PRINTED, TITLED, Vocabulary, language_of, plain
from menace_kit.games import Outcome
from menace_kit.kit.storing import kit_toml
from menace_kit.words import Wording, languages
from tests.support.logs import log_text

ENDS = {end.name.lower(): end for end in Outcome}
# D is a loss here, and R a draw.
MADE_UP = {
    "heading": {"game": "Partie", "moves": "Coups", "result": "Résultat", "score": "Score"},
    "mark": {"win": "gagné", "draw": "nul", "loss": "perdu", "resigned": "fin"},
    "typed": {"win": "v", "draw": "r", "loss": "d", "resigned": "f"},
}


def words(say, name):
    printed = f"log.{'heading' if name in PRINTED else 'mark'}.{name}"
    typed = [word.strip() for word in say(f"log.typed.{name}").split(",")]
    return [say(printed), *filter(None, typed)] if printed in say else typed


def heading(say, names=PRINTED[:3]):
    return ",".join(say(f"log.heading.{name}") for name in names)


@pytest.mark.parametrize(("typed", "printed"), list(product(languages(), repeat=2)))
def test_a_sheet_in_any_language_is_read_for_a_kit_in_any(log_file, typed, printed):
    say, kit = Wording(typed), make_kit(language=printed)
    games = {"5 2 1 3 9": "win", "5 1 9 3 2 8 4 6 7": "draw", "1 4 9 5 7 6": "loss"}
    games |= {f"5 2 {word}": "loss" for word in words(say, "resigned")}
    rows = [f"{moves},{say(f'log.mark.{end}').upper()},0" for moves, end in games.items()]
    replay = replay_log(log_file(log_text(rows, heading(say, PRINTED))), kit)
    assert [game.stated for game in replay.entries] == [ENDS[end] for end in games.values()]
    assert replay.outcomes == [ENDS[end] for end in games.values()]
    assert replay.origin.ignored_columns == ()


@pytest.mark.parametrize("language", languages())
def test_the_headings_or_the_kit_settle_every_result_word(language):
    """Alone in its log, under the fewest headings, whatever it means in other languages."""
    say = Wording(language)
    titles = heading(say, ["game", "result"]).split(",")
    for name, end in ENDS.items():
        for word in words(say, name):
            for kit_language in languages():
                alike = plain(heading(Wording(kit_language), ["game", "result"])) == plain(
                    ",".join(titles)
                )
                if kit_language == language or not alike:
                    results = Vocabulary(Wording(kit_language)).results([word], titles)
                    assert results.meaning(word) == end, (word, kit_language)


@pytest.mark.parametrize("language", languages())
def test_no_word_has_two_jobs(language):
    say, everything = Wording(language), Vocabulary()
    for names in (TITLED, [*ENDS, "resigned", "abandoned", "missing", "machine", "visitor"]):
        for one, other in combinations(names, 2):
            assert not {*map(plain, words(say, one))} & {*map(plain, words(say, other))}
    for name in TITLED:
        assert {everything.column(word)[0] for word in words(say, name)} == {name}


def test_no_language_takes_a_game_that_ended_for_one_that_did_not():
    everything = Vocabulary()
    ended = {word for each in vocabulary.shipped_languages() for word in each.results}
    assert not ended & (everything.abandoned | everything.missing)
    assert not everything.abandoned & everything.missing


SAVED_AS = [
    *product(["de", "es", "fr"], ["cp1252", "mac_roman", "cp850"]),
    *product(["pl"], ["cp1250", "mac_latin2", "cp852"]),
]


@pytest.mark.parametrize(("language", "encoding"), SAVED_AS)
def test_a_wrongly_guessed_accent_does_no_harm(log_file, language, encoding):
    """Each word has a file to itself, which leaves the least to guess from."""
    say, kit = Wording(language), make_kit()
    rows = ["5 2 1 3 9,"]
    rows += [f"5 2 {word}," for word in words(say, "resigned") if not word.isascii()]
    for name in (*ENDS, "abandoned", "missing"):
        accented = [word for word in words(say, name) if not word.isascii()]
        rows += [f",{cased}" for word in accented for cased in (word, word.upper())]
    for row in rows:
        text = log_text([row], heading(say))
        clean = replay_log(log_file(text), kit)
        saved = replay_log(log_file(text.encode(encoding, "replace")), kit)
        assert len(saved.entries) == 1
        assert (saved.entries, saved.origin) == (clean.entries, clean.origin), row


def test_a_macs_dashes_and_fixed_spaces_still_separate_moves(log_file):
    log = log_file("game,moves\n1,1–4—9\xa05–7–6\n", "mac_roman")
    assert replay_log(log).outcomes == [Outcome.LOSS]


@pytest.fixture
def rivals(monkeypatch):
    """English, and made-up languages whose letters clash with it."""

    def ship(*wordings):
        made = [language_of(Wording(changes={"log": wording})) for wording in ({}, *wordings)]
        monkeypatch.setattr(vocabulary, "shipped_languages", lambda: made)

    return ship


@pytest.mark.parametrize(
    ("titles", "letters", "outcomes"),
    [
        ("game,result", "DR", [0, -1]),
        ("PARTIE,resultat", "DR", [-1, 0]),
        ("game,result", "VD", [1, -1]),
        ("Partie,Résultat", "WDL", [1, 0, -1]),
    ],
)
def test_a_letter_with_two_meanings_is_settled(log_file, rivals, titles, letters, outcomes):
    rivals(MADE_UP)
    assert replay_log(log_file(log_text(letters, titles))).outcomes == outcomes


def test_one_that_nothing_settles_is_refused_until_the_kit_does(log_file, rivals):
    rivals(MADE_UP, {"heading": MADE_UP["heading"]})
    log = log_file(log_text("D", "Partie,Résultat"))
    with pytest.raises(KitError, match="different languages"):
        replay_log(log)
    assert replay_log(log, templates={"wording": {"log": MADE_UP}}).outcomes == [-1]


def test_a_sheet_in_a_users_own_wording_is_read(log_file):
    own = {"heading": {"game": "Spel", "moves": "Zetten"}, "mark": {"resigned": "opgegeven"}}
    log = log_file("Spel,Zetten\n1,5 2 opgegeven\n")
    assert replay_log(log, templates={"wording": {"log": own}}).outcomes == [-1]


@pytest.mark.parametrize("language", languages())
def test_the_terminal_stays_english_and_the_labels_keep_their_marks(cli, log_file, language):
    log = log_file(log_text(["1 4 9 5 7 6"] * 12))
    (config := log.with_name("kit.toml")).write_text(kit_toml(make_kit()), "utf-8")
    for command in ("replay", "imitate"):
        english = cli(command, log, "--config", config, "--json")
        translated = cli(command, log, "--config", config, "--json", "--language", language)
        assert json.loads(translated.stdout) == json.loads(english.stdout)
        assert translated.stderr == english.stderr
    assert replay_log(log, config=config, language=language).kit.settings.language == language
