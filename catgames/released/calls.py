"""Functions and tables of the first release that the firmware itself no longer needs."""

import sys
from time import sleep

from catgames.core import sizes
from catgames.games import ID, manifest

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from catgames.ui.app import App

SIZES = tuple((it.width, it.height, it.strip, it.toolbar, it.unit) for it in sizes.SIZES)
LARGEST_FIRST = tuple((it.width, it.height) for it in reversed(sizes.SIZES))
FITS = {
    driver: " ".join([it.name for it in sizes.SIZES if driver in it.drivers])
    for size in sizes.SIZES
    for driver in size.drivers
}


def forget(prefixes: "Sequence[str]", spared: "Sequence[str]" = ()) -> None:
    """Unload the modules whose names begin so."""
    from catgames.ui.memory import drop

    for name in list(sys.modules):
        if name not in spared and any(name.startswith(prefix) for prefix in prefixes):
            drop(name)


def rest(app: "App") -> int:
    """Idle until a press. Returns its event, if the player could not have seen any change."""
    from supervisor import ticks_ms

    from catgames.ui.idle import Idle

    idle = Idle(app, ticks_ms())
    while not (event := app.controls.poll(ticks_ms())):
        sleep(idle.doze(ticks_ms()) / 1000)
    return idle.wake(event)


def extras(app: "App", options: "Sequence[int]") -> list[int]:
    """The options that are set to something from the drive."""
    listed = enumerate(manifest(app.game[ID]).options)
    return [at for at, option in listed if option.files and options[at] >= len(option.values)]


def take_back(app: "App") -> None:
    """Take back a lone person's last move, and go back to play."""
    from catgames.ui.routes import TAKE_BACK

    app.go(TAKE_BACK)
