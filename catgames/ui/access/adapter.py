"""What stands between a board's own controls and the screens, when some buttons cannot be had."""

from catgames.ui.routes import CALIBRATE_SCREEN, LOCKED_SCREEN, SELFTEST_SCREEN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from catgames.ui.app import App

    Legend = list[tuple[int, str]]  # frames of "marks", each with its words


class Adapter:
    """It has the calls of `Controls`, and gives the screens the events of all eight buttons."""

    keys = True
    touch = False
    repeated = False
    x = y = 0
    steps = False
    latches = False  # whether a press stands for a hold

    def __init__(self, app: "App") -> None:
        self.app = app
        self.real = app.device.controls
        self.scanned = self.real.scanned

    def attend(self, screen: object) -> None:
        """A screen is about to open. Those that are about the real controls get those."""
        app = self.app
        is_raw = screen in (CALIBRATE_SCREEN, LOCKED_SCREEN, SELFTEST_SCREEN)
        app.controls = self.real if is_raw else self
        app.strip.use(app.controls.keys, None if is_raw else self)

    def retire(self) -> None:
        """Give the real controls back."""
        self.app.adapter = None
        self.app.controls = self.real

    def legend(self, parts: "Legend", room: int) -> "tuple[Legend, int]":
        """What the strip shows in place of its hints, and how wide that may be."""
        raise NotImplementedError

    def hush(self) -> None:
        """The strip is about to show a message in place of the hints."""

    def page(self) -> str:
        """The page of help that tells how these controls work."""
        raise NotImplementedError

    def poll(self, now: int) -> int:
        """The next event, or NOTHING."""
        raise NotImplementedError

    def held(self, event: int) -> bool:
        """Whether the button that gave an event is still down."""
        raise NotImplementedError

    def wired_press(self) -> bool:
        """Whether a wired switch has been pressed since this was last asked."""
        return False

    def watch(self) -> None:
        """Called during long work."""
        self.real.watch()

    def busy(self) -> bool:
        """Whether anything is down, or waiting for `poll`."""
        return self.real.busy()

    def clear(self) -> None:
        """Drop the waiting presses."""
        self.real.clear()
