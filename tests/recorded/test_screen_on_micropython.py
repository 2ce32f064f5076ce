"""MicroPython keeps the value of a deleted attribute, which desktop Python cannot show."""

import subprocess

from catgames_desktop import paths
from tests.recorded import micropython

pytestmark = micropython.needed

PROGRAM = """
import gc
from catgames.ui.screen import Screen

class Table:
    def __init__(self):
        self.tiles = bytearray(100_000)

class View(Screen):
    def __init__(self):
        self.picture = bytearray(100_000)
        self.own_parts = (Table(),)

view = View()
(table,) = view.own_parts
gc.collect()
before = gc.mem_free()
view.empty_out()
gc.collect()
print(gc.mem_free() - before)
"""


def test_an_emptied_screen_and_its_table_hold_no_pictures_even_while_they_are_held():
    command = [micropython.PROGRAM, "-c", PROGRAM]
    done = subprocess.run(command, cwd=paths.DRIVE, capture_output=True, text=True, check=True)
    assert int(done.stdout) > 190_000
