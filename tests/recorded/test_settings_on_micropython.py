"""The tests of the settings, once more, with the bundle's code under MicroPython."""

from tests.hardware.test_settings import *  # noqa: F403
from tests.recorded import micropython
from tests.recorded.twice import bundle_folder, on_micropython_too  # noqa: F401

pytestmark = micropython.needed

del test_the_manual_names_every_key  # noqa: F821
