"""Something unexpected happened. This screen needs little memory, and no library."""

from catgames.hardware.events import A, B
from catgames.ui.screen import Screen
from catgames.ui.theme import CAT_TANGLED, FLUSH, INK, LILAC, MIST, PURPLE, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from catgames.ui.app import App


class View(Screen):
    """Shows the cause, and leads home."""

    def __init__(self, app: "App", cause: str) -> None:
        super().__init__(app, LILAC)
        app.saver.close()
        scene = self.scene
        edge = scene.u(3)
        line = scene.font.height
        side = scene.picture("portraits", CAT_TANGLED, edge, 1).tile_height
        for at, words in enumerate(("Oops! The cat", "got tangled up.", "Not your fault!")):
            scene.text(side + 3 * edge, side // 2 + (2 * at - 3) * line // 2, words, PURPLE)
        top = side + 2
        scene.box(edge, top, scene.width - 2 * edge, scene.height - top - edge, WHITE, MIST)
        cause = "".join([letter if " " <= letter <= "~" else "?" for letter in cause[:200]])
        rows = range(top + edge, scene.height - edge - line, line)
        for y, words in zip(rows, scene.wrap(cause, scene.width - 4 * edge)):
            scene.text(2 * edge, y, words, INK, FLUSH, WHITE)
        self.hint("", "Home")

    def press(self, event: int) -> None:
        if event in (A, B):
            self.app.go("home")
