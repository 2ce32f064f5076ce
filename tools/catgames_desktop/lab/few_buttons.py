"""Players who lack some buttons. Each takes a `Child`'s orders, and uses only what it has."""

from catgames.hardware.events import DOWN, LEFT, RIGHT, SELECT, START, UP, A, B, elapsed
from catgames_desktop.lab.child import Child
from catgames_desktop.simulator import Failure, Simulator

_EVENTS = {"A": A, "B": B, "START": START, "SELECT": SELECT}
_EVENTS |= {"UP": UP, "DOWN": DOWN, "LEFT": LEFT, "RIGHT": RIGHT}
_HELD_ARROWS = {"B": "LEFT", "START": "UP", "SELECT": "DOWN"}
_MOST_STEPS = 600
_HOLD_MS = 600
_LOOK_MS = 100  # between two looks at a cursor that moves by itself


class PadChild(Child):
    """It has a pad and A, and holds an arrow for each other button that the board lacks."""

    def _lacks(self, key: str) -> bool:
        return _EVENTS[key] not in self.app.device.few_buttons

    def tap(self, *keys: str) -> None:
        for key in keys:
            if self._lacks(key):
                super().hold(_HOLD_MS, _HELD_ARROWS[key])
            else:
                super().tap(key)

    def hold(self, ms: int, key: str = "A") -> None:
        if self._lacks(key):
            ms, key = ms + _HOLD_MS, _HELD_ARROWS[key]
        super().hold(ms, key)


class TwoButtonChild(Child):
    """It steps with one button until the cursor is on what it wants, and then presses A."""

    goes_round = True

    def __init__(self, sim: Simulator, button: str = "B") -> None:
        self.button = button
        self._wanted = -1  # the choice that the next A is for
        super().__init__(sim)

    @property
    def by_touch(self) -> bool:
        return False

    def _has_time(self) -> bool:
        """Whether the cursor is on a stop, and will stay there for a press."""
        return bool(self.app.adapter.stops)

    def _step(self) -> None:
        super().tap(self.button)

    def _choose(self) -> None:
        super().tap("A")

    def _reach(self, key: str) -> None:
        """Let the round come to a button's job, or to the wanted choice by way of its row."""
        adapter = self.app.adapter
        wanted, self._wanted = self._wanted, -1
        for _ in range(_MOST_STEPS):
            event, first, last = adapter.stops[adapter.at] if self._has_time() else (-1, -1, -1)
            if key == "A" and first <= wanted <= last and first >= 0:
                if event == A:
                    return
                self._choose()
            elif event == _EVENTS[key] and (key != "A" or wanted < 0):
                return
            else:
                self._step()
        raise Failure(f"the round on {self.name} never comes to {key}, choice {wanted}")

    def steer(self, index: int) -> None:
        self._wanted = index

    def tap(self, *keys: str) -> None:
        for key in keys:
            self._reach(key)
            self._choose()

    def hold(self, ms: int, key: str = "A") -> None:
        self._reach(key)
        super().hold(ms, "A")

    def _key(self, index: int) -> None:
        self.pick(index)

    def dial(self, label: str, times: int = 1) -> None:
        for _ in range(times):
            if self.name == "settings" and self.said(label) not in self.view.items:
                self._turn_the_page()
            self.pick(self.view.items.index(self.said(label)))


class SwitchChild(TwoButtonChild):
    """It waits for the cursor, and never holds. Its one `button` may be "TOUCH"."""

    def _has_time(self) -> bool:
        adapter, now = self.app.adapter, self.sim.module("supervisor").ticks_ms()
        left = adapter.stay - elapsed(adapter.since, now)
        return super()._has_time() and not adapter.resting and left > _LOOK_MS

    def _step(self) -> None:
        self.do("wait", _LOOK_MS)

    def _choose(self) -> None:
        if self.button == "TOUCH":
            self.do("touch", 5, 5)
        else:
            self.do("tap", self.button)
        self.settle()

    def settle(self) -> None:
        """The picture is never still for long, so this waits only for the firmware's own work."""
        self.do("wait", 2 * _LOOK_MS if self.script else 20 * _LOOK_MS)
        while self.app.next or self.view.task or self.view.holding:
            self._step()
        self.check()

    def hold(self, ms: int, key: str = "A") -> None:
        self.tap(key)
