"""The tests of the text reader, once more, with the bundle's code under MicroPython."""

from tests.core.test_text import *  # noqa: F403
from tests.recorded import micropython
from tests.recorded.twice import bundle_folder, on_micropython_too  # noqa: F401

pytestmark = micropython.needed
