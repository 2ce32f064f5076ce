"""Paper play: the device is only the die and the timer."""

from catgames.core.words import _, ngettext
from catgames.games.wolle.rules import FINISH, ROLL, SET
from catgames.games.wolle.table import Timer
from catgames.hardware.events import A
from catgames.ui.parts.die import tumble
from catgames.ui.picker import Picker
from catgames.ui.play import Play
from catgames.ui.routes import ASK_SCREEN, BEGIN, HOME_SCREEN, VIEW_SCREEN, to
from catgames.ui.scene import Text
from catgames.ui.theme import (
    CENTRE,
    CREAM,
    DIE_TUMBLING,
    FLUSH,
    ICON_AGAIN,
    ICON_CLOCK,
    ICON_DIE,
    ICON_HOME,
    ICON_NO,
    ICON_TROPHY,
    ICON_YES,
    INK,
    NIGHT,
    TAN,
    WHITE,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from catgames.games.wolle.rules import Rules
    from catgames.ui.app import App
    from catgames.ui.menu import Item
    from catgames.ui.screen import Task

_BUTTONS = (
    (ROLL, _("Roll"), ICON_DIE),
    (SET, _("We have a set"), ICON_CLOCK),
    (FINISH, _("End the game"), ICON_TROPHY),
)


class View(Play):
    """A button for each of the three things that can happen at the table."""

    more = ""
    recorded = False
    game: "Rules"

    def __init__(self, app: "App", move: "int | None" = None) -> None:
        super().__init__(app, NIGHT)
        scene = self.scene
        pitch = scene.u(18)
        left = scene.width // 2 - 4 * pitch
        spots = [(left + at * pitch, scene.u(3)) for at in range(8)]
        self.timer = Timer(scene, self.game, spots, pitch - 2, scene.u(15))
        self.news = Text(scene, scene.width // 2, scene.u(21), CENTRE, NIGHT)
        top = scene.u(33)
        side = scene.sheet("dice").width
        left = side + scene.u(20)
        pitch = (scene.height - top) // 3
        face = self.game.roll() - 1 if self.game.roll() else DIE_TUMBLING
        self.die = scene.picture("dice", face, left // 2, (scene.height + top - side) // 2, CENTRE)
        self.places = []
        self.labels = []
        for at in range(len(_BUTTONS)):
            place = (left, top + at * pitch, scene.width - left - 3, pitch - 2)
            self.places.append(place)
            scene.box(*place, fill=CREAM, shade=TAN)
            low = place[1] + (pitch - scene.font.height) // 2
            icon = scene.sheet("icons")
            scene.picture("icons", _BUTTONS[at][2], left + 2, place[1] + (pitch - icon.height) // 2)
            self.labels.append(Text(scene, left + icon.width + scene.unit + 2, low, FLUSH, CREAM))
        self.picker = Picker(scene)
        self.commit(move)

    def waits(self, seat: int) -> bool:
        return True

    def offers(self) -> "list[Item]":
        return []

    def ask(self, seat: int) -> None:
        game = self.game
        self.moves = [move for move, _label, _icon in _BUTTONS if game.allows(move)]
        self.picker.offer([self.places[at] for at in range(3) if _BUTTONS[at][0] in self.moves])
        for at, (move, label, _icon) in enumerate(_BUTTONS):
            self.labels[at].set(label, INK if move in self.moves else TAN)
        news = (
            ngettext("%d left on the timer", "%d left on the timer", game.left()) % game.left()
            if game.timing()
            else _("No set yet")
        )
        self.news.set(news if game.left() else _("Last turn!"), WHITE)
        self.hint(
            pad=_("Choose"), a=_("OK") if self.app.controls.keys else "", tap=_("Tap a button")
        )

    def press(self, event: int) -> None:
        if event == A:
            self._choose(self.moves[self.picker.index])
        else:
            self.picker.steer(event)

    def _choose(self, move: int) -> None:
        game = self.game
        if move not in self.moves:
            why = _("The timer is running") if game.left() else _("That was the last roll")
            self.refuse(why if game.roll() else _("Roll first"))
        elif move == ROLL:
            self.commit(move)
        else:
            question = _("Did everyone pass? Then the game ends.")
            if move == SET:
                question = _("Has someone got a mouse, a sock and a plane?")
            elif not game.left():
                question = _("Has everyone drawn the last %d?") % game.roll()
            answers = (
                (ICON_NO, _("Not yet"), self.here()),
                (ICON_YES, _("Yes"), to(VIEW_SCREEN, move)),
            )
            self.app.go(ASK_SCREEN, question, answers, self.here())

    def touch(self, x: int, y: int) -> None:
        at = (y - self.places[0][1]) // (self.places[0][3] + 2)
        if 0 <= at < len(_BUTTONS):
            self._choose(_BUTTONS[at][0] if x >= self.places[0][0] else ROLL)

    def tell(self, seat: int, move: int) -> "Task":
        if move == ROLL:
            yield from tumble(self.app, [self.die], "dice", [self.game.roll()])
        self.timer.show()

    def conclude(self) -> None:
        again = to(BEGIN, self.match.levels, self.game.options, self.game.deal + 1)
        answers = ((ICON_HOME, _("Home"), to(HOME_SCREEN)), (ICON_AGAIN, _("Play again"), again))
        self.app.go(ASK_SCREEN, _("All done! Now add up your points."), answers, to(HOME_SCREEN))
