"""The table of Last Treat: rows of treats, and a button for each move."""

from catgames.games.last_treat.rules import MOST
from catgames.games.last_treat.words import tell
from catgames.hardware.events import A
from catgames.ui.picker import Picker
from catgames.ui.play import Play
from catgames.ui.theme import CENTRE, CREAM, FELT, INK, TAN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from catgames.ui.app import App
    from catgames.ui.screen import Task


class View(Play):
    """The picker's place is the move, less one."""

    more = ""  # there is no `info` screen

    def __init__(self, app: "App", move: "int | None" = None) -> None:
        super().__init__(app, FELT)
        scene = self.scene
        pitch = scene.height // 5
        left = (scene.width - 4 * pitch - scene.sheet("last-treat/icon").width) // 2
        self.treats = [
            scene.sprite("last-treat/icon", 0, left + at % 5 * pitch, at // 5 * pitch + pitch // 3)
            for at in range(self.game.left())
        ]
        wide, high = scene.width // MOST, scene.u(28)
        top = scene.height - high - 4
        self.places = [(at * wide + 4, top, wide - 8, high) for at in range(MOST)]
        for at, place in enumerate(self.places):
            scene.box(*place, fill=CREAM, shade=TAN)
            y = top + (high - scene.font.height) // 2
            scene.text(at * wide + wide // 2, y, "Take %d" % (at + 1), INK, CENTRE, CREAM)
        self.picker = Picker(scene)
        self.commit(move)

    def ask(self, seat: int) -> None:
        self.picker.offer(self.places[: len(self.game.legal())])
        self.hint("Move", "Take", "", "Tap a button twice", seat)

    def preview(self, move: int) -> None:
        self.picker.go(move - 1)

    def press(self, event: int) -> None:
        if event == A:
            self.commit(self.picker.index + 1)
        else:
            self.picker.steer(event)

    def touch(self, x: int, y: int) -> None:
        if self.picker.tap(x, y):
            self.press(A)

    def tell(self, seat: int, move: int) -> "Task":
        self.picker.offer(())
        self.app.strip.say(tell(self.game, self.game.events(1)[0]))
        for _ in range(move):
            self.treats.pop().hidden = True
            yield 250

    def verdict(self) -> tuple[str, None]:
        return "%d moves" % self.game.moves, None
