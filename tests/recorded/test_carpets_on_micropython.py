"""The tests of the carpets, once more, with the bundle's code under MicroPython."""

from tests.games.wolle.test_wolle_carpets import *  # noqa: F403
from tests.recorded import micropython
from tests.recorded.twice import bundle_folder, on_micropython_too  # noqa: F401

pytestmark = micropython.needed

# These play games, as the recorded games do.
del test_every_first_roll_has_several_moves  # noqa: F821
del test_games_last_12_to_20_rolls_no_opening_always_wins_and_blue_is_harder  # noqa: F821
