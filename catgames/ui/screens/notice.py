"""Tells what was wrong with the settings or the saves, then lets play go on."""

from supervisor import ticks_ms

from catgames.core.saves import SETUP
from catgames.games import CATALOGUE
from catgames.hardware.events import TICKS
from catgames.ui.screens import pages

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from catgames.ui.app import App
    from catgames.ui.menu import Target

_SHOWN_MS = 6000
_PAGE_MS = 2000
_RECORDS = (
    "last set-up",
    "list of records",
    "list of settings",
    "dice chart",
    "album",
    "note of the last game",
    "touch calibration",
)


def _name(key: int) -> str:
    for _, title, number in CATALOGUE:
        if number == key:
            return "saved game of " + title
    return _RECORDS[key - SETUP] if 0 <= key - SETUP < len(_RECORDS) else "saved data"


class View(pages.View):
    """`newer` is the number of a game whose save came from a later release."""

    def __init__(
        self, app: "App", then: "Target", newer: int = -1, told: "Sequence[str]" = (), page: int = 0
    ) -> None:
        notes = list(told) + [
            "Settings\nIn settings.toml, " + problem for problem in app.settings.problems
        ]
        for key in app.store.damaged:
            notes.append("Sorry!\nThe %s was damaged, and had to go." % _name(key))
            app.saver.save()
        if newer >= 0:
            notes.append(
                "Not saving\nThe %s is from a newer Cat Games. It is kept safe, so this game "
                "cannot be saved." % _name(newer)
            )
        app.settings.problems = []
        app.store.damaged = []
        super().__init__(app, then, notes, page)
        self.since = ticks_ms()

    def tick(self, now: int) -> bool:
        """A device that nobody attends to turns the pages itself, and starts."""
        if (now - self.since) & TICKS > max(_PAGE_MS, _SHOWN_MS // len(self.pages)):
            self.turn(self.page + 1)
        return False

    def turn(self, page: int) -> None:
        if page < len(self.pages):
            self.app.go("notice", self.back, -1, self.pages, page)
        else:
            super().turn(page)
