"""The presses of the benchmark, worked out in the simulator. The emulator then makes them again."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from catgames.core.match import HARD, HUMAN
from catgames.games import CATALOGUE, manifest
from catgames_desktop.autoplay.child import Child
from catgames_desktop.images import PICO
from catgames_desktop.simulator import Simulator

CURSOR, OPEN, SAVE_FIRST, SKIP, OTHER = "cursor", "open", "save first", "skip", "other"
SETTINGS = """\
CATGAMES_LOG = "on"
CATGAMES_DEAL = 1
CATGAMES_PACE = "instant"
CATGAMES_SEATS = "human,hard,hard,hard,hard,hard"
"""
TAP_MS = 60
_PAD = ("UP", "DOWN", "LEFT", "RIGHT")
_MOVES = {"wolle": 6, "sequence": 2, "rat-a-tat": 8, "big-cat": 8}
#: Screens that write before they appear.
_AFTER_A_WRITE = ("pause", "result")


@dataclass
class Step:
    """One press, and what came of it in the simulator."""

    key: str
    kind: str
    #: The screens before and after it.
    where: str
    hold_ms: float = TAP_MS
    #: How long the screen itself makes a held key wait, which is no delay.
    wanted_ms: float = 0
    pictures: int = 0
    #: The first two words of each line that it logged.
    log: tuple[str, ...] = ()
    #: Its time from the last pixel before it, or None to wait until all is quiet.
    haste_ms: int | None = None


class Walker(Child):
    """A child who notes each press in `steps`."""

    def __init__(self, sim: Simulator) -> None:
        self.steps: list[Step] = []
        super().__init__(sim)

    def do(self, command: str, *args: object) -> None:
        if command != "tap":
            super().do(command, *args)
            return
        sim, machine = self.sim, self.sim.machine
        view, was, logged = self.view, self.name, len(sim.serial)
        began, frames, erases = machine.now, machine.frames, sim.nvm_erases
        super().do(command, *args)
        sim.settle()
        while self.app.next or self.view.task:
            sim.settle()
        log = tuple(re.findall(r"catgames: (\w+ \S+)", sim.serial[logged:]))
        if any(line.startswith("start ") for line in log):
            kind = OPEN
        elif self.name in _AFTER_A_WRITE and sim.nvm_erases > erases:
            kind = SAVE_FIRST
        else:
            kind = CURSOR if args[0] in _PAD and self.view is view else OTHER
        where = f"{self.app.game[0]}: {was} > {self.name}"
        wanted = machine.drawn_at - began if sim.hold_ms > TAP_MS else 0
        pictures = machine.frames - frames
        self.steps.append(Step(str(args[0]), kind, where, sim.hold_ms, wanted, pictures, log))

    def seat(self, title: str, people: int) -> None:
        """Fill every seat, and start."""
        self.choose(title)
        if self.name == "saved":
            self.choose("New game")
        self.tap("DOWN", "RIGHT")
        seats = max(manifest(self.app.game[0]).seats)
        if len(self.view.levels) < seats:
            self.pick(seats + 1)
        for seat in range(seats):
            while self.view.levels[seat] != (HUMAN if seat < people else HARD):
                self.pick(seat + 2)
        self.start()


def _during_saves(child: Walker) -> None:
    """Leaving the dice saves once home is up. Move the cursor at about that moment."""
    for haste_ms in (15, 30, 45, 60):
        child.choose("Dice")
        child.tap("A", "B", "LEFT")
        leaving, moving = child.steps[-2:]
        leaving.pictures = 2  # the paw and home, so that the write's mark is not waited for
        moving.haste_ms = haste_ms


def _game(child: Walker, name: str, title: str) -> None:
    child.seat(title, 1)
    child.play(_MOVES[name])
    child.tap("START", "DOWN", "B")
    child.move()
    if child.name == ".since":
        child.tap("A")
    if child.view.more:
        child.tap("SELECT")
        child.tap("SELECT" if child.name == ".since" else "A" if child.name == ".album" else "LEFT")
        child.tap("B")
    child.tap("START")
    if "Hint" in child.labels():
        child.choose("Hint")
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
    child.choose("Wolle", "New game")
    child.pick(0)
    child.tap("DOWN", "SELECT", "B", "B")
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


def walk(settings: str, only: Callable[[str], bool], board: str = PICO) -> Walker:
    """Every game with every seat taken, every screen of the shell, and every game again."""
    games = [(name, title) for name, title, _ in CATALOGUE if only(name)]
    with Simulator(board, settings) as sim:
        child = Walker(sim)
        _during_saves(child)
        for game in games:
            _game(child, *game)
        if len(games) == len(CATALOGUE):
            _rest(child)
        for game in games:
            _again(child, *game)
        return child
