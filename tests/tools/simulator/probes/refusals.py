"""Tries what a board may refuse. Each line starts with the outcome on the emulator."""

import time

import board  # noqa: F401
import displayio
import microcontroller  # noqa: F401
import vectorio

CASES = """
ok shape.width = 0
ok shape.hidden = grid.hidden = group.hidden = None
ok grid.flip_x = 1
ok group.append(shape); group.append(grid)
ok __import__("catgames.core.match", None, None, ()).Match
ValueError vectorio.Rectangle(pixel_shader=palette, width=0, height=1)
TypeError shape.x = 1.5
TypeError grid.x = 1.5
TypeError group.y = 1.5
AttributeError shape.name = 1
AttributeError grid.name = 1
AttributeError group.name = 1
ValueError displayio.Group().append(shape)
ValueError displayio.Group().append(grid)
ok displayio.Group().append(group.pop())
NotImplementedError group[0:1]
IndexError group.insert(9, displayio.Group())
IndexError grid[4] = 0
IndexError grid[2, 0] = 0
ValueError grid[0] = 2
IndexError bitmap[8, 0] = 1
ValueError bitmap[0] = 4
IndexError palette[4] = 0
ImportError import typing
ImportError import audioio
ImportError from catgames import nothing
OSError open("nothing")
OSError open("new.txt", "w")
RuntimeError import storage; storage.disable_usb_drive()
ValueError microcontroller.nvm[0:2] = b"abc"
ValueError import busio; busio.SPI(board.GP7, MOSI=board.GP6)
ValueError import digitalio; pins = [digitalio.DigitalInOut(board.GP2) for _ in "ab"]
"""

palette = displayio.Palette(4)
bitmap = displayio.Bitmap(8, 4, 4)
grid = displayio.TileGrid(bitmap, pixel_shader=palette, width=2, height=2, tile_width=4)
shape = vectorio.Rectangle(pixel_shader=palette, width=3, height=3)
group = displayio.Group()
wrong = []
for case in CASES.strip().split("\n"):
    wanted, statement = case.split(" ", 1)
    try:
        exec(statement, globals())
        right = wanted == "ok"
    except Exception as error:
        right = wanted != "ok" and isinstance(error, eval(wanted))
    if not right:
        wrong.append(case)
print("wrong:", wrong)
while True:
    time.sleep(1)
