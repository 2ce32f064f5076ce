"""A program can call `App.step` itself: it never waits, and idling is one of its states."""

from catgames_desktop.simulator import Simulator
from tests.ui.helpers import toml

#: It counts the steps that slept, and tells each change of state.
STEPPER = """
import time
from supervisor import ticks_ms

nap = time.sleep
from catgames.ui.start import start

app = start()
from catgames.ui import app as loop

time.sleep = loop.sleep = lambda seconds: print("slept")
state = None
while True:
    ms = app.step()
    now = (app.name, "dark" if app.idle.dark else "dim") if app.idle else (app.name, "awake")
    if now != state:
        state = now
        print("state", *state)
    nap(max(ms, 1) / 1000)
"""


def test_a_stepped_device_plays_dims_goes_dark_and_wakes():
    with Simulator("pybadge", toml(pace="normal"), files={"code.py": STEPPER}) as sim:
        sim.expect("state home awake")
        for _ in range(3):
            sim.tap("A")
            sim.settle()
        sim.expect("state .view awake")
        sim.wait(62_000)
        sim.expect("state .view dim")
        sim.wait(121_000)
        sim.expect("state .view dark")
        sim.tap("B")
        sim.expect("state .view awake")
        assert "slept" not in sim.serial
