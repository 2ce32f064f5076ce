"""The files in assets/, read back with Pillow as the firmware's stand-in."""

import struct

import numpy as np
import pytest
from PIL import Image

from art import build
from art.palette import COLOURS
from art.sheet import SCREENS

TILES = "11x10 17x19 18x17 26x24"
# What the screens count on: the number of frames, and a frame's size on each screen.
SHEETS = {
    "font": (99, "6x10 8x14 8x14 12x20"),
    "title": (95, "12x20 16x28 16x28 24x40"),
    "marks": (24, "9 13 13 19"),
    "heads": (6, "13 19 19 26"),
    "faces": (6, "25x23 38x35 38x35 50x46"),
    "portraits": (15, "48 72 72 96"),
    "mascot": (1, "56x54 84x81 84x81 112x108"),
    "logo": (1, "56x32 84x48 84x48 112x64"),
    "icons": (23, "16 24 24 32"),
    "buttons": (6, "- - 40x44 60x52"),
    "wall": (1, "32 48 48 64"),
    "rays": (1, "80x59 120x112 160x90 240x123"),
    "confetti": (8, "5 7 7 10"),
    "dice": (10, "36 56 56 76"),
    "die": (11, "21 29 35 47"),
    "wolle/icon": (1, "16 24 24 32"),
    "wolle/carpet": (23, TILES),
    "wolle/over": (15, TILES),
    "wolle/wool": (1, "13 21 17 24"),
}
OPAQUE = {"buttons", "wall", "rays", "wolle/icon", "wolle/carpet"}
ONE_BIT = {"font", "title", "wall", "rays"}
CLEAR, INK, THREAD, THREAD_SHADE = 0xFF00FF, 0x231A2E, 0xE02A24, 0x8F1B38

each_screen = pytest.mark.parametrize("screen", SCREENS)


def read(screen, name):
    """The palette, and the frames as colours."""
    path = build.ASSETS / screen / f"{name}.bmp"
    data = path.read_bytes()
    (frame_height,) = struct.unpack_from("<H", data, 6)
    (count,) = struct.unpack_from("<I", data, 46)
    with Image.open(path) as image:
        pixels = np.array(image.convert("RGB")) @ (65536, 256, 1)
    return struct.unpack_from(f"<{count}I", data, 54), pixels.reshape(-1, frame_height, image.width)


def count_patches(mask):
    left, patches = set(map(tuple, np.argwhere(mask))), 0
    while left:
        patches += 1
        edge = {left.pop()}
        while edge:
            edge = left & {(y + j, x + i) for y, x in edge for j in (-1, 0, 1) for i in (-1, 0, 1)}
            left -= edge
    return patches


def test_assets_are_up_to_date_and_none_is_left_over(tmp_path):
    def pictures(folder):
        return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*.bmp")}

    assert build.main(tmp_path) == 0

    fresh, kept = pictures(tmp_path), pictures(build.ASSETS)
    stale = [str(name) for name in fresh | kept if fresh.get(name) != kept.get(name)]
    assert not stale, "run: python3 tools/dev.py art"


@pytest.mark.parametrize(
    ("screen", "name", "size"),
    [
        (screen, name, size)
        for name, (_, sizes) in SHEETS.items()
        for screen, size in zip(SCREENS, sizes.split(), strict=True)
        if size != "-"
    ],
)
def test_sheet_has_the_format_that_the_firmware_reads(screen, name, size):
    data = (build.ASSETS / screen / f"{name}.bmp").read_bytes()
    sides = [int(side) for side in size.split("x")]
    count, width, height = SHEETS[name][0], sides[0], sides[-1]
    bits = 1 if name in ONE_BIT else 8 if name == "icons" and width > 16 else 4
    palette, frames = read(screen, name)

    assert struct.unpack_from("<IiiHHI", data, 14) == (40, width, -height * count, 1, bits, 0)
    assert frames.shape == (count, height, width)
    assert (palette[0] != CLEAR) == (name in OPAQUE)
    assert CLEAR not in palette[1:]
    assert set(palette) <= set(COLOURS.values())
    assert len({frame.tobytes() for frame in frames}) == count


@each_screen
@pytest.mark.parametrize("name", ["font", "title"])
def test_letters_never_touch_and_capitals_start_at_the_top(screen, name):
    ink = read(screen, name)[1] == INK

    assert not ink[0].any()
    assert not ink[:, :, -1].any()
    assert not ink[:, -1].any()
    assert ink[ord("A") - 32 : ord("Z") - 31, 0].any(axis=1).all()


@each_screen
@pytest.mark.parametrize("name", ["dice", "die"])
def test_a_die_shows_as_many_separate_pips_as_it_counts(screen, name):
    frames = read(screen, name)[1]

    outline = 1
    assert [count_patches(face == INK) - outline for face in frames[1:6]] == [2, 3, 4, 5, 6]


@each_screen
def test_thread_leaves_a_tile_only_by_its_links_and_meets_the_next(screen):
    palette, frames = read(screen, "wolle/carpet")
    thread = np.isin(frames, (THREAD, THREAD_SHADE))

    def sides(tile):
        return tile[0], tile[:, -1], tile[-1], tile[:, 0]

    assert palette[:5] == (0xFBEAA0, 0xE6C462, THREAD, THREAD_SHADE, INK)
    crossing = sides(thread[15])
    for bit, side in enumerate(crossing):
        assert np.flatnonzero(side).mean() == len(side) // 2
        for links in range(16):
            assert (sides(thread[links])[bit] == side * (links >> bit & 1)).all()


@each_screen
def test_the_seat_colour_changes_the_thread_and_not_the_things(screen):
    for name in ("wolle/over", "wolle/wool"):
        assert read(screen, name)[0][2:4] == (THREAD, THREAD_SHADE)
    things = [*read(screen, "wolle/carpet")[1][16:], *read(screen, "wolle/over")[1][8:]]
    assert not np.isin(things, (THREAD, THREAD_SHADE)).any()
