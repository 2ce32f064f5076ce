"""A player who looks at the firmware's state to find things, but acts only through the controls."""

import unittest
from collections.abc import Callable
from types import ModuleType
from typing import Any

from catgames.core.letters import plain
from catgames.core.match import EASY, HARD
from catgames.games import CATALOGUE, ID, module_name
from catgames_desktop import games
from catgames_desktop.matches.referee import think
from catgames_desktop.simulator import Failure, Simulator

#: The toolbar's small buttons, from the left.
_TOOLBAR = ("B", "SELECT", "START")
#: The keys, by their events.
_KEYS = ("", "A", "B", "START", "SELECT", "UP", "DOWN", "LEFT", "RIGHT")
_MORE_GAMES = "More games"


class NoGuide(Failure, unittest.SkipTest):
    """A game lacks the guide that is needed to play it. A test that meets this is skipped."""


def guide(game: str) -> ModuleType:
    """The module that knows how to play a game's view."""
    found = games.part(game, "guide")
    if found is None:
        raise NoGuide(f"{game} has no guide (docs/tools.md)")
    return found


class Child:
    """A player at a simulated board. `script` collects all it does, for an emulator to repeat."""

    goes_round = False  # whether it has no pad, and goes round the choices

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
    def game_id(self) -> str:
        """The id of the game that was opened last."""
        return str(self.app.game[ID])

    @property
    def match(self) -> Any:
        """The match in play, or None."""
        return self.app.saver.match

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
        self.check()

    def check(self) -> None:
        """The firmware is at rest. Raise if that is on the error screen."""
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
        """Where the toolbar has a key's job."""
        toolbar, scene = self.app.strip.toolbar, self.app.scene
        if key == "A":
            x = toolbar.left - 12  # its big button fills the room on the left
        else:
            x = toolbar.left + toolbar.pitch * _TOOLBAR.index(key) + toolbar.pitch // 2
        return x, scene.bottom - scene.toolbar // 2

    def tap(self, *keys: str) -> None:
        """Press buttons one after another, or their targets on a touch screen."""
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

    def said(self, english: str) -> str:
        """A text as the device shows it now."""
        return str(self.sim.module("catgames.core.words")._(english))

    def sees(self, label: str) -> bool:
        """Whether the menu has a button with this English label."""
        return self.said(label) in self.labels()

    def find(self, label: str) -> int:
        """The place of the menu button with a label. At home, that may be on another page."""
        for _ in CATALOGUE:  # there are never more pages than games
            if not self.sees(label) and self.sees(_MORE_GAMES):
                self.pick(self.find(_MORE_GAMES))
        if not self.sees(label):
            raise Failure(f"no {label!r} on {self.name}, which has {self.labels()}")
        return self.labels().index(self.said(label))

    def choose(self, *labels: str) -> None:
        """Press the menu buttons with these labels, one screen after another."""
        for label in labels:
            self.pick(self.find(label))

    def dial(self, label: str, times: int = 1) -> None:
        """Step a dial up."""
        for _ in range(times):
            if self.name == "settings" and self.said(label) not in self.view.items:
                self._turn_the_page()
            index = self.view.items.index(self.said(label))
            while not self.by_touch and self.view.picker.index != index:
                self.tap("DOWN")
            self.pick(index)

    def _turn_the_page(self) -> None:
        if self.said("More") in self.view.items:
            self.dial("More")
        else:
            self.tap("B")

    def home(self) -> None:
        """Go home from any screen."""
        for _step in range(24):  # on the keyboard, B rubs out one letter at a time
            if self.name == "home":
                return
            if self.name == "pause":
                self.choose("Home")
            elif self.name == "goal":
                self.skip_lesson()
            elif self.name == "name" and self.by_touch:
                self.pick(len(self.view.items) - 2)
            elif self.view.pause or self.name == "curtain":
                self.tap("START")
            else:
                _, _, back, *_ = self.app.strip.hints
                self.tap("B" if back else "A")
        raise Failure(f"no way home from {self.name}")

    def to_set_up(self, title: str) -> None:
        """From home to a game's set-up, past its saved game or the offer of its lesson."""
        self.choose(title)
        if self.name == "saved":
            self.choose("New game")
        elif self.name == "goal":
            self.skip_lesson()

    def skip_lesson(self) -> None:
        if self.by_touch:
            self.touch_place(self.view.places[1])
        elif self.goes_round:
            self.pick(1)
        else:
            self.tap("B")

    def follow_paw(self) -> None:
        """Make the one press or tap that a lesson is waiting for."""
        coach = self.match.coach if self.match else None
        if self.name == "goal" and self.by_touch:
            self.touch_place(self.view.places[0])
        elif self.name == "goal" and self.goes_round:
            self.pick(0)
        elif not (coach and coach.wanted):
            self.tap("A")
        elif self.by_touch:
            self.touch_place(coach.place)
        else:
            self.tap(_KEYS[coach.wanted])

    def play_again(self) -> None:
        """From the podium to a new game."""
        if self.by_touch:
            self.touch_place(self.view.places[1])
        else:
            self.tap("RIGHT", "A")
        while self.name == "gift":
            self.tap("A")
        if self.name == "easier":
            self.pick(0)

    def set_up(self, title: str, seats: int = 0, **dials: int) -> None:
        """From home to a game's set-up: fill so many seats, and step its dials so many times."""
        self.to_set_up(title)
        if seats > len(self.view.levels):
            self.pick(seats + 1)
        if dials:
            self.pick(0)
            for label, times in dials.items():
                self.dial(label.replace("_", " "), times)
            self.tap("B")

    def give_seat(self, seat: int, label: str) -> None:
        """On the set-up, give a seat to the player, guest or computer with this name."""
        self.pick(seat + 2)
        self.choose(*([label] if self.sees(label) else ["Computer", label]))

    def pick_cell(self, index: int) -> None:
        """Choose one of many small cells, which by touch takes two taps."""
        if self.by_touch and not (self.view.picker.armed and self.view.picker.index == index):
            self.touch_place(self.view.picker.places[index])
        self.pick(index)

    def type_name(self, name: str) -> None:
        """Type on the keyboard, and confirm."""
        for letter in name.upper().replace(" ", "--"):
            bare = plain(letter)[0]
            self._key(self.view.items.index(bare))
            while letter != bare and self.view.name[-1].upper() != letter:
                self._key(self.view.items.index("é"))
        self._key(len(self.view.items) - 1)

    def _key(self, index: int) -> None:
        picker = self.view.picker
        while not self.by_touch and picker.places[picker.index][1] != picker.places[index][1]:
            self.tap("DOWN" if picker.index < index else "UP")
        self.pick(index)

    def new_player(self, name: str, look: int = -1) -> None:
        """From the players' faces, make one. With no look, the first that is free will do."""
        self.choose("New")
        self.pick_cell(self.view.picker.index if look < 0 else self.view.looks.index(look))
        self.type_name(name)

    def start(self) -> None:
        """Press Play on the set-up, over any saved game."""
        self.pick(1)
        if self.name == "ask":
            self.choose("Start over")

    def hold(self, ms: int, key: str = "A") -> None:
        """Hold a button, or a finger on its target."""
        self.do("hold", ms)
        if self.by_touch:
            self.do("touch", *self.target(key))
        else:
            self.do("tap", key)
        self.do("hold", 60)
        self.settle()

    def open_curtain(self) -> None:
        if self.name == "curtain":
            self.hold(650)

    def arrive(self) -> None:
        """Press on through whatever a game shows between two turns."""
        if arrive := games.given(self.game_id, "guide", "arrive"):
            arrive(self)

    def decide(self, level: int = EASY) -> int:
        """The move that a computer level would make in the person's place."""
        bot = self.sim.module(module_name(self.game_id, "bot"))
        return think(self.match, bot.choose, level)

    def move(self, level: int = EASY) -> None:
        """Make the next person's move, and check that the presses made that very move.

        In a game that has no guide, the child takes the hint, whatever the level.
        """
        self.open_curtain()
        self.arrive()
        match = self.match
        own_guide = games.part(self.game_id, "guide")
        played: list[int] = []
        play = match.play

        def watched(move: int, final: bool = True) -> None:
            played.append(move)
            play(move, final)

        match.play = watched
        try:
            if own_guide:
                move = self.decide(level)
                own_guide.make(self, move)
            else:
                move = self.decide(HARD)
                self._take_the_hint()
        finally:
            del match.play
        if played[:1] != [move]:
            if not own_guide:
                raise NoGuide(f"{self.game_id} has no guide, and A does not play its hint")
            raise Failure(f"the presses for move {move} made {played[:1]}")

    def _take_the_hint(self) -> None:
        """A hint sets its move up for one press. Where there is no choice, there is no hint."""
        self.tap("START")
        self.choose("Hint" if self.sees("Hint") else "Play on")
        self.open_curtain()
        self.tap("A")

    def play(self, moves: int = 100_000, level: int = EASY) -> None:
        """Play so many moves, or to the end."""
        for _ in range(moves):
            if not self.match:
                return
            self.move(level)
