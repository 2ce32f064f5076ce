"""Something unexpected happened. This screen needs little memory, and no library."""

import traceback

from catgames.core.words import _
from catgames.hardware.events import A, B
from catgames.ui.routes import HOME_SCREEN
from catgames.ui.screen import Screen
from catgames.ui.theme import CAT_TANGLED, FLUSH, INK, LILAC, MIST, PURPLE, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from catgames.ui.app import App

_MOST_LETTERS = 200
_OOPS = _("Oops! The cat\ngot tangled up.\nNot your fault!")


def _place(error: Exception) -> str:
    """Where our code raised an error, as `wolle.view:123`. `catgames trace` can read that."""
    try:
        lines = "".join(traceback.format_exception(error)).split("\n")
    except MemoryError:
        return ""
    place = ""
    for line in lines:
        parts = line.split('"')  # File "NAME", line NUMBER, in FUNCTION
        if len(parts) == 3 and "catgames" in parts[1] and parts[2].startswith(", "):
            name = parts[1][:-3] if parts[1].endswith(".py") else parts[1]
            name = name.replace("\\", ".").replace("/", ".")
            digits = "".join([letter for letter in parts[2].split(",")[1] if letter.isdigit()])
            place = ".".join(name.split(".")[-2:]) + ":" + digits
    return place


class View(Screen):
    """The error screen. It shows the place and the cause, and leads home."""

    def __init__(self, app: "App", cause: str, error: "Exception | None" = None) -> None:
        super().__init__(app, LILAC)
        app.saver.close()
        scene = self.scene
        edge = scene.u(3)
        line = scene.font.height
        side = scene.picture("portraits", CAT_TANGLED, edge, 1).tile_height
        for at, words in enumerate(_OOPS.split("\n")):
            scene.text(side + 3 * edge, side // 2 + (2 * at - 3) * line // 2, words, PURPLE)
        top = side + 2
        scene.box(edge, top, scene.width - 2 * edge, scene.height - top - edge, WHITE, MIST)
        rows = range(top + edge, scene.height - edge - line, line)
        place = _place(error) if error else ""
        if place:
            scene.text(2 * edge, rows[0], place, PURPLE, FLUSH, WHITE)
            rows = rows[1:]
        for y, words in zip(rows, scene.wrap(cause[:_MOST_LETTERS], scene.width - 4 * edge)):
            scene.text(2 * edge, y, words, INK, FLUSH, WHITE)
        self.hint(a=_("Home"))

    def press(self, event: int) -> None:
        if event in (A, B):
            self.app.go(HOME_SCREEN)
