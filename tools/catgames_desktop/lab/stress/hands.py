"""Rough hands on the controls. They look at nothing, and remember what they are holding."""

from collections import Counter
from random import Random

from catgames_desktop.simulator import Simulator
from catgames_desktop.simulator.boards import KEYS

FINGER = "FINGER"
_WEIGHTS = (5, 5, 7, 7, 26, 4, 1, 2)  # of KEYS
_TOOLBAR_WEIGHTS = (14, 2, 2, 1)  # of the toolbar's A, B, SELECT and START
#: A shorter gap does not end a hold: a scan, a bounce and a write to the flash can all be in it.
SLACK_MS = 110


class Hands:
    """A pair of hands. `done` counts each kind of gesture, and `presses` the random presses."""

    def __init__(self, sim: Simulator, chance: Random, done: Counter[str]) -> None:
        self.sim, self.chance, self.done = sim, chance, done
        self.presses = 0
        self.toolbar: list[tuple[int, int]] = []  # where a touch board's buttons are
        self._spot = (0, 0)
        self._holds: dict[str, tuple[float, float | None]] = {}

    def grip(self, *keys: str) -> float:
        """For how many ms one of these has been held, up to a moment ago. 0 if none is."""
        now = self.sim.machine.now
        holds = [self._holds[key] for key in keys if key in self._holds]
        return max([now - at for at, up in holds if up is None or now - up < SLACK_MS] or [0])

    def down(self, key: str, spot: tuple[int, int] | None = None) -> None:
        self._holds[key] = (self.sim.machine.now - self.grip(key), None)
        if key == FINGER:
            self.sim.finger(*(spot or self._spot))
        else:
            self.sim.press(key)

    def up(self, key: str) -> None:
        if key in self._holds and self._holds[key][1] is None:
            self._holds[key] = (self._holds[key][0], self.sim.machine.now)
        if key == FINGER:
            self.sim.lift()
        else:
            self.sim.release(key)

    def let_go(self) -> None:
        for key in self._holds:
            self.up(key)

    def any(self) -> str:
        """Choose the next press: a key, or a place for the finger."""
        chance = self.chance
        self.presses += 1
        if not self.sim.board.touch:
            return chance.choices(KEYS, _WEIGHTS)[0]
        width, height = self.sim.machine.size
        if self.toolbar and chance.random() < 0.3:
            self._spot = chance.choices(self.toolbar, _TOOLBAR_WEIGHTS)[0]
        elif chance.random() < 0.6:  # or else the same place again, as a move needs
            self._spot = chance.randrange(width), chance.randrange(height * 9 // 10)
        return FINGER

    def _wait(self, least: float, most: float) -> None:
        self.sim.wait(self.chance.uniform(least, most))

    def _press(self, key: str, least: float, most: float) -> None:
        self.down(key)
        self._wait(least, most)
        self.up(key)

    def tap(self) -> None:
        self._press(self.any(), 30, 90)

    def hold(self) -> None:
        self._press(self.any(), 280, self.chance.choice((700, 700, 700, 700, 3500)))

    def chord(self) -> None:
        """Two at once. Two fingers on a resistive panel read as a jump."""
        first = self.any()
        if first != FINGER and self.chance.random() < 0.4:
            first = "B"  # which shows secrets
        self.down(first)
        self.sim.wait(self.chance.choice((0, 10, 100, 350)))
        second = self.any()
        self.down(second)
        self._wait(30, 90)
        for key in self.chance.sample((first, second), 2):
            self.up(key)
            self._wait(0, 60)

    def bounce(self) -> None:
        """Contacts that chatter on closing and on opening."""
        key = self.any()
        for least, most in ((30, 90), (1, 4)):
            for _ in range(self.chance.randrange(1, 5)):
                self._press(key, 1, 6)
                self._wait(1, 6)
            self._press(key, least, most)

    def wild(self) -> None:
        """Readings from anywhere, also beyond the glass; the last of them may be steady."""
        self.presses += 1
        width, height = self.sim.machine.size
        for _ in range(self.chance.randrange(2, 8)):
            x, y = (self.chance.randrange(-side // 3, side * 4 // 3) for side in (width, height))
            self.down(FINGER, (x, y))
            self._wait(2, 12)
        self._wait(0, 80)
        self.up(FINGER)

    def flood(self) -> None:
        """More presses than the queue holds, while the firmware is stuck. It counts as one."""
        self.presses += 1
        machine = self.sim.machine
        for _ in range(self.chance.randrange(28, 50)):
            key = self.chance.choice(("A", "B", "START", "SELECT"))
            self.down(key)
            machine.stall(25)
            self.up(key)
            machine.stall(25)
        if any(scanner.events.overflowed for scanner in machine.scanners):
            self.done["overflow"] += 1

    def gesture(self) -> None:
        """One random thing, and a gap."""
        odd = {"wild": 80} if self.sim.board.touch else {"flood": 4}
        weights = {"tap": 700, "hold": 90, "chord": 70, "bounce": 60} | odd
        name = self.chance.choices(list(weights), list(weights.values()))[0]
        self.done[name] += 1
        getattr(self, name)()
        self._wait(25, self.chance.choice((60, 60, 60, 60, 150, 150, 900)))
