"""One to six dice for a real table. They can be held, and a button or a shake rolls the rest."""

import os
import struct

from catgames.core.chance import Chance
from catgames.core.words import _
from catgames.hardware.events import DOWN, LEFT, RIGHT, SELECT, UP, A, B, elapsed
from catgames.ui.memory import drop
from catgames.ui.parts.tally import MOST_DICE, Tally
from catgames.ui.parts.tray import TUMBLING, Tray
from catgames.ui.picker import Picker
from catgames.ui.routes import CHART_SCREEN, DICE_SCREEN, HOME_SCREEN, to
from catgames.ui.screen import Screen
from catgames.ui.sounds import CLICK
from catgames.ui.theme import FELT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from catgames.hardware.tilt import Shaker
    from catgames.ui.app import App
    from catgames.ui.routes import Target
    from catgames.ui.screen import Task

_STEPS = {RIGHT: 1, UP: 1, LEFT: -1, DOWN: -1}
_QUIET_MS = 300  # before the tilt sensor's code is loaded, so that a run of presses is not held up


class View(Screen):
    """The dice. `faces`, `holds` and `old` bring back a roll, after a look at the chart."""

    more = _("Chart")
    ahead = ("catgames.ui.parts.die",)

    def __init__(
        self,
        app: "App",
        count: int = 0,
        clear: bool = False,
        faces: "Sequence[int]" = (),
        holds: "Sequence[bool]" = (),
        old: bool = False,
    ) -> None:
        super().__init__(app, FELT)
        self.chance = Chance(0)
        self.chance.words = list(struct.unpack("<4H", os.urandom(8)))
        self.tally = Tally(app, count)
        if clear:
            self.tally.clear()
        self.count = self.tally.count
        self.faces = list(faces)  # none before the first roll
        self.holds = list(holds) or [False] * self.count
        self.old = old
        # With no pad, the cursor visits the whole tray, each die and both buttons, and A does all.
        self.by_a_alone = app.controls.steps
        self.shaker: Shaker | None = None
        self.wants_shaker = False
        self.tray = Tray(self.scene, self.count)
        self.places = self.tray.places + self.tray.buttons
        self.picker = Picker(self.scene)
        self.tray.draw_signs()
        if faces:
            self.tray.set_down(self.faces)
        else:
            self.tray.show_unrolled()
        self._show()

    def _can_hold(self) -> bool:
        return len(self.faces) > 1

    def _show(self) -> None:
        """Bring the dice, the total, the cursor and the hints up to date."""
        for at in range(len(self.faces)):
            self.tray.show_state(at, self.holds[at], self.old)
        self.tray.show_total(sum(self.faces), self.old)
        dice = self.tray.places if self._can_hold() else []
        places = dice + [self.tray.dial]
        if self.by_a_alone:
            places = [(2, 2, self.tray.left - 4, self.scene.height - 4)] + dice + self.tray.buttons
        if self.app.controls.keys and places != self.picker.places:
            self.picker.offer(places)
            self._point()
        self._label()

    def _label(self) -> None:
        a, die = _("Roll"), self.picker.index - 1
        if self.by_a_alone and self._count_step():
            a = _("One more") if self._count_step() > 0 else _("One less")
        elif self.by_a_alone and die >= 0:
            a = _("Let go") if self.holds[die] else _("Hold it")
        pad = _("Choose") if self.scene.wide else ""  # a narrow strip has no room for a fourth hint
        tap = _("Tap a die to hold it") if self._can_hold() else _("Tap to roll")
        self.hint(pad=pad, a=a, b=_("Back"), tap=tap)

    def _count_step(self) -> int:
        """With A alone: 1 or -1 if the cursor is on the button for more or for fewer dice, or 0."""
        return {2: 1, 1: -1}.get(len(self.picker.places) - self.picker.index, 0)

    def _on_a_die(self) -> bool:
        """The cursor's last place is the buttons for the number of dice."""
        return self.picker.index < len(self.picker.places) - 1

    def _point(self) -> None:
        if self.by_a_alone or not self.app.controls.keys:
            return
        if self._on_a_die():
            self.tray.point_at_die(self.picker.index, self.holds[self.picker.index])
        else:
            self.tray.point_at_dial()

    def _roll(self) -> "Task":
        from catgames.ui.parts.die import tumble  # not sooner, so that the screen opens in time

        loose = [at for at in range(self.count) if not self.holds[at]]
        rolled = [1 + self.chance.below(6) for _each in loose]
        if self.old:
            self.old = False
            self._show()
        self.faces = self.faces or [0] * self.count
        for at, face in zip(loose, rolled):
            self.faces[at] = face
        if len(loose) == self.count:  # with a die held, the total is no fair sample
            self.tally.add(sum(rolled))
        self.tray.show_total(0, False)
        yield from tumble(self.app, self.tray.throw(loose), TUMBLING, rolled)
        self.tray.set_down(self.faces)
        self._show()

    def _hold(self, at: int, held: bool) -> None:
        if self.holds[at] != held:
            self.holds[at] = held
            self.tray.show_state(at, held, self.old)
            self._point()
            self.app.feedback.play(CLICK)

    def _change_count(self, step: int) -> None:
        if 1 <= self.count + step <= MOST_DICE:
            self._leave(to(DICE_SCREEN, self.count + step))
        else:
            self.refuse(_("One to six dice"))

    def _leave(self, target: "Target") -> None:
        if self.shaker:
            self.shaker.close()
        self.app.follow(target)

    def point_at_choice(self, choice: int) -> None:
        self.picker.go(choice)
        self._label()

    def second_try(self) -> "Target":
        return to(DICE_SCREEN, self.count, False, self.faces, self.holds, self.old)

    def press(self, event: int) -> None:
        die = self.picker.index - 1
        if event == A and self.by_a_alone and self._count_step():
            self._change_count(self._count_step())
        elif event == A and self.by_a_alone and die >= 0:
            self._hold(die, not self.holds[die])
            self._label()
        elif event == A and all(self.holds):
            self.refuse(_("Let a die go first"))
        elif event == A:
            self.run(self._roll())
        elif event == B:
            self._leave(to(HOME_SCREEN))
        elif event == SELECT:
            total = 0 if any(self.holds) else sum(self.faces)  # for the chart's cursor
            self._leave(to(CHART_SCREEN, self.second_try(), total))
        elif event in (LEFT, RIGHT) and self._can_hold():
            self.picker.steer(event)
            self._point()
        elif event in (UP, DOWN) and self._on_a_die():
            self._hold(self.picker.index, event == DOWN)
        elif event in _STEPS:
            self._change_count(_STEPS[event])

    def touch(self, x: int, y: int) -> None:
        if x >= self.tray.left:
            if y >= self.tray.low:
                self._change_count(1 if y < self.tray.buttons[1][1] else -1)
        elif not self._can_hold():
            self.press(A)
        elif y < self.scene.height:
            at = self.picker.nearest(x, y, among=self.tray.places)
            self._hold(at, not self.holds[at])

    def shown(self) -> None:
        self.wants_shaker = self.app.device.tilt

    def tick(self, now: int) -> bool:
        if self.wants_shaker and elapsed(self.app.active, now) > _QUIET_MS:
            self.wants_shaker = False
            self.shaker = _open_shaker()
        if self.shaker and self.shaker.shaken(now) and not self.task:
            return self._roll_by_shake(now)
        return super().tick(now)

    def _roll_by_shake(self, now: int) -> bool:
        self.app.active = now
        if self.by_a_alone:
            self.point_at_choice(0)
        self.press(A)
        return True

    def doze(self, now: int) -> None:
        """Called while the device is left alone. A press then only wakes it, so the roll ages."""
        app = self.app
        if self.faces and not self.old:
            self.old = True
            self._show()
            app.feedback.put_out()
            self.scene.display.refresh()
        if app.idle and self.shaker and self.shaker.shaken(now):
            app.idle.wake(A)
            app.idle = None
            self._roll_by_shake(now)
            self.scene.display.refresh()


def _open_shaker() -> "Shaker":
    from catgames.hardware.tilt import Shaker

    drop("catgames.hardware.tilt")  # so that it leaves memory with this screen
    return Shaker()
