"""The presses of the benchmark, worked out in the simulator and each given its kind."""

from collections.abc import Callable

from catgames.core.match import HARD, HUMAN
from catgames.games import CATALOGUE, load
from catgames_desktop.autoplay.child import Child
from catgames_desktop.simulator import Simulator

CURSOR, SCREEN, OPEN, SAVING, OTHER = "cursor", "screen", "open", "saving", "other"
SETTINGS = """\
CATGAMES_LOG = "on"
CATGAMES_DEAL = 1
CATGAMES_PACE = "instant"
CATGAMES_SEATS = "human,hard,hard,hard,hard,hard"
"""
_PAD = ("UP", "DOWN", "LEFT", "RIGHT")
#: The simulator's computers think in no time, so the emulator is given this long for each move.
_THINK_MS = {"wolle": 480, "sequence": 120, "rat-a-tat": 110, "big-cat": 60}
_MOVES = {"wolle": 6, "sequence": 2, "rat-a-tat": 8, "big-cat": 8}


class Walker(Child):
    """`kinds` has an entry for each press of `script`, and the screen that it led to."""

    def __init__(self, sim: Simulator) -> None:
        self.kinds: list[tuple[str, str]] = []
        super().__init__(sim)
        self.large = self.app.scene.size > 0  # its screens take longer to build and to paint
        self.script[:0] = ["patience 400"] + ["quiet 400"] * self.large

    def do(self, command: str, *args: object) -> None:
        if command != "tap":
            super().do(command, *args)
            return
        match = self.app.saver.match
        view, log, moves = self.view, len(self.sim.serial), match.game.moves if match else 0
        super().do(command, *args)
        self.sim.settle()
        made = match.game.moves - moves if match else 0
        kind = CURSOR if args[0] in _PAD else OTHER
        if "catgames: start" in self.sim.serial[log:]:
            kind = OPEN
        elif self.view is not view:
            kind = SCREEN if made < 2 and self.sim.hold_ms < 100 else OTHER
        self.kinds.append((kind, f"{self.app.game[0]} {self.name}"))
        if made > 1:
            # Press while the computers think. B does nothing on any screen that follows a move.
            for _ in range(2 * (self.name == ".view")):
                self.script += ["wait 70", "tap B"]
                self.kinds.append((OTHER, "thinking"))
            painting = 500 * (self.view is not view) + 700 * self.large
            self.script.append(f"wait {made * _THINK_MS[self.app.game[0]] + painting}")

    def seat(self, title: str, people: int) -> None:
        """Fill every seat, and start."""
        self.choose(title)
        if self.name == "saved":
            self.choose("New game")
        self.tap("DOWN", "RIGHT")
        seats = max(load(self.app.game[0], "options").SEATS)
        if len(self.view.levels) < seats:
            self.pick(seats + 1)
        for seat in range(seats):
            while self.view.levels[seat] != (HUMAN if seat < people else HARD):
                self.pick(seat + 2)
        self.start()

    def press_during_the_save(self, delay: int) -> None:
        """Pause, which saves once the menu is up, and move the cursor at about that moment."""
        self.do("tap", "START")
        self.kinds[-1] = (OTHER, "pause, cut short")
        self.script.append(f"wait {delay}")
        self.do("tap", "DOWN")
        self.kinds[-1] = (SAVING, "pause")
        self.settle()
        self.tap("B")


def _game(child: Walker, name: str, title: str) -> None:
    child.seat(title, 1)
    child.play(_MOVES[name])
    child.press_during_the_save(130)
    child.move()
    child.press_during_the_save(150)
    if child.view.more:
        child.tap("SELECT")
        child.tap("SELECT" if child.name == ".since" else "A" if child.name == ".album" else "LEFT")
        child.tap("B")
    child.tap("START")
    child.choose("How to play")
    child.tap("A", "B")
    child.home()


def _rest(child: Walker) -> None:
    """The screens that the games did not reach, so that all of their names are in memory."""
    child.choose("Dice")
    child.tap("A", "RIGHT", "SELECT", "B", "B")
    child.choose("Album")
    child.tap("RIGHT", "B")
    child.choose("More", "Records")
    child.tap("B")
    child.choose("Settings")
    child.dial("Deal number")
    child.tap("B", "B")
    child.choose("Self-test")
    child.hold(1200, "B")
    child.home()
    child.choose("Rat-a-Tat Cat", "Continue")
    while child.name != ".showdown":
        child.move()
    child.tap("A", "A")
    child.home()
    child.seat("Sequence Cats", 2)
    child.play(2)
    child.home()


def _again(child: Walker, name: str, title: str) -> None:
    """Play on, now that everything has been opened."""
    child.choose(title, "Continue")
    child.play(3)
    if name == "wolle":
        child.tap("A", "A")
        if child.name == "ask":
            child.tap("B")
        child.play()
        child.tap("A")
    child.home()


def walk(settings: str, only: Callable[[str], bool]) -> Walker:
    """Every game with every seat taken, every screen of the shell, and every game again."""
    games = [(name, title) for name, title, _ in CATALOGUE if only(name)]
    with Simulator("raspberry_pi_pico", settings) as sim:
        child = Walker(sim)
        for game in games:
            _game(child, *game)
        if len(games) == len(CATALOGUE):
            _rest(child)
        for game in games:
            _again(child, *game)
        return child
