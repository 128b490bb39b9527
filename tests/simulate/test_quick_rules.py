"""The quick rules must earn their place: the full machine never loses more often under them."""

import pytest

from menace_kit.sheets.parts.phrases import reward_rules
from menace_kit.simulate.opponents import OPPONENTS, opponent_of
from menace_kit.simulate.runs.experiment import Training
from menace_kit.simulate.runs.train import train


@pytest.mark.parametrize("opponent", OPPONENTS)
@pytest.mark.parametrize("games", [50, 200, 1000])
def test_they_lose_less_often_than_the_workshop_rules(kit_with, opponent, games):
    def outlook(rules):
        kit = kit_with(rules=rules)
        policy = opponent_of(kit.machine, opponent)
        return train(Training(kit.machine, kit.rules, kit.start, policy, games, 50), 2).outlook

    quick = outlook("quick")
    assert quick.after.loss < outlook("workshop").after.loss
    assert not quick.died


def test_the_rules_say_what_to_do_with_fewer_than_three(kit_with):
    assert "fewer" in reward_rules(kit_with(rules="quick"))[-1]
    assert "fewer" not in reward_rules(kit_with())[-1]
