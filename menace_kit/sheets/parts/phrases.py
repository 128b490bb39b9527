"""Facts about a kit, put into its wording. The bead rules are worded here and nowhere else."""

from collections.abc import Iterable
from itertools import groupby

from menace_kit.games import Move, Outcome
from menace_kit.games.tree import outcomes_of
from menace_kit.kit import Kit
from menace_kit.sheets.parts.figures import rule_sentence
from menace_kit.sheets.parts.stock import chosen_stock_name


def number_ranges(numbers: Iterable[int]) -> list[str]:
    """Sorted, with runs of three or more as `12–20`."""
    runs = groupby(enumerate(sorted(numbers)), key=lambda pair: pair[1] - pair[0])
    words = []
    for _, pairs in runs:
        run = [str(number) for _, number in pairs]
        words += run if len(run) < 3 else [f"{run[0]}–{run[-1]}"]
    return words


def move_words(move: Move) -> str:
    return "→".join(map(str, move))


def materials(kit: Kit) -> dict[str, object]:
    """The values for wording about what to print on."""
    return {"stock": chosen_stock_name(kit) if kit.on_stickers else "", "card": kit.settings.card}


def _reward_rule(kit: Kit, outcome: Outcome) -> str:
    rules = kit.rules
    beads = rules.reward(outcome, 0)
    figures = {abs(beads)}
    if not beads:
        key = "rules.nothing"
    elif rules.reaches_last_only(outcome):
        key = "rules.take_last" if beads < 0 else "rules.add_last"
    elif rules.reward(outcome, 1) != beads:
        key, figures = "rules.graded", set(range(1, beads + 1))
    else:
        key = "rules.take" if beads < 0 else "rules.add"
    action = rule_sentence(kit, key, figures, count=abs(beads))
    if beads < -1:
        action += " " + rule_sentence(kit, "rules.fewer", figures, count=abs(beads))
    return rule_sentence(kit, f"rules.{outcome.name.lower()}", figures, action=action)


def reward_rules(kit: Kit) -> list[str]:
    """What to do after a win, a draw (if the game has them) and a loss."""
    return [_reward_rule(kit, outcome) for outcome in outcomes_of(kit.game)]


def limit_rules(kit: Kit) -> list[str]:
    """What to do about a full or an empty box."""
    rules = kit.rules
    sentences = [rule_sentence(kit, "rules.cap", {rules.cap}, cap=rules.cap)] if rules.cap else []
    if rules.keep_each_colour:
        sentences.append(rule_sentence(kit, "rules.keep_each_colour", {1}))
    if not rules.keep_each_colour or not all(map(any, kit.start)):
        # The sentence may speak of no beads, of the last one, or of those that a refill puts in.
        refill = (
            {count for box in kit.start for count in box} if "refill" in rules.when_empty else set()
        )
        key = f"rules.{rules.when_empty_in_effect}"
        sentences.append(rule_sentence(kit, key, {0, 1, *refill}))
    return sentences


def no_box_rules(kit: Kit) -> list[str]:
    """The moves that are made without a box."""
    machine, say = kit.machine, kit.say
    sentences = []
    if opening := machine.spec.opening:
        sentences.append(rule_sentence(kit, "common.opening", opening, move=move_words(opening)))
    if len(machine.forced) > len(sentences):
        sentences.append(say("common.forced"))
    return sentences


def operating_steps(kit: Kit) -> list[str]:
    """One turn of the machine, as the operator carries it out."""
    pick = kit.say(f"common.pick.{kit.matchbox.kind}")
    return kit.say.each("common.turn", pick=pick)
