"""Leads a player through a lesson: a paw points, and only the press that it asks for counts."""

from displayio import Group

from catgames.games import ID, load, manifest, module_name
from catgames.hardware.events import DOWN, LEFT, NOTHING, RIGHT, TOUCH, UP, A, elapsed
from catgames.ui.routes import ASK_SCREEN, RESULT_SCREEN, VIEW_SCREEN
from catgames.ui.saver import UNSAVED
from catgames.ui.sounds import NOPE
from catgames.ui.theme import AWAY, KEY_A, KEY_TICK, KEY_UP

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from catgames.core.lesson import Lesson
    from catgames.ui.app import App
    from catgames.ui.picker import Picker
    from catgames.ui.play import Play
    from catgames.ui.scene import Place

    Press = tuple[int, Place, Place]  # an event, where the paw points, and where the player is
    Aim = Press | int  # or only the index of one of the places of the view's picker

_NODS = 6  # movements of the paw, after which it rests
_NOD_MS = 140
_BUTTON = 45  # a place that is so wide is a button, in units of the smallest screen
_CARD = 28  # and one that is so high is a card


def begin(app: "App") -> None:
    """Start the open game's lesson. A saved game is left as it is."""
    game = app.game[ID]
    teaching = load(game, "lesson")
    about = manifest(game)
    app.saver.close()
    app.saver.key = UNSAVED
    match = app.saver.match = teaching.LESSON.begin(about, load(game, "rules").Rules)
    match.coach = Coach(teaching.LESSON, teaching.aim)
    app.view = "view"
    app.modules = [module_name(game, part) for part in about.modules if part != "bot"]
    app.modules.append(module_name(game, app.view))
    app.log("lesson %s" % game)
    app.go(VIEW_SCREEN)


def _towards(picker: "Picker", index: int) -> "Press":
    """The next press that brings a cursor to one of its places, or A once it is there."""
    goal, here = picker.places[index], picker.places[picker.index]
    event = RIGHT if index > picker.index else LEFT
    upright = UP if goal[1] < here[1] else DOWN
    across = abs(index - picker.index) == 1 and abs(goal[0] - here[0]) > abs(goal[1] - here[1])
    if index == picker.index:
        event = A
    elif not across and picker.next_to(upright) == index:
        event = upright
    return event, goal, here


class Coach:
    """The paw of a lesson. `wanted` is the press that it is waiting for, or NOTHING."""

    ahead = ("catgames.core.records", "catgames.ui.screens.result")  # for the lesson's end

    def __init__(self, lesson: "Lesson", aim: "Callable[[Any, int], Aim]") -> None:
        self.lesson = lesson
        self.aim = aim
        self.wanted = NOTHING
        self.place = (0, 0, 0, 0)
        self.nods = self.since = 0

    def point(self, view: "Play", again: bool = False) -> None:
        """Show what to press next, and where that leads. `again` asks for a second tap."""
        move, words = self.lesson.step(view.game)
        aim = self.aim(view, move)
        event, self.place, here = _towards(view.picker, aim) if isinstance(aim, int) else aim
        keys = view.app.controls.keys
        if isinstance(aim, int) and not keys:  # a frame somewhere else would only mislead
            view.picker.group.hidden = event != A
        self.wanted = NOTHING  # or the strip would not take these hints
        if event == A or not keys:
            view.hint(a=words if keys else "", tap=words, seat=0)
        else:
            view.hint(pad=words, seat=0)
        self.wanted = event
        self._draw(view, here, again)

    def _draw(self, view: "Play", here: "Place", again: bool) -> None:
        scene = view.scene
        if not view.paw_or_bubble:
            view.paw_or_bubble = scene.add(Group())
            with scene.inside(view.paw_or_bubble):
                scene.picture("paw", 0, 0, 0)
                scene.picture("keys", KEY_A, AWAY, 0)
        paw: Any = view.paw_or_bubble[0]
        key: Any = view.paw_or_bubble[1]
        x, y, width, height = self.place
        across, length = paw.tile_width, paw.tile_height
        overlap = min(height // 4, scene.u(6))
        # The paw comes from where it hides least: beside a button, above a card, below a cell.
        paw.transpose_xy = width >= scene.u(_BUTTON) or y > scene.height  # or in the toolbar
        room_below = scene.height - (y + height - overlap) >= length * 3 // 4
        paw.flip_y = not paw.transpose_xy and (height >= scene.u(_CARD) or not room_below)
        if paw.transpose_xy:
            paw.x, paw.y = x + width - overlap, y + (height - across) // 2
            across, length = length, across
        else:
            paw.x = x + (width - across) // 2
            paw.y = y + overlap - length if paw.flip_y else y + height - overlap
        if view.app.controls.keys or again:
            # A is beside the paw. An arrow is beside what it moves, and not in its way.
            x, y, width, height = (paw.x, paw.y, across, length) if self.wanted == A else here
            side = key.tile_width
            if self.wanted in (LEFT, RIGHT):
                x, y = x + (width - side) // 2, y - side - 1 if y > side else y + height + 1
            elif self.wanted == A or x < side:
                x = x + width if x + width + side <= scene.width else x - side
                y += (height - side) // 2
            else:
                x, y = x - side - 2, y + (height - side) // 2
            frame = KEY_A if self.wanted == A else KEY_UP + self.wanted - UP
            scene.change(key, "keys", KEY_TICK if again else frame)
            if y < scene.height + scene.line:  # the strip would hide it
                y = min(y, scene.height - side)
            key.x, key.y = x, y
        view.paw_or_bubble.x = view.paw_or_bubble.y = 0
        self.nods = _NODS
        self.since = -1

    def take(self, view: "Play", event: int, x: int, y: int) -> None:
        """Pass the right press on to the view, and shake the paw at any other."""
        left, top, width, height = self.place
        near = view.scene.u(14)
        if event == TOUCH and -near <= x - left < width + near and -near <= y - top < height + near:
            # As in play, the first tap sets the move up, and the next one confirms it.
            if self.wanted == A:
                self._press(view)
            else:
                view.preview(self.lesson.step(view.game)[0])
                self.point(view, True)
        elif event == self.wanted != TOUCH:
            self._press(view)
        elif view.paw_or_bubble:
            view.app.feedback.play(NOPE)
            view.paw_or_bubble.x = -view.scene.unit if view.paw_or_bubble.x > 0 else view.scene.unit
            self.nods = _NODS

    def _press(self, view: "Play") -> None:
        app = view.app
        view.press(self.wanted)
        if app.next and app.next[0] == ASK_SCREEN:  # "Are you sure?" The lesson is.
            app.next = None
            view.commit(self.lesson.step(view.game)[0])
        if view.task:
            self.wanted = NOTHING
            view.drop_paw_or_bubble()
        else:
            self.point(view)

    def nod(self, view: "Play", now: int) -> bool:
        """Move the paw a little, if that is due. Returns whether it moved."""
        if self.since < 0:
            self.since = now
        if not (
            self.nods
            and view.paw_or_bubble
            and view.lively()
            and elapsed(self.since, now) >= _NOD_MS
        ):
            return False
        self.since = now
        self.nods -= 1
        view.paw_or_bubble.x = 0
        view.paw_or_bubble.y = self.nods % 2 * view.scene.unit
        return True

    def finish(self, app: "App", caption: str) -> None:
        """The last step has been played. The caption is for the podium."""
        app.go(RESULT_SCREEN, app.match(), False, caption, None)
        app.saver.match = None
        app.log("learnt %s" % app.game[ID])
