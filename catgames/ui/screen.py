"""What every screen has: hints in the strip, and a timeline for animation and thinking."""

from catgames.hardware.events import RIGHT, TOUCH, elapsed
from catgames.ui.sounds import NOPE
from catgames.ui.theme import AWAY, CLEAR, NIGHT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Sequence

    from displayio import Group

    from catgames.core.match import Match
    from catgames.ui.app import App
    from catgames.ui.coach import Coach
    from catgames.ui.picker import Picker
    from catgames.ui.routes import Target

    Task = Generator[int | None, None, None]

BEAT = -1  # yielded by a task: show the picture, and let the next press skip afresh
_GLIMPSE_MS = 1000
_LONGEST_HOLD_MS = 50_000  # so that nothing which a hold shows is still up when the device rests
_PACES = (7, 4, 2, 0)  # quarters of a pause's length, from slow to instant


class Screen:
    """One screen. Its constructor draws it, and `press` gets the events.

    A task is a generator. It yields a pause in ms, which a press skips, or None while it works.
    """

    more = ""  # what SELECT does, if anything
    pause = ""  # and START
    ahead: "Sequence[str]" = ()  # modules to load while it waits, since the next screen needs them
    match: "Match | None" = None  # whose players the strip names
    own_parts: "Sequence[object]" = ()  # what it alone uses. They are emptied when it is left
    holding = pressed = 0  # the event that `hold` is timing, and when it began
    secret = False  # whether it can show a hand, and so wakes behind the curtain
    action = True  # False if the screen draws on the left of the toolbar itself
    has_toolbar = True  # False if it needs the whole of a wide screen
    coach: "Coach | None" = None  # of the lesson that is played on it
    paw_or_bubble: "Group | None" = None  # in front of a table
    # For one switch, or for two buttons (docs/public.md).
    picker: "Picker" = None  # type: ignore[assignment]  # the cursor, if it has one
    next_place = RIGHT  # the event that takes the cursor to its next place
    last_choice = -1  # one such as passing, which is offered last although the cursor starts on it
    # The arrows that do more than that. None stands for all four, where there is no cursor.
    extra_arrows: "Sequence[int] | None" = None

    def __init__(self, app: "App", ground: int, row: bool = True) -> None:
        """Paint the ground, unless it is CLEAR. `row=False` is an older `has_toolbar = False`."""
        self.app = app
        self.scene = scene = app.scene
        self.task: Task | None = None
        self.hurry = False  # whether a press has skipped the task's pauses
        self.since = self.wait = 0
        strip = app.strip
        strip.action = self.action
        strip.saying = True
        toolbar = scene.toolbar if self.has_toolbar and row else 0
        strip.group.y = scene.height = scene.bottom - scene.line - toolbar
        if strip.toolbar:
            strip.toolbar.group.hidden = not toolbar
            strip.toolbar.action.x = 0 if self.action else AWAY
            scene.rect(0, scene.bottom - scene.toolbar, scene.width, scene.toolbar, NIGHT)
        if ground != CLEAR:
            scene.rect(0, 0, scene.width, scene.height, ground)

    def hint(self, pad: str = "", a: str = "", b: str = "", tap: str = "", seat: int = -1) -> None:
        """Say what the pad, A, B and a tap do now, and whose turn it is."""
        strip = self.app.strip
        strip.match = self.match
        strip.show(seat, (pad, a, b, "" if strip.keys else tap, self.more, self.pause))

    def refuse(self, why: str) -> None:
        """Say why something cannot be done. The next press brings the hints back."""
        self.app.strip.say(why)
        self.app.feedback.play(NOPE)

    def lively(self) -> bool:
        """Whether an animation would be seen. One that would not need not be drawn."""
        return _PACES[self.app.pace] > 0 and not (self.task and self.hurry)

    def shown(self) -> None:
        """Called once, when the player can first see the screen."""

    def empty_out(self) -> None:
        """Let go of everything, now that the screen is left.

        A board keeps whatever an old number on its stack seems to point to. Now and then that is
        the last screen or its table, which must not take their pictures with them.
        """
        try:
            for thing in list(self.own_parts) + [self]:
                for name in list(thing.__dict__):
                    setattr(thing, name, None)  # a board keeps the value of a deleted attribute
        except MemoryError:  # those lists take a little, and there may be none left at all
            pass

    def second_try(self) -> "Target | None":
        """How to build the screen again, after memory has run out."""
        return self.app.opened

    def press(self, event: int) -> None:
        """Act on a button."""

    def touch(self, x: int, y: int) -> None:
        """Act on a tap."""

    def cursor_choices(self) -> tuple[int, int]:
        """Which choice the cursor is on, and how many there are. A makes the one that it is on."""
        return (self.picker.index, len(self.picker.places)) if self.picker else (0, 0)

    def point_at_choice(self, choice: int) -> None:
        """Put the cursor on a choice, just as the pad would."""
        self.picker.index = (choice - 1) % len(self.picker.places)
        self.take(self.next_place, 0, 0)

    def skip(self, event: int) -> None:
        """A press came while a task was running."""
        self.hurry = True

    def take(self, event: int, x: int, y: int) -> None:
        """Hand an event to the task, to `touch` or to `press`."""
        if self.task:
            self.skip(event)
        elif event == TOUCH:
            self.touch(x, y)
        else:
            self.press(event)

    def hold(self, event: int) -> None:
        """Start timing the button, or the finger, that has just come down."""
        self.holding = event if self.app.controls.keys else TOUCH
        self.pressed = -1

    def held(self, now: int) -> int:
        """For how many ms it has been down, or -1 once it is up."""
        if self.pressed < 0:
            self.pressed = now
        held = elapsed(self.pressed, now)
        if self.holding and self.app.controls.held(self.holding) and held < _LONGEST_HOLD_MS:
            return held
        self.holding = 0
        return -1

    def run(self, task: "Task") -> None:
        """Start a task, in place of any other."""
        self.task = task
        self.hurry = False
        self.wait = 0
        self.since = -1

    def tick(self, now: int) -> bool:
        """Let the task go on. Returns whether the picture should be refreshed."""
        task = self.task
        if not task or (not self.hurry and elapsed(self.since, now) < self.wait):
            return False
        self.wait = 0
        pace = _PACES[self.app.pace]
        for pause in task:
            if pause is None:
                return False
            if pause == BEAT:
                self.hurry = False
                # With no pauses, painting every computer move would take longer than the game.
                due = pace > 0 or self.since < 0 or elapsed(self.since, now) > _GLIMPSE_MS
                if due:
                    self.since = now
                else:
                    self.scene.renew()
                return due
            if pace and not self.hurry:
                self.since = now
                self.wait = pause * pace // 4
                return True
        if self.task is task:
            self.task = None
        return True


if not TYPE_CHECKING:
    from catgames.released import add_older_names

    add_older_names(__name__)
