"""What a record is of, in sentences, for the sheets and the terminal alike."""

from collections.abc import Iterable, Sequence

from menace_kit.event.adding import Addition
from menace_kit.event.records import BoxSet, KitSource
from menace_kit.event.replay import Replay
from menace_kit.kit import Kit
from menace_kit.words import Wording

MOST_RUNS = 8  # of numbers, in one sentence


def span(say: Wording, numbers: range) -> str:
    return "–".join(map(say.number, sorted({numbers[0], numbers[-1]})))


def about_kit(kit: Kit, source: KitSource, code: str) -> list[str]:
    """`code` is the printed one, which `kit` lacks if it was only made to speak English."""
    say = kit.say
    names = {"machine": kit.settings.machine, "rules": kit.words.rules_title}
    sentences = [say("log.about.kit", code=code, **names)]
    if kit.trained and not kit.settings.history:
        sentences.append(say("log.about.trained"))
    if source.kind != "given":
        sentences.append(say(f"log.about.kit_from.{source.kind}", file=source.file))
    return [*sentences, say("log.about.changed")] if source.changed else sentences


def set_title(say: Wording, box_set: BoxSet) -> str:
    """Name a set of boxes by its key, and by its name too if it has one."""
    return say("history.named_set" if box_set.name else "history.unnamed_set", **box_set._asdict())


def about_event(say: Wording, replay: Replay) -> list[str]:
    origin = replay.origin
    facts = {
        "practice": origin.practice,
        "box_set": origin.box_set and set_title(say, origin.box_set),
        "event": origin.event,
        "day": origin.day and say.date(origin.day),
        "log": origin.log,
        "began_from": origin.began_from,
        "filled_after": replay.filled_after,
    }
    return [say(f"log.about.{key}", **facts) for key, value in facts.items() if value]


def runs_of(numbers: Iterable[int]) -> list[range]:
    """Gather numbers that follow one another."""
    runs: list[range] = []
    for number in sorted(numbers):
        first = runs.pop().start if runs and runs[-1].stop == number else number
        runs.append(range(first, number + 1))
    return runs


def _spans(say: Wording, runs: Sequence[range]) -> str:
    spans = [span(say, run) for run in runs[:MOST_RUNS]]
    return ", ".join(spans) + ", …" * (len(runs) > MOST_RUNS)


def shortcomings(say: Wording, replay: Replay) -> list[str]:
    sentences = []
    if not replay.knows_beads:
        sentences.append(say("log.about.results_only"))
    if left_out := replay.origin.left_out:
        sentences.append(say.count("log.about.left_out", len(left_out)))
    if gaps := replay.gaps:
        sentences.append(
            say.count("history.missing", sum(map(len, gaps)), numbers=_spans(say, gaps))
        )
    if replay.knows_beads and (doubted := replay.in_doubt()):
        sentences.append(say.count("history.in_doubt", len(doubted)))
    return sentences


def about_addition(say: Wording, addition: Addition) -> list[str]:
    """Say which of a log's games are new, which are already counted, and which differ."""
    games = {
        "counted": addition.counted,
        "replaced": addition.replaced,
        "dropped": addition.dropped,
        "new": addition.new,
        "missing": addition.missing,
    }
    sentences = [
        say.count(f"history.added.{key}", len(numbers), numbers=_spans(say, runs_of(numbers)))
        for key, numbers in games.items()
        if numbers
    ]
    amounts = {
        "moved": addition.moved,
        "later": addition.later,
        "notes": addition.notes,
        "doubted": len(addition.doubted),
    }
    sentences += [say.count(f"history.added.{key}", n) for key, n in amounts.items() if n]
    is_nothing = not (addition.new or addition.notes or addition.rewrites)
    return [*sentences, say("history.added.nothing")] if is_nothing else sentences
