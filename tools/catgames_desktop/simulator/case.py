"""The handheld that the window shows: where its parts are, and how they look."""

from collections.abc import Collection, Sequence

import pygame

from catgames.ui.theme import GREEN, PINK, RGB
from catgames_desktop.simulator.boards import Board
from catgames_desktop.simulator.frames import glow

DESK, SHELL, SHADE, BEZEL = "#241f31", "#ffb454", "#d98a2b", "#17141f"
INK, KEY, KEY_DOWN, WHITE = "#5a3410", "#3a3350", "#7a6fa6", "#fff8ec"
#: The colours of A and B, up and down. The screen's hints have the same.
ROUND = {"A": (f"#{RGB[GREEN]:06x}", "#bdeaab"), "B": (f"#{RGB[PINK]:06x}", "#fdd9de")}
HINTS = {"A": "A or Space", "B": "B or Esc", "START": "Enter", "SELECT": "Tab"}
ARROWS = {"UP": (0, -1), "DOWN": (0, 1), "LEFT": (-1, 0), "RIGHT": (1, 0)}
MARGIN, WING, BROW, CHIN, STEP = 14, 200, 78, 74, 46
#: The case is drawn this many times too large and shrunk, for smooth edges.
FINE = 2


class Case:
    """A case around a screen of some size, with buttons unless the board is played by touch."""

    def __init__(self, board: Board, screen: tuple[int, int]) -> None:
        self._board = board
        wing = 44 if board.touch else WING
        self.screen = pygame.Rect((MARGIN + wing, MARGIN + BROW), screen)
        self.size = self.screen.right + wing + MARGIN, self.screen.bottom + CHIN + MARGIN
        self.buttons = {} if board.touch else self._place_buttons()
        self._fonts = {size: pygame.font.Font(None, size * FINE) for size in (20, 26, 40)}
        self._canvas = pygame.Surface((self.size[0] * FINE, self.size[1] * FINE))
        self._shell: dict[frozenset[str], pygame.Surface] = {}

    def _place_buttons(self) -> dict[str, pygame.Rect]:
        left, right = self.screen.left - WING // 2 - 6, self.screen.right + WING // 2 + 6
        top, middle = self.screen.top + 18, self.screen.centery + 30
        places = {
            key: (left + x * STEP, middle + y * STEP, STEP, STEP) for key, (x, y) in ARROWS.items()
        }
        places |= {"SELECT": (left, top, 104, 34), "START": (right, top, 104, 34)}
        places |= {"A": (right + 34, middle - 36, 68, 68), "B": (right - 38, middle + 52, 68, 68)}
        return {
            key: pygame.Rect(x - w // 2, y - h // 2, w, h) for key, (x, y, w, h) in places.items()
        }

    def button_at(self, point: tuple[int, int]) -> str | None:
        """The button under the mouse."""
        return next((key for key, box in self.buttons.items() if box.collidepoint(point)), None)

    def _box(self, colour: str, box: pygame.Rect, radius: int) -> None:
        fine = [side * FINE for side in box]
        pygame.draw.rect(self._canvas, colour, fine, border_radius=radius * FINE)

    def _shape(self, colour: str, *corners: tuple[int, int]) -> None:
        pygame.draw.polygon(self._canvas, colour, [(x * FINE, y * FINE) for x, y in corners])

    def _text(self, words: str, x: int, y: int, size: int = 20, colour: str = INK) -> None:
        picture = self._fonts[size].render(words, True, colour)
        self._canvas.blit(picture, picture.get_rect(center=(x * FINE, y * FINE)))

    def _draw_body(self) -> None:
        self._canvas.fill(DESK)
        body = pygame.Rect((0, 0), self.size).inflate(-2 * MARGIN, -2 * MARGIN)
        body.update(body.left, body.top + 30, body.width, body.height - 34)
        self._box(SHADE, body.move(0, 6), 40)
        self._box(SHELL, body, 40)
        for x, inward in ((body.left + 44, 1), (body.right - 44, -1)):
            y = body.top + 1
            self._shape(SHELL, (x, y), (x + 22 * inward, y - 38), (x + 84 * inward, y))
            self._shape(
                "#f58a8a", *((x + a * inward, y - b) for a, b in ((17, 2), (27, 23), (60, 2)))
            )
        self._box(BEZEL, self.screen.inflate(24, 24), 14)
        self._text(f"Cat Games  ·  {self._board.name}", body.centerx, body.top + 19, 26)
        advice = "F5 switches off and on."
        if self._board.tilt:
            advice = f"S shakes it.  {advice}"
        if self._board.touch:
            advice = f"Click the screen to touch it.  {advice}"
        self._text(advice, body.centerx, body.bottom - 13)

    def _draw_button(self, key: str, box: pygame.Rect, down: bool) -> None:
        face = box.move(0, 2) if down else box
        colour, pressed_colour = ROUND.get(key, (KEY, KEY_DOWN))
        self._box(pressed_colour if down else colour, face, 8 if key in ARROWS else 40)
        if key in ARROWS:
            (x, y), (dx, dy) = face.center, ARROWS[key]
            tip, back = (x + 10 * dx, y + 10 * dy), (x - 5 * dx, y - 5 * dy)
            wings = [(back[0] + side * dy, back[1] + side * dx) for side in (-10, 10)]
            self._shape(WHITE, tip, *wings)
        else:
            size, ink = (40, BEZEL) if key in ROUND else (26, WHITE)
            self._text(key, face.centerx, face.centery + 1, size, ink)
        if hint := "Arrow keys" if key == "DOWN" else HINTS.get(key):
            self._text(hint, box.centerx, box.bottom + 17)

    def _draw_shell(self, held: Collection[str]) -> pygame.Surface:
        self._draw_body()
        for key, box in self.buttons.items():
            self._box(BEZEL, box.move(0, 4), 8 if key in ARROWS else 40)
        if self.buttons:
            hub = self.buttons["UP"].move(0, STEP)
            self._box(KEY, hub.inflate(16, 0), 0)
            self._box(KEY, hub.inflate(0, 16), 0)
        for key, box in self.buttons.items():
            self._draw_button(key, box, key in held)
        return pygame.transform.smoothscale(self._canvas, self.size)

    def light_centre(self, index: int) -> tuple[int, int]:
        """Where a NeoPixel is."""
        return self.screen.centerx + 24 * (
            2 * index + 1 - self._board.pixels
        ), self.screen.bottom + 30

    def draw(
        self,
        window: pygame.Surface,
        picture: pygame.Surface,
        held: Collection[str],
        lights: Sequence[tuple[int, int, int]],
    ) -> None:
        """Draw the whole handheld."""
        keys = frozenset(held)
        if keys not in self._shell:
            self._shell[keys] = self._draw_shell(keys)
        window.blit(self._shell[keys], (0, 0))
        window.blit(pygame.transform.scale(picture, self.screen.size), self.screen)
        strip = pygame.Rect(0, 0, 48 * len(lights) + 8, 44)
        strip.midbottom = self.screen.centerx, self.screen.bottom + 46
        pygame.draw.rect(
            window, BEZEL, strip, border_bottom_left_radius=16, border_bottom_right_radius=16
        )
        for index, light in enumerate(lights):
            centre, strongest = self.light_centre(index), max(light)
            colour = pygame.Color(glow(light) if strongest else KEY)
            for radius, share in ((14, 0.15), (12, 0.4), (9, 1))[0 if strongest else 2 :]:
                pygame.draw.aacircle(
                    window, pygame.Color(BEZEL).lerp(colour, share), centre, radius
                )
