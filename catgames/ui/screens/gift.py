"""A cat comes home."""

from catgames.core.lines import each_line
from catgames.core.players import RIVALS
from catgames.core.progress import FOR_PLAYING, FOR_RIVAL, NO_CAT, RARE, rung_of
from catgames.core.words import _
from catgames.games import BREED_NAMES, ID, load
from catgames.hardware.events import A, B
from catgames.ui.routes import GIFT_SCREEN, to
from catgames.ui.screen import Screen
from catgames.ui.sounds import CHEER, MEOW
from catgames.ui.theme import (
    BREEDS,
    CENTRE,
    FLUSH,
    GLAD,
    INK,
    MIST,
    PINK,
    PURPLE,
    SEAT,
    SEAT_INK,
    SIGN_CROWN,
    SIGN_HEART,
    SIGN_MEDAL,
    SIGN_STAR,
    STRAW,
    WHITE,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from catgames.core.match import Match
    from catgames.ui.app import App
    from catgames.ui.routes import Target
    from catgames.ui.screen import Task

_HOPS = (4, 7, 4, 0, 3, 5, 3, 0)  # how high the cat is, as it jumps for joy


def _breed_name(breed: int) -> str:
    try:
        for at, line in enumerate(each_line(BREED_NAMES)):
            if at == breed:
                return _(line.partition("|")[0])
    except (OSError, ValueError):
        pass
    return ""


class View(Screen):
    """The first of a finished match's gifts. A leads to the next, and in the end `onward`."""

    def __init__(self, app: "App", match: "Match", onward: "Target") -> None:
        seat, why, breed = match.gifts[0]
        super().__init__(app, STRAW if breed in RARE else PINK)
        self.finished, self.onward = match, onward
        scene, side = self.scene, match.game.side(seat)
        line, middle = scene.font.height, scene.width // 2
        top = scene.sheet("heads").height + scene.u(2)
        scene.rect(0, 0, scene.width, top, SEAT + side)
        head = scene.picture("heads", match.cats[seat] + GLAD, scene.u(2), scene.u(1))
        title = _("A rare cat for %s!") if breed in RARE else _("A new cat for %s!")
        title = (_("Well done, %s!") if breed == NO_CAT else title) % match.names[seat]
        x, y = head.tile_width + scene.u(3), (top - line) // 2 + 1
        scene.text(x, y, title, SEAT_INK[side], FLUSH, SEAT + side)

        sign, words = self._reason(match, why)
        signs = scene.sheet("signs")
        floor = scene.height - max(signs.height, 2 * line) - scene.u(6)
        scene.box(2, floor, scene.width - 4, scene.height - floor - 1, WHITE, MIST)
        y = (floor + scene.height) // 2
        scene.picture("signs", sign, scene.u(6), y - signs.height // 2 - 1)
        for row, text in enumerate(words.split("\n")):
            scene.text(signs.width + scene.u(10), y + (row - 1) * line, text, INK, FLUSH, WHITE)

        y = (top + floor - line) // 2
        for x in (scene.width // 6, scene.width * 5 // 6):
            frame = SIGN_STAR if breed in RARE else SIGN_HEART
            scene.picture("signs", frame, x, y - signs.height // 2, CENTRE)
        if breed == NO_CAT:
            self.cat = scene.portrait(match.cats[seat], middle, floor - line)
        else:
            self.cat = scene.picture(BREEDS, breed, middle, 0, CENTRE)
            self.cat.y = y - self.cat.tile_height // 2 + 1
            scene.text(middle, floor - line, _breed_name(breed), PURPLE, CENTRE)
        self.hint(a=_("Go on"), b=_("Skip") if match.gifts[1:] else "")
        app.feedback.play(MEOW if why == FOR_PLAYING else CHEER)
        if self.lively():
            self.run(self._hop())

    def _reason(self, match: "Match", why: int) -> tuple[int, str]:
        """A frame of "signs", and two lines."""
        if why == FOR_PLAYING:
            return SIGN_HEART, _("It saw you play,\nand wants to stay")
        if why == FOR_RIVAL:
            return SIGN_CROWN, _("You beat %s,\nfor the first time") % RIVALS[rung_of(match)][0]
        return SIGN_MEDAL, load(self.app.game[ID], "medals").MEDALS[why][2]

    def _hop(self) -> "Task":
        ground = self.cat.y
        for height in _HOPS:
            yield 70
            self.cat.y = ground - self.scene.u(height)

    def press(self, event: int) -> None:
        if event in (A, B):
            match = self.finished
            match.gifts = match.gifts[1:] if event == A else ()
            self.app.follow(to(GIFT_SCREEN, match, self.onward) if match.gifts else self.onward)

    def touch(self, x: int, y: int) -> None:
        self.press(A)
