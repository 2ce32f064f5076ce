"""One sitting at a board: a game is set up by presses, and then mistreated."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from random import Random

from catgames.config.settings_parser import PACES
from catgames.games import CATALOGUE, EXTRAS, ID, TITLE, manifest
from catgames_desktop.bundler.descriptions import describe
from catgames_desktop.lab.child import Child
from catgames_desktop.lab.few_buttons import SwitchChild
from catgames_desktop.lab.stress.hands import FINGER, Hands
from catgames_desktop.lab.stress.secrets import Secrets
from catgames_desktop.languages import sources
from catgames_desktop.simulator import Failure, Simulator
from catgames_desktop.simulator.standins.system import FIRST_WRAP_MS

SITTING = 250  # presses
_TITLES = {entry[ID]: entry[TITLE] for entry in CATALOGUE}
_ROUND = (*_TITLES, "")  # "" is the shell
#: The home menu's other buttons. More leads to several screens, so it is here several times.
_CORNERS = ("Dice", *[label for _, _, label, _ in EXTRAS], *["More"] * 4)
_MOST_STEPS_HOME = 16
_COMPUTERS = ("random", "easy", "hard", "rival1", "rival4")
_MOST_ASTRAY = 12  # gestures outside the game, before being led back to it

Files = Mapping[str, bytes | str | None]


@dataclass
class Findings:
    """What a run did and saw."""

    presses: int = 0
    done: Counter[str] = field(default_factory=Counter)
    screens: set[str] = field(default_factory=set)
    left: set[str] = field(default_factory=set)  # screens from which home was reached
    tables: set[tuple[str, str, bool]] = field(default_factory=set)  # game, pace, several people
    faults: list[str] = field(default_factory=list)


class Monkey(Child):
    """A player who presses at random. Unlike a child, it does not wait for computers to finish."""

    def __init__(self, sim: Simulator, chance: Random, found: Findings) -> None:
        self.sim, self.chance, self.found = sim, chance, found
        self.script = []
        self.hands = Hands(sim, chance, found.done)
        self.secrets = Secrets(self.hands)
        self.here = ""
        sim.machine.on_frame = self._frame

    def _frame(self) -> None:
        if app := getattr(self.sim.machine.interpreter._main, "app", None):
            self.here = app.game[ID] + app.name if app.name.startswith(".") else app.name
            self.found.screens.add(self.here)
            self.secrets.look(app)
            if match := app.saver.match:
                self.found.tables.add((app.game[ID], PACES[app.pace], len(match.people) > 1))

    def check(self) -> None:
        """Raise Failure for anything that has gone wrong so far."""
        if not hasattr(self.sim.machine.interpreter._main, "app"):
            raise Failure("the firmware did not start")
        if self.app.cause:
            raise Failure(f"the error screen came up: {self.app.cause}")
        if self.secrets.leak:
            raise Failure(self.secrets.leak)

    def do(self, command: str, *args: object) -> None:
        """As a child does, but by the hands that `Secrets` watches."""
        if command not in ("tap", "touch"):
            return super().do(command, *args)
        key = str(args[0]) if command == "tap" else FINGER
        self.hands.down(key, (int(str(args[0])), int(str(args[1]))) if key == FINGER else None)
        self.sim.wait(self.sim.hold_ms)
        self.hands.up(key)

    def settle(self) -> None:
        self.sim.wait(80)
        self.sim.machine.run(300, lambda: not self.app.next and self.app.screen)
        self.check()

    def boot(self, rough: bool = True) -> None:
        """Switch on, perhaps with something held, and with the tick counter about to wrap."""
        machine = self.sim.machine
        self.sim.powercycle()
        self.secrets = Secrets(self.hands)
        machine.powered_at -= FIRST_WRAP_MS - self.chance.uniform(0, 12_000)
        if rough and self.chance.random() < 0.5:
            self.found.done["held from power-on"] += 1
            self.hands.down(self.hands.any())
        # A locked device first waits to see whether this is the teacher's hold.
        machine.run(10_000, lambda: hasattr(machine.interpreter._main, "app"))
        self.sim.wait(300)
        self.check()
        if self.by_touch:
            self.hands.toolbar = [self.target(key) for key in ("A", "B", "SELECT", "START")]

    def home(self) -> None:
        """Go home by what the strip offers."""
        self.hands.let_go()
        self.sim.wait(150)
        start = self.here
        for _ in range(_MOST_STEPS_HOME):
            _, a, b, _, _, pause = self.app.strip.hints
            if self.name == "home":
                self.found.left.add(start)
                self.found.done["ways home"] += 1
                return
            if self.name == "pause":
                self.choose("Home")
            elif self.name == "goal":
                self.skip_lesson()
            elif self.name == "name":
                self._leave_the_keyboard()
            elif self.name == "selftest":
                self.hold(1300, "B")
            elif pause or self.name == "curtain":
                self.tap("START")
            elif b or a:
                self.tap("B" if b else "A")
            else:  # the calibration has no buttons, and gives up after 15 seconds
                self.sim.wait(4000 if self.name == "calibrate" else 500)
        raise Failure(f"no way home from {start}: stuck on {self.here}")

    def _leave_the_keyboard(self) -> None:
        """It has no toolbar, and there B rubs a letter out. The list of names leads back to it."""
        if self.view.listing and self.by_touch:
            self.pick(0)
        elif self.by_touch:
            self.pick(len(self.view.items) - 2)
        else:
            self.tap(*"B" * (1 + len(self.view.name) * self.view.typed))

    def sit(self, game: str, anew: bool) -> None:
        """From home into a game, with some options changed; or else into a corner of the shell."""
        chance = self.chance
        if not game:
            self.choose(chance.choice(_CORNERS))
            if self.name == "more":
                self.pick(chance.randrange(len(self.view.places)))
            return
        self.choose(_TITLES[game])
        if self.name == "saved":
            self.choose("New game" if anew else "Continue")
        elif self.name == "goal" and anew:
            self.skip_lesson()
        if self.name == "setup":
            linger = chance.randrange(8) if not anew else -1  # to leave these to random presses too
            if linger == 0:
                return
            self.pick(0)
            for _ in range(chance.randrange(4)):
                self.dial(chance.choice(self.view.items))
                if linger == 1:
                    return
                while self.name != "options" or self.view.each >= 0:
                    self.hands.tap()
                    self.settle()
                    if self.name != "options" or self.view.each >= 0:
                        self.tap("B")
            self.tap("B")
            self.start()

    def romp(self, game: str, presses: int) -> None:
        """Random presses, with accidents between them."""
        chance, hands, done = self.chance, self.hands, self.found.done
        astray, goal = 0, hands.presses + presses
        while hands.presses < goal:
            wrap = self.sim.machine.powered_at + FIRST_WRAP_MS - self.sim.machine.now
            began = self.sim.machine.now
            hands.gesture()
            if 0 < wrap <= self.sim.machine.now - began:
                done["tick wraps"] += 1
            self.check()
            if self.app.adapter:
                self._switch_off()
            luck = chance.random()
            if self.name in ("curtain", ".view") and not self.view.task and luck > 0.6:
                if self.name == "curtain" or self.app.strip.hints[1] == self.said("Hold"):
                    self.hold(650)  # or few turns would ever begin
            elif luck < 0.004:
                done["power cuts"] += 1
                self.boot()
                if self.app.adapter:  # the cut came before turning it off was saved
                    self._switch_off()
            elif luck < 0.006:
                self._idle()
            inside = bool(self.match) if game else self.name != "home"
            astray = 0 if inside else astray + 1
            untried = self.here not in self.found.left and self.name != "home"
            if untried or astray > (_MOST_ASTRAY if game else 0) or 0.01 < luck < 0.02:
                self.home()
                self.sit(game, False)
                astray = 0

    def _switch_off(self) -> None:
        """It has turned "One switch" on, under which its own ways home would not work."""
        self.hands.let_go()
        child = SwitchChild(self.sim, "TOUCH" if self.by_touch else "A")
        if child.name != "settings":
            child.home()
            child.choose("More", "Settings")
        child.dial("One switch")
        child.choose("Turn it off")
        self.found.done["switches"] += 1

    def _idle(self) -> None:
        """Until the screen has dimmed, or gone out; then a press wakes it."""
        machine = self.sim.machine
        self.hands.let_go()
        self.sim.wait(200)
        for ms in (61_000, 121_000)[: self.chance.randrange(1, 3)]:
            machine.stall(ms)
            self.sim.wait(300)
        self.found.done["idles"] += 1
        if not machine.scene:
            self.found.done["sleeps"] += 1
        self.hands.down(key := self.hands.any())
        self.sim.wait(150)
        self.hands.up(key)
        self.sim.wait(100)
        if not machine.scene:
            raise Failure("a press does not wake the screen")


def _settings(board: str, game: str, pace: str, chance: Random) -> str:
    seats = chance.choice(manifest(game).seats if game else (2,))
    people = min(seats, chance.choice((0, 1, 1, 1, 2, 2, 2, 2, 3, 6)))
    levels = ["human"] * people + chance.choices(_COMPUTERS, (3, 3, 1, 2, 1), k=6)
    levels = chance.sample(levels[:seats], seats)
    chosen = {"pace": pace, "seats": ",".join(levels), "log": "on"}
    if chance.random() < 0.15:
        chosen["players"] = "off"
    if chance.random() < 0.15:
        chosen["lock"] = "on"
    if chance.random() < 0.15:
        chosen["start"] = game or "dice"
    if chance.random() < 0.5:
        chosen["language"] = chance.choice(sources.codes())
    if screens := describe(board).screens:
        chosen["screen"] = chance.choice(screens)
    return "".join(f'CATGAMES_{key.upper()} = "{value}"\n' for key, value in chosen.items())


def stress(
    board: str,
    presses: int,
    seed: int,
    files: Files | None = None,
    sitting: int = SITTING,
    games: tuple[str, ...] = _ROUND,
) -> Findings:
    """Sittings, until so many random presses are made. A fault ends its sitting only."""
    found, nvm, number = Findings(), None, 0
    while found.presses < presses:
        chance = Random(f"{board} {seed} {number}")
        # Each game moves on by one pace in each round, so that it meets them all.
        rounds, place = divmod(number, len(games))
        game, pace = games[place], PACES[(rounds + place + seed) % len(PACES)]
        number += 1
        settings = _settings(board, game, pace, chance)
        with Simulator(board, settings, nvm, files, chance.getrandbits(32)) as sim:
            sim.machine.least_sleep_ms = chance.choice((3, 12, 12, 12, 15, 15, 15, 15))
            monkey = Monkey(sim, chance, found)
            try:
                monkey.boot()
                monkey.home()
                monkey.sit(game, True)
                monkey.romp(game, min(sitting, presses - found.presses))
                monkey.home()
            except Failure as fault:
                press = found.presses + monkey.hands.presses
                found.faults.append(f"press {press}, {game or 'shell'}, {pace}: {fault}")
            found.presses += max(1, monkey.hands.presses)
            found.done["games ended"] += sim.serial.count("catgames: over ")
            nvm = sim.nvm
    return found
