"""A save with a language and the switch. Every later release must open it: never make it again.

In the simulator, Zoé played five moves of Wolle. Then the device was set to French, and to one
switch with two seconds a step.
"""

from pathlib import Path

from catgames_desktop.lab.few_buttons import SwitchChild
from catgames_desktop.simulator import Simulator
from tests.ui.helpers import game, toml


def test_it_opens_whole_and_plays_on():
    nvm = Path(__file__).with_name("access.nvm").read_bytes()
    with Simulator("pybadge", toml(players="on"), nvm) as sim:
        child = SwitchChild(sim, "B")
        assert (child.app.language, child.app.adapter.pace) == ("fr", 2000)
        child.choose("Wolle", "Continue")
        assert (list(child.match.names), game(child).moves) == (["Zoé", "Bean"], 5)
        child.play(1)
        assert game(child).moves > 5
