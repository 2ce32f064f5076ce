"""A simulated board whose hardware modules a test calls directly, with the clock in its hand."""

import importlib.util
from dataclasses import replace
from pathlib import Path

import pytest

import catgames
from catgames_desktop.simulator.boards import BOARDS
from catgames_desktop.simulator.machine import Machine

PACKAGE = Path(catgames.__file__).parent
FILES = {path.relative_to(PACKAGE.parent).as_posix(): path for path in PACKAGE.rglob("*.py")}


class Rig:
    def __init__(self, board="raspberry_pi_pico", settings=None, held=(), without=(), **changes):
        drive = {
            path: source
            for path, source in FILES.items()
            if path.removesuffix(".py").replace("/", ".") not in without
        }
        for library in ("neopixel", "adafruit_touchscreen"):
            drive[f"lib/{library}.py"] = Path(importlib.util.find_spec(library).origin)
        if settings is not None:
            drive["settings.toml"] = settings.encode()
        model = replace(BOARDS[board], **changes)
        self.machine = Machine(model, drive, b"\xff" * model.nvm_size, 0)
        self.machine.held.update(held)
        self.load = self.machine.interpreter.load
        self.modules = self.machine.interpreter.modules
        self.ticks = self.load("supervisor").ticks_ms

    def open(self):
        self.settings = self.load("catgames.config.settings").read()
        self.device = self.load("catgames.hardware.opening").open_device(self.settings)
        self.controls = self.device.controls
        return self

    def stall(self, ms):
        """Time passes with nobody polling, as during a slow refresh."""
        self.machine.now += ms

    def run(self, ms, step=1):
        """The events from polling every `step` ms."""
        events = []
        for _ in range(ms // step):
            self.stall(step)
            events.append(self.controls.poll(self.ticks()))
        return [event for event in events if event]

    def key(self, name, down, ms=0):
        self.machine.set_key(name, down)
        return self.run(ms)

    def tap(self, name):
        return self.key(name, True, 60) + self.key(name, False, 40)

    def unpolled_tap(self, name):
        for down in (True, False):
            self.key(name, down)
            self.stall(30)


@pytest.fixture
def rig():
    return Rig
