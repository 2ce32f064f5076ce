"""Tells what was wrong with the settings or the saves, then lets play go on."""

from supervisor import ticks_ms

from catgames.core.match import GUEST
from catgames.core.saves import (
    ACCESS,
    CALIBRATION,
    FAMILY,
    LAST_GAME,
    PLAYER,
    RECORDS,
    SCORES,
    SETTINGS,
    SETUP,
    TALLY,
    TOLD,
)
from catgames.core.words import _
from catgames.games import CATALOGUE, ID, manifest
from catgames.hardware.events import elapsed
from catgames.ui.routes import NOTICE_SCREEN
from catgames.ui.screens import pages

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from catgames.ui.app import App
    from catgames.ui.routes import Target

_SHOWN_MS = 6000
_PAGE_MS = 2000
_DAMAGED = {
    SETUP: _("The last set-up was damaged, and had to go."),
    RECORDS: _("The list of records was damaged, and had to go."),
    SETTINGS: _("The list of settings was damaged, and had to go."),
    TALLY: _("The dice chart was damaged, and had to go."),
    LAST_GAME: _("The note of the last game was damaged, and had to go."),
    CALIBRATION: _("The touch calibration was damaged, and had to go."),
    TOLD: _("The list of tips was damaged, so you may see some again."),
    FAMILY: _("The note of who played last was damaged, and had to go."),
    SCORES: _("The running scores were damaged, and had to go."),
}


def _titles() -> dict[int, str]:
    return {number: title for game, title, number in CATALOGUE}


def _damage(key: int) -> str:
    """What to say of a record that was damaged."""
    key = SETTINGS if key == ACCESS else key
    if key in _DAMAGED:
        return _DAMAGED[key]
    if PLAYER <= key <= PLAYER + GUEST:
        return _("A player's cats and medals were damaged, and had to go.")
    if key in _titles():
        return _("The saved game of %s was damaged, and had to go.") % _titles()[key]
    for game in CATALOGUE:
        if key in manifest(game[ID]).damaged:
            return manifest(game[ID]).damaged[key]
    return _("The saved data was damaged, and had to go.")


class View(pages.View):
    """A page for each piece of bad news. `newer` is a game that a later release saved."""

    def __init__(
        self, app: "App", then: "Target", newer: int = -1, told: "Sequence[str]" = (), page: int = 0
    ) -> None:
        notes = list(told) + [
            _("Settings\nIn settings.toml, %s") % problem for problem in app.settings.problems
        ]
        for key in app.store.damaged:
            notes.append(_("Sorry!\n%s") % _damage(key))
            app.saver.save()
        if newer >= 0:
            note = _(
                "Not saving\nThe saved game of %s is from a newer Cat Games. It is kept safe, "
                "so this game cannot be saved."
            )
            notes.append(note % _titles()[newer])
        app.settings.problems = []
        app.store.damaged = []
        super().__init__(app, then, notes, page)
        self.since = ticks_ms()

    def tick(self, now: int) -> bool:
        """A device that nobody attends to turns the pages itself, and starts."""
        if elapsed(self.since, now) > max(_PAGE_MS, _SHOWN_MS // len(self.pages)):
            self.go_to(self.page + 1)
        return False

    def go_to(self, page: int) -> None:
        if page < len(self.pages):
            self.app.go(NOTICE_SCREEN, self.back, -1, self.pages, page)
        else:
            super().go_to(page)
