"""Whatever is pressed with one switch or few buttons, there is no error, and a way home."""

from random import Random

import pytest

from catgames.games import CATALOGUE
from tests.access.players import PAD, one_switch, pad_and_a, two_buttons
from tests.stress.test_fuzz_saves import TIMES

PLAYERS = {
    "one switch": (one_switch, ["A", "B"]),
    "two buttons": (two_buttons, ["A", "B", "B"]),
    "a pad and A": (pad_and_a, ["A", "A", *PAD]),
}
PRESSES = 120


@pytest.mark.parametrize("player", PLAYERS)
@pytest.mark.parametrize("seed", range(TIMES * len(CATALOGUE)))
def test_no_error_and_a_way_home(player, seed):
    chance, (make, keys) = Random(f"{player} {seed}"), PLAYERS[player]
    settings = {"players": "on", "lessons": chance.choice(["on", "off"]), "switch_pace": 0.5}
    settings["seats"] = chance.choice([None, "human,human", "human,easy"])
    with make(pace=chance.choice(["fast", "instant"]), **settings) as child:
        child.choose(CATALOGUE[seed % len(CATALOGUE)][1])
        for _ in range(PRESSES):
            child.sim.hold_ms = chance.choice([30, 60, 60, 60, 60, 700, 1300])
            child.sim.tap(chance.choice(keys))
            child.sim.wait(chance.choice([20, 100, 300, chance.randrange(3000)]))
            child.check()
            if child.name == "settings":  # where the controls themselves could be changed
                break
        child.sim.hold_ms = 60
        child.settle()
        child.home()
