"""Typing a number on a pad of digits."""

from catgames.core.words import _
from catgames.ui.menu import Menu
from catgames.ui.scene import Text
from catgames.ui.theme import CREAM, END, GREEN, LEFT_ARROW, PINK, PURPLE, YELLOW

TYPE_CHECKING = False
if TYPE_CHECKING:
    from catgames.ui.app import App
    from catgames.ui.routes import Target

_KEYS = ("1", "2", "3", "4", "5", "6", "7", "8", "9", "0", LEFT_ARROW, _("OK"))
_RUB_OUT = 10
_OK = 11


class View(Menu):
    """A number pad. OK puts the number in `values[at]`. The first digit replaces the old one."""

    def __init__(
        self,
        app: "App",
        title: str,
        values: list[int],
        at: int,
        low: int,
        high: int,
        back: "Target",
    ) -> None:
        super().__init__(app, back)
        self.values, self.at, self.low, self.high = values, at, low, high
        self.number = values[at]
        self.typed = False
        scene = self.scene
        top = self.bar(title)
        self.figure = Text(
            scene, scene.width - scene.u(4), (top - scene.font.height + 2) // 2, END, PURPLE
        )
        self.figure.set(str(self.number), YELLOW)
        self.buttons(_KEYS, 2, top + 2, scene.width - 4, scene.height - top - 4, 4)
        self.ready()

    def face(self, key: str, x: int, y: int, width: int, height: int) -> None:
        colours = {_RUB_OUT: PINK, _OK: GREEN}
        self.scene.button((x, y, width, height), key, colours.get(_KEYS.index(key), CREAM))

    def choose(self, index: int) -> None:
        number = self.number // 10
        if index < _RUB_OUT:
            number = (self.number * 10 if self.typed else 0) + int(_KEYS[index])
        if number > self.high or (index == _OK and self.number < self.low):
            self.refuse(_("From {low} to {high}").format(low=self.low, high=self.high))
        elif index == _OK:
            assert self.back
            self.values[self.at] = self.number
            self.app.follow(self.back)
        else:
            self.number, self.typed = number, True
            self.figure.set(str(number), YELLOW)
