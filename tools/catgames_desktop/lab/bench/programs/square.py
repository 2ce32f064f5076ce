"""Run as code.py: the baseline of a board with a built-in screen, which shows one square."""

import time

import board
import displayio
import neopixel

SIDE = 16


def block(width: int, height: int, colour: int) -> displayio.TileGrid:
    palette = displayio.Palette(1)
    palette[0] = colour
    return displayio.TileGrid(displayio.Bitmap(width, height, 1), pixel_shader=palette)


display = board.DISPLAY  # type: ignore[attr-defined]
display.auto_refresh = False
lights = neopixel.NeoPixel(board.NEOPIXEL, 1, auto_write=False)  # type: ignore[attr-defined]
scene = displayio.Group()
scene.append(block(display.width, display.height, 0x002060))
scene.append(block(SIDE, SIDE, 0xFF8000))
display.root_group = scene
display.refresh()
print("ready")
while True:
    time.sleep(0.005)
