"""The board in the page. A browser cannot wait, so the page takes the firmware's steps for it."""

import json
from collections.abc import Callable
from typing import Any

from catgames_desktop.browser.canvas import Canvas
from catgames_desktop.browser.importer import Importer
from catgames_desktop.simulator.circuit import Circuit
from catgames_desktop.simulator.frames import glow
from catgames_desktop.simulator.standins.parts import Module

#: A frame takes no more steps than this, so the page stays quick while computers think.
MOST_STEPS = 24
_FOR_EVER_MS = 10_000
_SHAKE_MS = 500


class Stopped(BaseException):
    """The firmware has gone to sleep for good, as it does when it cannot start."""


class Handheld(Circuit):
    """A circuit on the drive that is the working folder. Bytes come and go in hexadecimal."""

    def __init__(self, facts: str, nvm: str, random_bytes: Callable[[int], str]) -> None:
        board: Any = Module("board", **json.loads(facts))
        flash = (bytes.fromhex(nvm) + b"\xff" * board.nvm_size)[: board.nvm_size]
        entropy = Module("entropy", randbytes=lambda count: bytes.fromhex(random_bytes(count)))
        super().__init__(board, {}, flash, entropy)
        self.interpreter = Importer(self)
        self.app: Any = None
        self._canvas = Canvas()
        self._due = 0.0
        self._stored = flash
        self._told: dict[str, object] = {}

    def write(self, text: str) -> None:
        print(text, end="")

    def sleep(self, ms: float) -> None:
        if ms >= _FOR_EVER_MS:
            raise Stopped
        self.spend(ms)

    def spend(self, ms: float) -> None:
        if self.display and self.display.auto_refresh:
            self.display.refresh()
        self.now += ms

    # What the page asks of it.

    def switch_on(self) -> None:
        """Run boot.py, and code.py up to its last line, whose loop is the page's from then on."""
        self.look_at_the_drive()
        self.interpreter.plug_in()
        self.interpreter.run("boot.py")
        self.booting = False
        self.interpreter.load("catgames.ui.app").App.run = lambda app: None
        self.app = self.interpreter.run("code.py")["app"]
        self._due = self.now

    def look_at_the_drive(self) -> None:
        """Notice new files."""
        self.interpreter.look_at_the_drive()

    def advance(self, ms: float) -> str:
        """Let time pass. The answer is JSON, with whatever has changed since the last one."""
        self._due += ms
        for _ in range(MOST_STEPS):
            if self.now >= self._due:
                break
            self.spend(self.app.step())
        self.now = max(self.now, self._due)
        return self._news()

    def has_another_deal(self) -> bool:
        """Whether the game that is up is not the deal that the settings ask for."""
        match, wanted = self.app.saver.match, self.app.settings.deal
        return bool(match and wanted and not match.coach and match.game.deal != wanted)

    def touch(self, x: int, y: int) -> None:
        """Put a finger on the screen, or slide it."""
        self.finger = x, y

    def lift(self) -> None:
        """Take the finger off."""
        self.finger = None

    def shake(self) -> None:
        """Shake the board, if it can feel that."""
        if self.tilt:
            self.tilt.shake(_SHAKE_MS)

    def save(self) -> str:
        """Write what is unsaved, since the page may be about to close. Answers as `advance`."""
        if self.app.saver.left >= 0:
            self.app.saver.write()
        return self._news()

    def _is_new(self, name: str, value: object) -> bool:
        before, self._told[name] = self._told.get(name), value
        return value != before

    def _news(self) -> str:
        news: dict[str, object] = {}
        if self.scene is not None and self._is_new("frames", self.frames):
            news["picture"] = self._canvas.picture(self.scene)
        if self.display and self._is_new("backlight", self.display.level):
            news["backlight"] = self.display.level
        if self._is_new("lights", self.lights):
            news["lights"] = [glow(light) for light in self.lights]
        if self.nvm != self._stored:
            self._stored = bytes(self.nvm)
            news["nvm"] = self._stored.hex()
        if self.clip:
            news["sound"] = {"samples": self.clip.samples.hex(), "rate": self.clip.rate}
        self.clip, self.sounds, self.light_frames = None, [], []
        return json.dumps(news)
