"""The album: a page for each of the 42 cats."""

from adafruit_display_text import wrap_text_to_lines

from catgames.core.words import _
from catgames.games.sequence.breeds import read, ticked
from catgames.hardware.events import DOWN, LEFT, RIGHT, SELECT, UP, A, B
from catgames.ui.screen import Screen
from catgames.ui.theme import (
    BREEDS,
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
    from catgames.games.sequence.album import View as ALBUM_SCREEN
    from catgames.ui.app import App
    from catgames.ui.routes import Target
else:
    ALBUM_SCREEN = "sequence.album"

_CATS = 42
_REACH = 3  # neighbours shown on each side
_TILES = "sequence/tiles"
_STEPS = {LEFT: -1, RIGHT: 1, A: 1, UP: -7, DOWN: 7}


class View(Screen):
    """One page of the album. In a game, A leads on to `info`."""

    ahead = ("catgames.games.sequence.breeds", "catgames.games.sequence.album")  # for the next page
    extra_arrows = (LEFT, RIGHT)

    def __init__(
        self, app: "App", back: "Target", cat: int = 0, info: "Target | None" = None
    ) -> None:
        super().__init__(app, WINE)
        self.back, self.cat, self.info = back, cat, info
        self.secret = bool(info)
        scene = self.scene
        u, letter, line = scene.u, scene.font.width, scene.font.height
        name, fact = [_(words) for words in read([cat])[0]]
        played = ticked(app.store)
        scene.box(u(3), 1, scene.width - u(5), scene.height - 2, WHITE, MIST)
        for y in range(u(8), scene.height - u(4), u(14)):
            scene.rect(0, y, u(7), scene.unit, SLATE)

        side = scene.sheet(BREEDS).width + u(6)
        x, y = u(11), u(5)
        scene.rect(x - 1, y - 1, side + 2, side + 2, NIGHT)
        scene.rect(x, y, side, side, (SKY, MINT, STRAW, LILAC, PINK)[cat % 5])
        scene.picture(BREEDS, cat, x + side // 2, y + u(4), CENTRE)
        scene.rect(x - u(3), y - u(2), u(12), u(4), YELLOW)
        scene.rect(x + side - u(9), y + side - u(2), u(12), u(4), YELLOW)

        left = x + side + u(4) + scene.by(small=0, square=2, wide=4, large=6)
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
        scene.text(
            left, y, _("{number} of {all}").format(number=cat + 1, all=_CATS), SLATE, FLUSH, WHITE
        )
        if cat in played:
            scene.sprite("marks", MARK_TICK, left + 9 * letter, y)
        x, y = (left, y + line + u(3)) if scene.wide else (x, u(9) + side)
        pitch = line + scene.by(small=0, square=4, wide=0, large=0)
        letters = min(24, (scene.width - x - u(3)) // letter)
        for at, text in enumerate(wrap_text_to_lines(fact, letters)):
            scene.text(x, y + at * pitch, text, INK, FLUSH, WHITE)
        self._neighbours(played)
        self.hint(
            pad=_("Turn"), a=_("Table") if info else _("Next"), b=_("Back"), tap=_("Tap a cat")
        )

    def _neighbours(self, played: list[int]) -> None:
        """The cats before and after this one, along the bottom."""
        scene, u, cat = self.scene, self.scene.u, self.cat
        tile = scene.sheet(_TILES)
        self.pitch = (scene.width - u(14)) // (2 * _REACH + 1)
        y = scene.height - tile.height - u(5)
        for step in range(-_REACH, _REACH + 1):
            other = (cat + step) % _CATS
            x = (scene.width - tile.width) // 2 + u(2) + step * self.pitch
            if not step:
                scene.rect(x - u(2), y - u(2), tile.width + u(4), tile.height + u(4), YELLOW)
            scene.picture(_TILES, other, x, y)
            if other in played:
                scene.sprite("marks", MARK_TICK, x + tile.width - u(4), y + tile.height - u(7))

    def _leaf(self, step: int) -> None:
        self.app.go(ALBUM_SCREEN, self.back, (self.cat + step) % _CATS, self.info)

    def press(self, event: int) -> None:
        if event in (B, SELECT):
            self.app.follow(self.back)
        elif event == A and self.info:
            self.app.follow(self.info)
        elif event in _STEPS:
            self._leaf(_STEPS[event])

    def touch(self, x: int, y: int) -> None:
        self._leaf((x - self.scene.width // 2 + self.pitch // 2) // self.pitch or 1)
