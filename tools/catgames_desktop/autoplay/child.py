"""A player who looks at the firmware's state to find things, but acts only through the controls."""

import importlib
from collections.abc import Callable
from types import ModuleType
from typing import Any

from catgames.core.match import EASY
from catgames_desktop.simulator import Failure, Simulator

_ROW = {"B": 0, "SELECT": 1, "START": 2}


def guide(game: str) -> ModuleType:
    """The module that knows how to play a game's view."""
    return importlib.import_module(f"catgames_desktop.autoplay.{game.replace('-', '_')}")


class Child:
    """`script` collects everything done, so that the emulator can do it again."""

    def __init__(self, sim: Simulator) -> None:
        self.sim = sim
        self.script: list[str] = []
        self.on_rest: Callable[[], None] = lambda: None
        sim.timeout_ms = 600_000
        self.settle()

    @property
    def app(self) -> Any:
        return self.sim.machine.interpreter._main.app

    @property
    def view(self) -> Any:
        return self.app.screen

    @property
    def name(self) -> str:
        """The name of the screen that is up."""
        return str(self.app.name)

    @property
    def by_touch(self) -> bool:
        return bool(self.sim.board.touch)

    def do(self, command: str, *args: object) -> None:
        """One command of the script language."""
        self.script.append(" ".join([command, *map(str, args)]))
        if command == "hold":
            self.sim.hold_ms = float(str(args[0]))
        else:
            getattr(self.sim, command)(*args)

    def settle(self) -> None:
        """Wait until the firmware is waiting for us."""
        self.do("settle")
        while self.app.next or self.view.task:
            self.script.append("wait 500")
            self.sim.wait(500)
        if "catgames: error" in self.sim.serial or self.name == "error":
            raise Failure(f"the error screen came up: {self.app.cause}")
        self.on_rest()

    def touch(self, x: int, y: int) -> None:
        self.do("touch", x, y)
        self.settle()

    def touch_place(self, place: tuple[int, int, int, int]) -> None:
        x, y, width, height = place
        self.touch(x + width // 2, y + height // 2)

    def target(self, key: str) -> tuple[int, int]:
        """Where the button row has a key's job."""
        row, scene = self.app.strip.row, self.app.scene
        x = row.left - 12 if key == "A" else row.left + row.pitch * _ROW[key] + row.pitch // 2
        return x, scene.bottom - scene.row // 2

    def tap(self, *keys: str) -> None:
        """Press buttons in turn, or their targets on a touch screen."""
        for key in keys:
            if self.by_touch:
                self.touch(*self.target(key))
            else:
                self.do("tap", key)
                self.settle()

    def steer(self, index: int) -> None:
        """Take the picker to one of its places, without choosing it."""
        picker = self.view.picker
        if self.by_touch and picker.index != index:
            self.touch_place(picker.places[index])
        for _ in picker.places:
            ahead = (index - picker.index) % len(picker.places)
            if not ahead:
                return
            self.tap("RIGHT" if ahead <= len(picker.places) // 2 else "LEFT")
        raise Failure(f"the cursor does not reach place {index} on {self.name}")

    def pick(self, index: int) -> None:
        """Press a menu's button."""
        if self.by_touch:
            self.touch_place(self.view.picker.places[index])
        else:
            self.steer(index)
            self.tap("A")

    def labels(self) -> list[str]:
        return [item[1] for item in self.view.items]

    def choose(self, *labels: str) -> None:
        """Press the menu buttons with these labels, one screen after another."""
        for label in labels:
            if label not in self.labels():
                raise Failure(f"no {label!r} on {self.name}, which has {self.labels()}")
            self.pick(self.labels().index(label))

    def dial(self, label: str, times: int = 1) -> None:
        """Turn a dial up."""
        for _ in range(times):
            index = self.view.items.index(label)
            while not self.by_touch and self.view.picker.index != index:
                self.tap("DOWN")
            self.pick(index)

    def home(self) -> None:
        """Go home from any screen."""
        for _ in range(8):
            if self.name == "home":
                return
            if self.name == "pause":
                self.choose("Home")
            else:
                pauses = self.view.pause or self.name == "curtain"
                self.tap("START" if pauses else "B" if self.app.strip.hints[2] else "A")
        raise Failure(f"no way home from {self.name}")

    def set_up(self, title: str, seats: int = 0, **dials: int) -> None:
        """From home to a game's set-up: fill so many seats, and turn its dials so many times."""
        self.choose(title)
        if self.name == "saved":
            self.choose("New game")
        if seats > len(self.view.levels):
            self.pick(seats + 1)
        if dials:
            self.pick(0)
            for label, times in dials.items():
                self.dial(label.replace("_", " "), times)
            self.tap("B")

    def start(self) -> None:
        """Press Play on the set-up, over any saved game."""
        self.pick(1)
        if self.name == "ask":
            self.choose("Start over")

    def hold(self, ms: int, key: str = "A") -> None:
        """Hold a button, or a finger on its target."""
        self.do("hold", ms)
        self.do("touch", *self.target(key)) if self.by_touch else self.do("tap", key)
        self.do("hold", 60)
        self.settle()

    def open_curtain(self) -> None:
        if self.name == "curtain":
            self.hold(650)

    def decide(self, level: int = EASY) -> int:
        """The move that a computer level would make in the person's place."""
        folder = self.app.game[0].replace("-", "_")
        thinking = self.app.saver.match.think(
            self.sim.module(f"catgames.games.{folder}.bot").choose, level
        )
        try:
            while True:
                next(thinking)
        except StopIteration as done:
            return int(done.value)

    def move(self, level: int = EASY) -> None:
        """Make the next person's move, and check that the presses made that very move."""
        self.open_curtain()
        if self.name == ".since":
            self.tap("A")
        game = self.app.saver.match.game
        played: list[int] = []
        play = game.play

        def watched(move: int) -> None:
            played.append(move)
            play(move)

        game.play = watched
        try:
            move = self.decide(level)
            guide(self.app.game[0]).make(self, move)
        finally:
            del game.play
        if played[:1] != [move]:
            raise Failure(f"the presses for move {move} made {played[:1]}")

    def play(self, moves: int = 100_000, level: int = EASY) -> None:
        """Play so many moves, or to the end."""
        for _ in range(moves):
            if not self.app.saver.match:
                return
            self.move(level)
