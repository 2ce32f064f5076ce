"""Draws with all that the screens use. picture.png is the emulator's screenshot of it."""

import io
import time

import bitmaptools
import displayio
import fontio
import vectorio
from adafruit_display_text.label import Label
from adafruit_displayio_layout.layouts.grid_layout import GridLayout

from catgames.config import settings
from catgames.hardware import opening

display = opening.open_device(settings.read()).display
palette = displayio.Palette(12)
for index in range(12):
    palette[index] = (index + 1) * 0x3B1F67 & 0xFFFFFF
palette.make_transparent(1)
noise = bytes(n * n * 7 + n * 29 >> 2 & 255 for n in range(256))
root = displayio.Group()


def box(group, x, y, width, height, colour):
    shape = vectorio.Rectangle(pixel_shader=palette, x=x, y=y, width=width, height=height)
    shape.color_index = colour
    group.append(shape)
    return shape


def sheet(bits, *options):
    bitmap = displayio.Bitmap(18, 10, 1 << bits)
    bitmaptools.readinto(bitmap, io.BytesIO(noise), bits, *options)
    for at in range(18 * 10):
        # For the first colour past a palette's end, CircuitPython reads whatever lies there.
        if bitmap[at] == len(palette):
            bitmap[at] += 1
    return bitmap


box(root, -3, -3, 150, 125, 11)
x = 0
for bits in (1, 2, 4):
    for options in ((4, True), (1, False), (2, True, True, True)):
        root.append(displayio.TileGrid(sheet(bits, *options), pixel_shader=palette, x=x, y=2))
        x += 19
for turn in range(8):
    tiles = {"width": 2, "height": 3, "tile_width": 6, "tile_height": 5}
    grid = displayio.TileGrid(sheet(4, 4, True), pixel_shader=palette, x=turn * 18, y=16, **tiles)
    for place in range(6):
        grid[place] = place * 5 % 6
    grid.flip_x, grid.flip_y, grid.transpose_xy = turn & 1, turn & 2, turn & 4
    root.append(grid)
large = displayio.Group(scale=2, x=4, y=36)
large.append(displayio.Group(x=3, y=2))
large[0].append(displayio.TileGrid(sheet(2, 4, True), pixel_shader=palette, x=1, y=1))
box(large[0], 24, 2, 7, 5, 5)
root.append(large)
box(root, 80, 40, 9, 9, 1)  # transparent
box(root, 92, 40, 9, 9, 14)  # past the palette's end
box(root, 104, 40, 9, 9, 3).width = 0
box(root, 116, 40, 9, 9, 3).height = -4
box(root, 128, 40, 9, 9, 3).hidden = 1
moved = box(root, 0, 66, 20, 6, 4)
away = displayio.Group()
box(away, 60, 66, 20, 6, 6)
root.append(away)


class Font:
    bitmap = sheet(1, 4, True)

    def get_bounding_box(self):
        return 6, 10

    def get_glyph(self, code):
        return fontio.Glyph(self.bitmap, code % 3, 6, 10, 0, 0, 7, 0)


menu = GridLayout(x=6, y=78, width=140, height=40, grid_size=(2, 2), divider_lines=True)
for place in range(3):
    label = Label(Font(), text="cats"[place:], color=0xFFEE00, background_color=place * 90 or None)
    menu.add_content(label, grid_position=(place % 2, place // 2), cell_size=(1, 1))
root.append(menu)
display.root_group = root
display.refresh()
moved.x, moved.color_index, away.hidden = 30, 7, True
palette[2] = 0xFFFFFF
display.refresh()
moved.x = 100  # never refreshed, so never seen
print("drawn")
while True:
    time.sleep(1)
