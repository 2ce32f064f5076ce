"""The presses of the benchmark, worked out in the simulator. The emulator then makes them again."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from catgames.core.match import GUEST, HARD
from catgames.games import CATALOGUE, EXTRAS, ID, TITLE, manifest
from catgames.ui.theme import BULB
from catgames_desktop import games
from catgames_desktop.lab.child import Child
from catgames_desktop.lab.images import PICO
from catgames_desktop.simulator import Simulator

# The kinds of press.
CURSOR = "cursor"
OPEN = "open"  # it opens a game, a lesson or a puzzle
SAVE_FIRST = "save first"  # its screen comes only after a write to the flash
SKIP = "skip"  # it cuts a computer's turn short
OTHER = "other"

SETTINGS = """\
CATGAMES_LOG = "on"
CATGAMES_DEAL = 1
CATGAMES_PACE = "instant"
CATGAMES_SEATS = "human,rival8,hard,hard,hard,hard"
"""
TAP_MS = 60
_PAD = ("UP", "DOWN", "LEFT", "RIGHT")
_USUAL_MOVES = 8
#: Screens that write before they appear.
_AFTER_A_WRITE = ("pause", "result", ".puzzle_end")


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
        self.names: list[str] = []  # of the players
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
        if any(line.startswith(("start ", "lesson ", "puzzle ")) for line in log):
            kind = OPEN
        elif self.name in _AFTER_A_WRITE and sim.nvm_erases > erases:
            kind = SAVE_FIRST
        else:
            kind = CURSOR if args[0] in _PAD and self.view is view else OTHER
        where = f"{self.game_id}: {was} > {self.name}"
        wanted = machine.drawn_at - began if sim.hold_ms > TAP_MS else 0
        pictures = machine.frames - frames
        self.steps.append(Step(str(args[0]), kind, where, sim.hold_ms, wanted, pictures, log))

    def seat(self, title: str, people: int) -> None:
        """Fill every seat, and start."""
        self.to_set_up(title)
        self.tap("DOWN", "RIGHT")
        seats = max(manifest(self.game_id).seats)
        if len(self.view.levels) < seats:
            self.pick(seats + 1)
        for seat in range(seats):
            if seat < people and self.view.players[seat] != seat:
                self.give_seat(seat, self.names[seat])
            elif seat >= people and self.view.levels[seat] < HARD:
                self.give_seat(seat, "Hard")
        self.start()


def _during_saves(child: Walker) -> None:
    """Leaving the dice saves once home is up. Move the cursor at about that moment."""
    for haste_ms in (15, 30, 45, 60):
        child.choose("Dice")
        child.tap("A", "B", "LEFT")
        leaving, moving = child.steps[-2:]
        leaving.pictures = 2  # the paw and home, so that the write's mark is not waited for
        moving.haste_ms = haste_ms


def _family(child: Walker) -> None:
    """Make six players. The first types a long name, and has every help but the hints."""
    child.choose("More", "Players")
    child.new_player("Abcdefgh")
    child.choose("Help")
    child.tap("A", "DOWN", "A", "B", "B")
    for _ in range(GUEST - 1):
        child.new_player("")
        child.tap("B")
    child.names = child.labels()[:GUEST]
    child.home()


def _moves(child: Walker, count: int) -> bool:
    """Make so many moves, if the game has a guide. False if the game is then over."""
    if games.part(child.game_id, "guide"):
        child.play(count)
    return bool(child.match)


def _look_around(child: Walker) -> None:
    """From the table to what SELECT shows, the hint and the help."""
    child.arrive()
    if child.view.more:
        child.tap("SELECT")
        child.tap(games.given(child.game_id, "bench", "INFO_KEYS", {}).get(child.name, "LEFT"))
        child.tap("B")
    if BULB in child.app.strip.hints:
        child.tap("B")
    child.tap("START")
    if child.sees("Hint"):
        child.choose("Hint")
        child.tap("START")
    child.choose("How to play")
    child.tap("A", "B")


def _lesson(child: Walker, title: str) -> None:
    """Take the lesson that is offered, with one wrong press."""
    child.choose(title)
    child.tap("A", "B")
    while child.name != "result":
        child.follow_paw()
    child.home()


def _game(child: Walker, game: str, title: str) -> None:
    """Start a game with every seat taken, play a little, pause, and play on."""
    if manifest(game).goal:
        _lesson(child, title)
    child.seat(title, 1)
    if _moves(child, games.given(game, "bench", "MOVES", _USUAL_MOVES)):
        child.tap("START", "DOWN", "B")
        if _moves(child, 1):
            _look_around(child)
    child.home()


def _rest(child: Walker) -> None:
    """The screens that the games did not reach, so that all of their names are in memory."""
    child.choose("Dice")
    child.tap("A", "UP", "A", "DOWN", "RIGHT", "A", "SELECT", "RIGHT", "A", "B", "B", "B")
    for _, _, label, _ in EXTRAS:
        child.choose(label)
        child.tap("RIGHT", "A")
        child.home()
    child.tap("SELECT", "A", "B")
    child.choose("More", "Players", child.names[0], "Cat")
    child.tap("LEFT", "A", "B", "B")
    child.choose("Records")
    child.tap("B")
    child.choose("Settings")
    child.dial("Deal number")
    child.tap("B", "B", "B")
    child.choose("Self-test")
    child.hold(1200, "B")
    child.home()
    for game in reversed(games.ids()):
        if other_screens := games.given(game, "bench", "other_screens"):
            other_screens(child)
            child.home()


def _again(child: Walker, game: str, title: str) -> None:
    """Play on, now that everything has been opened."""
    child.choose(title)
    if child.name == "saved":  # a short game may have ended
        child.choose("Continue")
        if _moves(child, 3) and (play_on := games.given(game, "bench", "play_on")):
            play_on(child)
    child.home()


def walk(settings: str, only: Callable[[str], bool], board: str = PICO) -> Walker:
    """Every game with every seat taken, every screen of the shell, and every game again."""
    chosen = [entry for entry in CATALOGUE if only(entry[ID])]
    with Simulator(board, settings) as sim:
        child = Walker(sim)
        _during_saves(child)
        _family(child)
        for entry in chosen:
            _game(child, entry[ID], entry[TITLE])
        if len(chosen) == len(CATALOGUE):
            _rest(child)
        for entry in chosen:
            _again(child, entry[ID], entry[TITLE])
        return child
