"""The simulator in a window, in real time, played by keyboard and mouse."""

import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

import pygame

from catgames_desktop.errors import UserError
from catgames_desktop.simulator.case import BROW, CHIN, WING, Case
from catgames_desktop.simulator.loudspeaker import Loudspeaker
from catgames_desktop.simulator.player import Failure, Simulator

KEYBOARD = {
    pygame.K_UP: "UP",
    pygame.K_DOWN: "DOWN",
    pygame.K_LEFT: "LEFT",
    pygame.K_RIGHT: "RIGHT",
    pygame.K_a: "A",
    pygame.K_SPACE: "A",
    pygame.K_b: "B",
    pygame.K_ESCAPE: "B",
    pygame.K_BACKSPACE: "B",
    pygame.K_RETURN: "START",
    pygame.K_KP_ENTER: "START",
    pygame.K_TAB: "SELECT",
}
FRAMES_A_SECOND = 60
#: A trackpad's tap can begin and end within one frame, too briefly for the firmware to see it.
SHORTEST_MS = 40
#: After a longer stall, such as while the window is dragged, the board does not catch up.
LONGEST_FRAME_MS = 100


def _open_display() -> None:
    advice = "play in a browser with `catgames web`, or by --script FILE --out DIR"
    try:
        pygame.display.init()
    except pygame.error as error:
        raise UserError(f"no window can be opened ({error}): {advice}") from None
    if (
        pygame.display.get_driver() in ("dummy", "offscreen")
        and "SDL_VIDEODRIVER" not in os.environ
    ):
        raise UserError(f"there is no screen to open a window on: {advice}")
    pygame.font.init()


def _fitting_scale(size: tuple[int, int], touch: bool) -> int:
    width, height = pygame.display.get_desktop_sizes()[0]
    wings = 0 if touch else 2 * WING
    room = width - wings - 120, min(height - BROW - CHIN - 110, 660)
    return max(1, min(4, room[0] // size[0], room[1] // size[1]))


class Window:
    """A window that shows a simulator, and passes it the keyboard and the mouse."""

    def __init__(self, simulator: Simulator, scale: int | None = None) -> None:
        _open_display()
        self._simulator, self._machine = simulator, simulator.machine
        self._machine.run(2000, lambda: self._machine.display)  # a Pico's size is known only then
        width, height = self._machine.size
        self._scale = scale or _fitting_scale((width, height), simulator.board.touch)
        self.case = Case(simulator.board, (width * self._scale, height * self._scale))
        self.surface = pygame.display.set_mode(self.case.size)
        pygame.display.set_caption(f"Cat Games on a {simulator.board.name}")
        self.loudspeaker = Loudspeaker()
        self._clicked: str | None = None
        self._shown: object = None
        self._saved = simulator.nvm

    def _let_it_be_seen(self) -> None:
        self._simulator.wait(self._machine.input_at + SHORTEST_MS - self._machine.now)

    def _set_key(self, key: str | None, down: bool) -> None:
        if key and self.case.buttons:
            if not down:
                self._let_it_be_seen()
            self._machine.set_key(key, down)

    def _point(self, place: tuple[int, int]) -> None:
        screen = self.case.screen
        if self._simulator.board.touch and screen.collidepoint(place):
            x, y = place[0] - screen.left, place[1] - screen.top
            self._simulator.finger(x // self._scale, y // self._scale)

    def _handle(self, event: pygame.event.Event) -> None:
        if event.type == pygame.KEYDOWN and event.key == pygame.K_F5:
            self._simulator.powercycle()
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_s and self._machine.tilt:
            self._machine.tilt.shake(500)
        elif event.type in (pygame.KEYDOWN, pygame.KEYUP):
            self._set_key(KEYBOARD.get(event.key), event.type == pygame.KEYDOWN)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self._clicked = self.case.button_at(event.pos)
            self._set_key(self._clicked, True)
            self._point(event.pos)
        elif event.type == pygame.MOUSEMOTION and self._machine.finger:
            self._point(event.pos)
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            self._let_it_be_seen()
            self._set_key(self._clicked, False)
            self._simulator.lift()
        elif event.type == pygame.WINDOWEXPOSED:
            self._shown = None

    def _draw(self) -> None:
        machine = self._machine
        backlight = machine.display.level if machine.display else 0
        state = machine.frames, backlight, set(machine.held), list(machine.lights)
        if state != self._shown:
            self._shown = state
            glass = self._simulator.screenshot().point(lambda level: level * backlight**0.5)
            picture = pygame.image.frombytes(glass.tobytes(), glass.size, "RGB")
            self.case.draw(self.surface, picture, machine.held, machine.lights)
            pygame.display.flip()

    def frame(self, ms: float) -> bool:
        """Take the input, run the board for `ms` and show it. False once the window is closed."""
        for event in pygame.event.get():
            if event.type == pygame.QUIT:
                return False
            self._handle(event)
        self._simulator.wait(min(ms, LONGEST_FRAME_MS))
        self.loudspeaker.follow(self._machine.clip)
        if self._saved != self._simulator.nvm:
            self._saved = self._simulator.nvm
            self._simulator.save_nvm()
        self._draw()
        return True


def play(simulator: Simulator, scale: int | None) -> str | None:
    """Play until the window is closed. Returns what went wrong, if anything."""
    try:
        window, clock = Window(simulator, scale), pygame.time.Clock()
        while window.frame(clock.tick(FRAMES_A_SECOND)):
            pass
    except Failure as failure:
        return str(failure)
    finally:
        pygame.quit()
    return None
