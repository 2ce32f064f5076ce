"""Changing what can be set on the device. The settings and the pause menu share it."""

import struct

from catgames.core.saves import SETTINGS
from catgames.ui.app import PREFS, SOUND
from catgames.ui.sounds import MEOW

TYPE_CHECKING = False
if TYPE_CHECKING:
    from catgames.ui.app import App

VOLUMES = (0, 3, 2, 1)  # as they are saved, from off to the loudest


def keep(app: "App") -> None:
    """Have `prefs` saved with the next write."""
    if tuple(app.prefs) == app.defaults:
        app.store.drop(SETTINGS)
    else:
        app.store.put(SETTINGS, struct.pack(PREFS, app.settings.stamp, *app.prefs))
    if app.store.dirty:
        app.saver.changed()


def turn_volume(app: "App", step: int, pupil: bool = False) -> None:
    """Go a step louder or quieter, round and round, and let it be heard.

    A pupil cannot go above the teacher's volume, which is the one that stays saved.
    """
    allowed = VOLUMES[: VOLUMES.index(app.prefs[SOUND]) + 1] if pupil else VOLUMES
    volume = allowed[(allowed.index(app.feedback.volume) + step) % len(allowed)]
    if pupil:
        app.pupils_volume = volume
    else:
        app.prefs[SOUND] = volume
        keep(app)
    app.adopt()
    app.feedback.play(MEOW)
