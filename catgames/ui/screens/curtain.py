"""Hides a hand until the next player holds the device, for any game with secrets."""

from catgames.core.match import BREED_CAT
from catgames.core.numbers import divide_up
from catgames.core.words import _, pgettext
from catgames.hardware.events import SELECT, START, TOUCH, A, B
from catgames.ui.play import LOOKING, taking_back
from catgames.ui.routes import PAUSE_SCREEN, VIEW_SCREEN, to
from catgames.ui.screen import Screen
from catgames.ui.theme import (
    AWAY,
    CENTRE,
    GREEN,
    INK,
    MARK_SEAT,
    MIST,
    NIGHT,
    RGB,
    SEAT,
    SEAT_SHADE,
    WHITE,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from catgames.ui.app import App
    from catgames.ui.routes import Target

_HOLD_MS = 500
_STEPS = 10
# Frames of "curtain".
_SPARKLE = 1
_PELMET = 2


class View(Screen):
    """The curtain. It opens on a fresh press that is held, and hands `move` to the play screen."""

    def __init__(
        self, app: "App", move: "int | None", notice: "tuple[str, Target | None] | None"
    ) -> None:
        match = app.match()
        game = match.game
        self.seat = seat = game.turn()
        side, name = game.side(seat), match.names[seat]
        super().__init__(app, SEAT + side)
        self.move = move
        self.onward = notice[1] if notice else None  # where SELECT leads
        self.more = _("Take") if self.onward else ""
        if self.scene.wide or app.adapter or not self.onward:  # a narrow strip has room for one
            self.pause = _("Pause")
        scene = self.scene
        cloth = scene.sheet("curtain")
        cloth.palette[0] = RGB[SEAT + side]
        cloth.palette[1] = RGB[SEAT_SHADE[side]]
        cloth.palette[2] = RGB[WHITE]
        columns, rows = divide_up(scene.width, cloth.width), divide_up(scene.height, cloth.height)
        folds = scene.sprite("curtain", 0, 0, 0, columns, rows)
        for at in range(columns):
            folds[at] = _PELMET
            if at % 2:
                folds[at, 1 + at * 3 % (rows - 1)] = _SPARKLE
        scene.rect(0, scene.height, scene.width, scene.line + scene.toolbar, NIGHT)

        line, title = scene.font.height, scene.sheet("title")
        middle = scene.width // 2
        width, height = 24 * scene.font.width, 2 * line + title.height + scene.u(14)
        top = (scene.height - height + scene.u(42)) // 2
        cat = match.cats[seat]
        if cat >= BREED_CAT:  # it sits behind the sign, with its head showing
            breed = scene.portrait(cat, middle, top)
            breed.y += breed.tile_height // 3
        scene.box(middle - width // 2, top, width, height, WHITE, MIST)
        if cat < BREED_CAT:
            scene.picture(
                "peek", cat, middle, top - scene.sheet("peek").height + scene.u(4), CENTRE
            )
        y = top + scene.u(6)
        scene.text(middle, y, _("Pass it to"), INK, CENTRE, WHITE)
        y += line + 1
        scene.title(middle, y, name, INK)
        reach = len(name) * title.width // 2 + scene.u(4)
        for x in (middle - reach - scene.marks.width, middle + reach):
            scene.sprite("marks", MARK_SEAT + side, x, y + scene.u(3))
        y += title.height
        scene.text(
            middle, y, notice[0] if notice else _("Nobody else may peek!"), NIGHT, CENTRE, WHITE
        )
        self.stride = (width - 8) // _STEPS
        self.left = middle - self.stride * _STEPS // 2
        self.bar = scene.rect(AWAY, top + height - scene.u(4) - 1, 1, scene.u(3), GREEN)
        self.filled = 0  # how far the bar has got
        app.feedback.show_seat(side)
        a = _("Open") if app.adapter and app.adapter.latches else _("Hold")
        self.hint(a=a, b=pgettext("table", "Board"), tap=_("Hold to open. Back shows the board"))

    def take(self, event: int, x: int, y: int) -> None:
        if event in (A, TOUCH):
            self.hold(A)
            self._fill(1)
        elif event == B:
            self.app.go(VIEW_SCREEN, None, LOOKING)
        elif event == START:
            self.app.saver.announce()
            self.app.go(PAUSE_SCREEN, to(VIEW_SCREEN), taking_back(self.app.match()))
        elif event == SELECT and self.onward:
            self.app.follow(self.onward)

    def _fill(self, steps: int) -> bool:
        if steps == self.filled:
            return False
        self.filled = steps
        self.bar.x = self.left if steps else AWAY
        self.bar.width = max(1, steps * self.stride)
        return True

    def shown(self) -> None:
        self.app.controls.clear()

    def tick(self, now: int) -> bool:
        if not self.holding:
            return False
        held = self.held(now)
        if held < 0:
            self.refuse(_("Keep holding!"))
            return self._fill(0)
        if held >= _HOLD_MS:
            self.app.go(VIEW_SCREEN, self.move, self.seat)
        return self._fill(1 + min(held, _HOLD_MS - 1) * _STEPS // _HOLD_MS)
