"""Stand-ins for CircuitPython's built-in modules.

Each maker takes the machine and returns the module, or None where that board lacks it.
The web page runs them too, so they keep to what MicroPython has (docs/site.md).
"""

from collections.abc import Callable
from typing import Any

from catgames_desktop.simulator.standins import keys, pins, screen, sound, system

MAKERS: dict[str, Callable[[Any], Any]] = (
    keys.MAKERS | pins.MAKERS | screen.MAKERS | sound.MAKERS | system.MAKERS
)
