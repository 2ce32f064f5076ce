"""The album: a page for each of the 42 cats."""

from adafruit_display_text import wrap_text_to_lines

from catgames.core.saves import ALBUM
from catgames.games.sequence.breeds import read
from catgames.hardware.events import DOWN, LEFT, RIGHT, SELECT, UP, A, B
from catgames.ui.screen import Screen
from catgames.ui.theme import (
    CENTRE,
    FLUSH,
    INK,
    LILAC,
    MARK_TICK,
    MINT,
    MIST,
    NIGHT,
    PINK,
    PURPLE,
    SKY,
    SLATE,
    STRAW,
    WHITE,
    WINE,
    YELLOW,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from catgames.ui.app import App
    from catgames.ui.menu import Target

_CATS = 42
_REACH = 3  # neighbours shown on each side
_TILES = "sequence/tiles"
_STEPS = {LEFT: -1, RIGHT: 1, A: 1, UP: -7, DOWN: 7}


class View(Screen):
    """In a game, A leads to `table`."""

    def __init__(self, app: "App", back: "Target", cat: int = 0, table: "Target" = ()) -> None:
        super().__init__(app, WINE)
        self.back, self.cat, self.table = back, cat, table
        self.secret = bool(table)
        scene = self.scene
        u, letter, line = scene.u, scene.font.width, scene.font.height
        name, fact = read([cat])[0]
        played = app.store.get(ALBUM, 6) or bytes(6)
        scene.box(u(3), 1, scene.width - u(5), scene.height - 2, WHITE, MIST)
        for y in range(u(8), scene.height - u(4), u(14)):
            scene.rect(0, y, u(7), scene.unit, SLATE)

        side = scene.sheet("sequence/portraits").width + u(6)
        x, y = u(11), u(5)
        scene.rect(x - 1, y - 1, side + 2, side + 2, NIGHT)
        scene.rect(x, y, side, side, (SKY, MINT, STRAW, LILAC, PINK)[cat % 5])
        scene.picture("sequence/portraits", cat, x + side // 2, y + u(4), CENTRE)
        scene.rect(x - u(3), y - u(2), u(12), u(4), YELLOW)
        scene.rect(x + side - u(9), y + side - u(2), u(12), u(4), YELLOW)

        left = x + side + u(4) + 2 * scene.size
        room = scene.width - left - u(4)
        large = scene.sheet("title")
        words = name.split(" ")
        if len(words) < 3 and max([len(word) for word in words]) * large.width <= room:
            for word in words:
                scene.title(left + len(word) * large.width // 2, y, word, PURPLE, WHITE)
                y += large.height
        else:
            y += line // 2
            for word in wrap_text_to_lines(name, room // letter):
                scene.text(left, y, word, PURPLE, FLUSH, WHITE)
                y += line + u(3)
        y += u(2)
        known = played[cat >> 3] >> (cat & 7) & 1
        scene.text(left, y, "%d of %d" % (cat + 1, _CATS), SLATE, FLUSH, WHITE)
        if known:
            scene.sprite("marks", MARK_TICK, left + 9 * letter, y)
        x, y = (left, y + line + u(3)) if scene.row else (x, u(9) + side)
        for at, row in enumerate(
            wrap_text_to_lines(fact, min(24, (scene.width - x - u(3)) // letter))
        ):
            scene.text(x, y + at * (line + (scene.size == 1) * 4), row, INK, FLUSH, WHITE)

        tile = scene.sheet(_TILES)
        self.pitch = (scene.width - u(14)) // (2 * _REACH + 1)
        y = scene.height - tile.height - u(5)
        for step in range(-_REACH, _REACH + 1):
            other = (cat + step) % _CATS
            x = (scene.width - tile.width) // 2 + u(2) + step * self.pitch
            if not step:
                scene.rect(x - u(2), y - u(2), tile.width + u(4), tile.height + u(4), YELLOW)
            scene.picture(_TILES, other, x, y)
            if played[other >> 3] >> (other & 7) & 1:
                scene.sprite("marks", MARK_TICK, x + tile.width - u(4), y + tile.height - u(7))
        self.hint("Turn", "Table" if table else "Next", "Back", "Tap a cat")

    def _turn(self, step: int) -> None:
        self.app.go("sequence.album", self.back, (self.cat + step) % _CATS, self.table)

    def press(self, event: int) -> None:
        if event in (B, SELECT):
            self.app.go(*self.back)
        elif event == A and self.table:
            self.app.go(*self.table)
        elif event in _STEPS:
            self._turn(_STEPS[event])

    def touch(self, x: int, y: int) -> None:
        self._turn((x - self.scene.width // 2 + self.pitch // 2) // self.pitch or 1)
