"""Carries out script commands on a machine, and watches its console for failures."""

import json
import re
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

from catgames_desktop.simulator import Failure
from catgames_desktop.simulator.player import (
    MONKEY_KEYS,
    PAINT_GAP_MS,
    RELEASE_GAP_MS,
    monkey_numbers,
    scaled,
)
from catgames_desktop.simulator.script import find_crash, save_screenshot
from samd51.machine import Machine

STEP_MS = 1.0
LAST_WORDS_MS = 200  # time for the rest of a crash report to arrive


def to_json(value: Any, indent: int | None = None) -> str:
    """With times rounded to 0.01 ms."""
    rounded = json.loads(json.dumps(value), parse_float=lambda text: round(float(text), 2))
    return json.dumps(rounded, indent=indent)


class Player:
    """Has a method for each command of the script language."""

    def __init__(self, machine: Machine, out: Path, scale: int) -> None:
        self.machine = machine
        self.settle_timeouts = 0
        self.lowest_free_heap: int | None = None
        self._out = out
        self._scale = scale
        self._timeout_ms, self._hold_ms, self._patience_ms = 10_000.0, 60.0, 1000.0
        self._reads_heap = True
        self._checked = ""
        self._matched = 0

    def timeout(self, ms: float) -> None:
        self._timeout_ms = ms

    def hold(self, ms: float) -> None:
        self._hold_ms = ms

    def patience(self, ms: float) -> None:
        self._patience_ms = ms

    def quiet(self, ms: float) -> None:
        self.machine.meter.quiet_ms = ms

    def heap(self, on: bool) -> None:
        self._reads_heap = on

    def battery(self, millivolts: int) -> None:
        self.machine.battery_mv = millivolts

    def shake(self, ms: float) -> None:
        if self.machine.tilt:
            self.machine.tilt.shake(ms)
        self.wait(ms)

    def wait(self, ms: float) -> None:
        self._run_until(lambda: False, ms)

    def press(self, key: str) -> None:
        self.machine.set_key(key, True)

    def release(self, key: str) -> None:
        self.machine.set_key(key, False)

    def tap(self, key: str) -> None:
        self.press(key)
        self.wait(self._hold_ms)
        self.release(key)
        self.wait(RELEASE_GAP_MS)

    def touch(self, x: int, y: int) -> None:
        self.machine.put_finger(x, y)
        self.wait(self._hold_ms)
        self.machine.lift_finger()
        self.wait(RELEASE_GAP_MS)

    def settle(self) -> None:
        machine, meter, start = self.machine, self.machine.meter, self.machine.now

        def settled() -> bool:
            if meter.awaits_picture and not machine.has_finished:
                return False
            tap = meter.tap
            if tap and not tap.pixels and machine.now - tap.at_ms < self._patience_ms:
                return False
            return machine.now - max(start, meter.last_pixel_at) >= meter.quiet_ms

        if not self._run_until(settled, self._timeout_ms):
            self._warn("settle")
        if self._reads_heap:
            self._read_heap()

    def drawn(self) -> None:
        machine = self.machine

        def drawing() -> bool:
            return machine.now - machine.meter.last_pixel_at < PAINT_GAP_MS

        begun = self._run_until(drawing, self._patience_ms)
        if begun and not self._run_until(lambda: not drawing(), self._timeout_ms):
            self._warn("drawn")

    def expect(self, pattern: re.Pattern[str], timeout_ms: float | None = None) -> None:
        """Looks only at output that came after the previous match."""

        def find() -> re.Match[str] | None:
            return pattern.search(self.machine.console.text[self._matched :])

        limit = self._timeout_ms if timeout_ms is None else timeout_ms
        self._run_until(lambda: bool(find()), limit)
        if not (found := find()):
            raise Failure(f"no output matched /{pattern.pattern}/ within {limit:g} ms")
        self._matched += found.end()

    def screenshot(self, name: str) -> None:
        save_screenshot(self.machine.panel.picture(), self._out, name, self._scale)

    def stats(self) -> None:
        now = self.machine.now
        figures = {"emulatedMs": now, "freeHeap": self._read_heap()}
        print(to_json(figures | self.machine.meter.summary(now)), flush=True)

    def monkey(self, seed: int, count: int) -> None:
        numbers, board = monkey_numbers(seed), self.machine.board
        for _ in range(count):
            if board.touch:
                sides = board.screen.width, board.screen.height
                self.touch(*(scaled(next(numbers), side) for side in sides))
            else:
                self.tap(MONKEY_KEYS[scaled(next(numbers), len(MONKEY_KEYS))])
            self.settle()

    def powercycle(self) -> None:
        self.machine.power_cycle()
        self._matched = len(self.machine.console.text)

    def brownout(self) -> None:
        self.machine.brown_out()
        self._matched = len(self.machine.console.text)

    def _warn(self, command: str) -> None:
        self.settle_timeouts += 1
        note = f"{command}: no settled picture within {self._timeout_ms:g} ms; carrying on"
        print(note, file=sys.stderr)

    def _read_heap(self) -> int | None:
        free = self.machine.free_heap()
        if free is not None and (self.lowest_free_heap is None or free < self.lowest_free_heap):
            self.lowest_free_heap = free
        return free

    def _run_until(self, done: Callable[[], bool], limit_ms: float) -> bool:
        """Whether `done` came true within the limit."""
        machine = self.machine
        end = machine.now + limit_ms
        while not done():
            if machine.now >= end - 1e-6:
                return False
            machine.step(min(STEP_MS, end - machine.now))
            self._check_console()
        return True

    def _check_console(self) -> None:
        console = self.machine.console
        if console.text == self._checked:
            return
        self._checked = console.text
        if find_crash(console.text):
            self.machine.step(LAST_WORDS_MS)
            raise Failure(find_crash(console.text))
