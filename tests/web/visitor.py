"""Someone at the web page, who has only the keyboard, the mouse and a finger."""

import contextlib
import hashlib
from pathlib import Path

import pytest

from catgames_desktop.lab import chromium
from catgames_desktop.lab.child import Child
from catgames_desktop.simulator import Simulator

#: So that the site is built once.
ONE_WORKER = pytest.mark.xdist_group("web")
FOLDER = "school/cats/"
KEYBOARD = {"A": "a", "B": "Escape", "START": "Enter", "SELECT": "q"} | {
    key: f"Arrow{key.title()}" for key in ("UP", "DOWN", "LEFT", "RIGHT")
}
#: The page runs the board for so long at each edge of a press.
EDGE_MS = 40
_DIGEST = """async () => {
  const screen = document.getElementById('screen');
  const { data } = screen.getContext('2d').getImageData(0, 0, screen.width, screen.height);
  return [...new Uint8Array(await crypto.subtle.digest('SHA-256', data))];
}"""
_PLACE = """([x, y]) => {
  const screen = document.getElementById('screen'), box = screen.getBoundingClientRect();
  return { x: box.x + x * box.width / screen.width, y: box.y + y * box.width / screen.width };
}"""
_SEVENS = "crypto.getRandomValues = (bytes) => bytes.fill(7)"


def digest(sim):
    return hashlib.sha256(sim.screenshot().convert("RGBA").tobytes()).digest()


class NoPress(Exception):
    """A tour ends with screens that it opens directly, since no press leads to them."""


class Recorder(Child):
    """A child at the simulator, who notes each press, and the picture at each rest."""

    def __init__(self, sim):
        self.steps = []
        sim.machine.entropy.randbytes = lambda count: bytes([7] * count)
        super().__init__(sim)

    def do(self, command, *args):
        if command in ("tap", "touch"):
            self.steps.append((command, args, self.sim.hold_ms))
        elif command == "wait":
            self.steps.append((command, (), args[0]))
        else:
            assert command in ("hold", "settle")
        super().do(command, *args)

    def settle(self):
        if self.steps and self.steps[-1][0] == "rest" and self.app.next:
            raise NoPress
        began = self.sim.machine.now
        super().settle()
        self.steps.append(("rest", (digest(self.sim), self.name), self.sim.machine.now - began))


def recorded(board, query, play):
    """The steps and the log of what `play(child)` does on a board with an address's settings."""
    settings = "".join(f"CATGAMES_{pair}\n" for pair in query.split("&"))
    with Simulator(board, settings) as sim:
        child = Recorder(sim)
        with contextlib.suppress(NoPress):
            play(child)
        return child.steps, [it for it in sim.serial.splitlines() if it.startswith("catgames:")]


class Visitor:
    def __init__(self, context, address):
        self.context, self.address = context, address
        self.asked, self.errors, self.log = [], [], []
        context.on("request", lambda request: self.asked.append(request.url))
        context.on("weberror", lambda error: self.errors.append(str(error.error)))
        context.on("console", self._hear)
        context.add_init_script(_SEVENS)
        context.set_default_timeout(60_000)

    def _hear(self, message):
        if message.type == "error" or "Traceback" in message.text:
            self.errors.append(message.text)
        elif message.text.startswith("catgames:"):
            self.log.append(message.text)

    def open(self, path="", own_clock=False):
        self.page = self.context.new_page()
        self.tools = self.context.new_cdp_session(self.page)
        if own_clock:
            chromium.stop_the_clock(self.page)
        self.page.goto(self.address + path)
        return self.page

    def play(self, query=""):
        """The page that plays, whose time passes only by `wait`."""
        self.open(f"?{query}", own_clock=True)
        chromium.await_the_first_screen(self.page)
        return self.page

    def wait(self, ms):
        chromium.run_for(self.page, ms)

    def wait_for(self, words, most_ms=600_000):
        """The first line of the log that has these words."""
        for _ in range(0, most_ms, 500):
            if found := [line for line in self.log if words in line]:
                return found[0]
            self.wait(500)
        raise AssertionError(f"the log has no {words!r}: {self.log[-5:]}")

    def tap(self, *keys, hold_ms=0):
        for key in keys:
            self.page.keyboard.down(KEYBOARD[key])
            self.wait(hold_ms - EDGE_MS)
            self.page.keyboard.up(KEYBOARD[key])

    def touch(self, x, y, hold_ms=0):
        place = self.page.evaluate(_PLACE, [x + 0.5, y + 0.5])
        self.tools.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [place]})
        self.wait(hold_ms - EDGE_MS)
        self.tools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    def picture(self):
        return bytes(self.page.evaluate(_DIGEST))

    def _comes_to(self, picture, ms):
        """Computers think for longer here than in the simulator, where that takes no time."""
        for wait in (ms, *[100] * 20):
            self.wait(wait)
            if self.picture() == picture:
                return True
        return False

    def replay(self, steps):
        """Make a `Recorder`'s presses. Gives each rest at which the picture is another."""
        unlike = []
        for at, (command, args, ms) in enumerate(steps):
            if command == "rest":
                if not self._comes_to(args[0], ms):
                    unlike.append((at, args[1]))
            elif command == "wait":
                self.wait(ms)
            else:
                getattr(self, command)(*args, hold_ms=ms)
        return unlike

    def download(self, selector):
        """The name and the bytes of the file that a click brings."""
        with self.page.expect_download() as coming:
            self.page.click(selector)
        return coming.value.suggested_filename, Path(coming.value.path()).read_bytes()
