"""Devices with few buttons, each with the child who plays it."""

from contextlib import contextmanager

from catgames_desktop.lab.few_buttons import PadChild, SwitchChild, TwoButtonChild
from catgames_desktop.simulator import Simulator
from catgames_desktop.simulator.wiring import KEYS
from tests.ui.helpers import toml

PICO = "raspberry_pi_pico"
PAD = ("UP", "DOWN", "LEFT", "RIGHT")


def only(*keys):
    """The settings of a Pico that has these buttons and no others."""
    return {f"pin_{key.lower()}": "none" for key in KEYS if key not in keys}


@contextmanager
def one_switch(board="pybadge", button="A", nvm=None, **settings):
    settings = {"switch": "on", "switch_pace": 1} | settings
    with Simulator(board, toml(**settings), nvm) as sim:
        yield SwitchChild(sim, button)


@contextmanager
def two_buttons(button="B", *others, **settings):
    with Simulator(PICO, toml(**only("A", button, *others), **settings)) as sim:
        yield TwoButtonChild(sim, button)


@contextmanager
def pad_and_a(*others, **settings):
    with Simulator(PICO, toml(**only("A", *PAD, *others), **settings)) as sim:
        yield PadChild(sim)
