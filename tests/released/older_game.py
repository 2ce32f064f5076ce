"""Last Treat as it was released, and a twist on it that uses the names which have since changed."""

from tests.examples.test_last_treat import with_the_example

FOLDER = "catgames/games/last_treat/"
OPTIONS = """
from catgames.core.options import FOUR_NUMBERS

BESTS = (("Treats", -1),)
AHEAD = ("words",)
ONCE = ("catgames.core.options",)
OPTIONS += (Option("four", "", "Four numbers.", (1, 15), default=0x1234, kind=FOUR_NUMBERS),)
"""
VIEW = """
from catgames.hardware.device import Device
from catgames.hardware.settings import Settings
from catgames.ui.parts.cards import CATS
from catgames.ui.row import Row


class View(View):
    sheet = False

    def ask(self, seat):
        super().ask(seat)
        self.app.feedback.turn(seat)
        wide = self.scene.sheet(CATS).width == self.scene.sheet("sequence/portraits").width
        facts = self.scene.row, isinstance(self.app.device, Device), Settings.pace, wide, bool(Row)
        print("older names:", *facts, bool(self.choose), self.app.game[1])

    def here(self):
        return (".view",)

    def verdict(self):
        return "Done", (0, -self.game.moves)
"""
SAID = "older names: 0 True 1 True True True Last Treat"


def files():
    found = {
        name: it.encode() if isinstance(it, str) else it for name, it in with_the_example().items()
    }
    found[FOLDER + "options.py"] += OPTIONS.encode()
    found[FOLDER + "view.py"] += VIEW.encode()
    return found
