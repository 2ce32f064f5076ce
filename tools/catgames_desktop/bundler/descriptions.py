"""What the tools know of each board. All of it comes from the board's one description."""

import functools
import importlib
import pkgutil
from collections.abc import Mapping
from typing import Any, NamedTuple

from catgames.core.sizes import SIZES
from catgames.hardware import boards

KB, MB = 1024, 1024 * 1024
PICO = "raspberry_pi_pico"
#: The sizes of screens that are wired to a board, from the smallest.
PANEL_SIZES = tuple(size.name for size in SIZES if size.drivers)


class Description(NamedTuple):
    """A board's WIRING, and the constants beside it. One that has no description has only an id."""

    id: str
    wiring: Mapping[str, Any]
    #: All the names under which it is sold.
    known_as: str
    chip: str
    #: The bytes of its drive, or 0 if that is not known.
    drive: int
    #: The sizes of screen that can be wired to it. There are none if it has its own.
    screens: tuple[str, ...]
    #: Whether CircuitPython has to rotate the picture.
    turned_screen: bool
    #: The board whose description this one imports, or "".
    based_on: str

    @property
    def name(self) -> str:
        """As the self-test shows it."""
        return str(self.wiring.get("name", self.id))

    @property
    def cluster(self) -> int:
        """The bytes of a cluster, as CircuitPython formats a drive of this size."""
        return 512 if 0 < self.drive < 2 * MB else 1024 if 0 < self.drive < 8 * MB else 2048

    @property
    def has_a_small_drive(self) -> bool:
        """Whether there is no room for a whole bundle."""
        return 0 < self.drive < MB


def board_ids() -> list[str]:
    """The boards that have a description."""
    return sorted(module.name for module in pkgutil.iter_modules(boards.__path__))


@functools.cache
def describe(board_id: str) -> Description:
    """Any board's description."""
    given: dict[str, Any] = {}
    if board_id in board_ids():
        given = vars(importlib.import_module(f"{boards.__name__}.{board_id}"))
    wiring = given.get("WIRING", {})
    fitting = PANEL_SIZES.index(given.get("LARGEST_SCREEN", PANEL_SIZES[-1])) + 1
    return Description(
        board_id,
        wiring,
        known_as=given.get("KNOWN_AS", wiring.get("name", board_id)),
        chip=given.get("CHIP", ""),
        drive=KB * given.get("DRIVE_KB", 0),
        screens=PANEL_SIZES[:fitting] if "pin_sck" in wiring else (),
        turned_screen=given.get("TURNED_SCREEN", "pin_sck" in wiring),
        based_on=given.get("BASED_ON", ""),
    )


def every() -> list[Description]:
    """The description of each board that has one."""
    return [describe(board_id) for board_id in board_ids()]
