"""A question, and a button for each answer."""

from catgames.ui.menu import Menu
from catgames.ui.theme import FLUSH, INK, MIST, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from catgames.ui.app import App
    from catgames.ui.menu import Item
    from catgames.ui.routes import Target


class View(Menu):
    """A cat asks. The cursor starts on the first answer, so that must be the harmless one."""

    def __init__(
        self,
        app: "App",
        question: str,
        answers: "Sequence[Item]",
        back: "Target",
        cat: int = 1,
        ahead: "Sequence[str]" = (),
    ) -> None:
        super().__init__(app, back)
        self.ahead = ahead
        scene = self.scene
        edge = scene.u(3)
        columns = len(answers) if scene.wide else 1
        low = scene.by(small=22, square=42, wide=52, large=68) * (len(answers) // columns)
        high = scene.height - low - 3 * edge
        asker = scene.picture("portraits", cat, edge, 0)
        asker.y = edge + (high - asker.tile_height) // 2
        left = asker.tile_width + 2 * edge
        scene.box(left, edge, scene.width - left - edge, high, WHITE, MIST)
        lines = scene.wrap(question, scene.width - left - 3 * edge)
        top = edge + (high - len(lines) * scene.font.height) // 2
        for at, line in enumerate(lines):
            scene.text(left + edge + 1, top + at * scene.font.height, line, INK, FLUSH, WHITE)
        width, height = (scene.width - 2 * edge) // columns, low * columns // len(answers)
        for at, answer in enumerate(answers):
            x, y = edge + at % columns * width, high + 2 * edge + at // columns * height
            self.button(answer, (x + 1, y + 1, width - 2, height - 2))
        self.ready()
