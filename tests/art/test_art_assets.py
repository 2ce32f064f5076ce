"""The files in assets/, read back with Pillow as the firmware's stand-in."""

import struct

import numpy as np
import pytest
from PIL import Image

from art import build
from art.breeds import BREEDS
from art.canvas import grown
from art.palette import COLOURS
from art.sheet import SCREENS
from catgames_desktop.languages.letters import LETTERS

TILES = "11x10 17x19 18x17 26x24"
DIALS = "13 24 24 32"
SPACES = "13 19x24 26x24 39x34"
# What the screens count on: the number of frames, and a frame's size on each screen.
SHEETS = {
    "font": (1, "1002x10 1336x14 1336x14 2004x20"),
    "title": (len(LETTERS), "12x20 16x28 16x28 24x40"),
    "jobs": (9, "9 13 13 19"),
    "marks": (28, "9 13 13 19"),
    "heads": (18, "13 19 19 26"),
    "faces": (18, "25x23 38x35 38x35 50x46"),
    "portraits": (15, "48 72 72 96"),
    "mascot": (1, "56x54 84x81 84x81 112x108"),
    "logo": (1, "56x32 84x48 84x48 112x64"),
    "icons": (30, "16 24 24 32"),
    "buttons": (8, "- - 40x44 60x52"),
    "wall": (1, "32 48 48 64"),
    "rays": (1, "80x59 120x112 160x90 240x123"),
    "paw": (1, "17x26 24x38 24x38 32x50"),
    "keys": (7, "15 21 21 29"),
    "signs": (13, "22 32 32 44"),
    "dials": (16, DIALS),
    "confetti": (8, "5 7 7 10"),
    "dice": (10, "36 56 56 76"),
    "die": (11, "21 29 35 47"),
    "tray/symbols": (7, "15 21 21 29"),
    "tray/figures": (11, "23x46 32x66 32x66 54x100"),
    "wolle/icon": (1, "16 24 24 32"),
    "wolle/options": (13, DIALS),
    "wolle/carpet": (23, TILES),
    "wolle/over": (15, TILES),
    "wolle/wool": (1, "13 21 17 24"),
    "curtain": (3, "16 24 24 32"),
    "peek": (6, "48x32 72x48 72x48 96x64"),
    "sequence/icon": (1, "16 24 24 32"),
    "sequence/options": (6, DIALS),
    "sequence/tiles": (50, SPACES),
    "sequence/large": (50, "26x24 39x34 - -"),
    "sequence/over": (9, SPACES),
    "medals": (8, "24x7 36x11 36x11 48x15"),
    "stars": (4, "24x7 36x11 36x11 48x15"),
    "cats/heads": (126, "13 19 19 26"),
    "cats/faces": (126, "25x23 38x35 38x35 50x46"),
    "cats/breeds": (42, "48 72 96 128"),
    "rat-a-tat/icon": (1, "16 24 24 32"),
    "rat-a-tat/options": (10, DIALS),
    "rat-a-tat/cards": (15, "23x31 36x48 40x52 56x74"),
    "rat-a-tat/tiny": (15, "7x9 11x15 14x18 21x27"),
    "rat-a-tat/pictures": (8, "48 72 96 128"),
    "big-cat/icon": (1, "16 24 24 32"),
    "big-cat/options": (2, DIALS),
    "big-cat/cats": (4, "48 72 96 128"),
    "big-cat/land": (4, "24x16 36x24 48x32 64x44"),
    "big-cat/back": (1, "13x17 20x26 20x26 28x36"),
}
OPAQUE = {"buttons", "wall", "rays", "wolle/icon", "wolle/carpet"}
OPAQUE |= {
    "curtain",
    "sequence/icon",
    "sequence/tiles",
    "sequence/large",
    "rat-a-tat/icon",
    "big-cat/icon",
}
ONE_BIT = {"font", "title", "wall", "rays", "tray/figures"}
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
    if name == "font":  # which has its letters side by side
        ink = np.array(np.split(ink[0], len(LETTERS), axis=1))

    drawn = {letter: frame.tobytes() for letter, frame in zip(LETTERS, ink, strict=True)}
    for case in ("aäáàâeëéèêiïíîoöóôuüúùûnñcç", "AÄÁÀÂEËÉÈÊIÏÍÎOÖÓÔUÜÚÙÛNÑCÇ"):
        assert len({drawn[letter] for letter in case}) == len(case)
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


def lab(pixels):
    """sRGB colours in CIELAB, where distance is roughly the difference that the eye sees."""
    rgb = (np.asarray(pixels)[..., None] >> np.array([16, 8, 0]) & 255) / 255
    linear = np.where(rgb > 0.04045, ((rgb + 0.055) / 1.055) ** 2.4, rgb / 12.92)
    xyz = linear @ np.transpose(
        [(0.4339, 0.3762, 0.1899), (0.2126, 0.7152, 0.0722), (0.0177, 0.1095, 0.8728)]
    )
    x, y, z = np.moveaxis(np.where(xyz > 0.008856, np.cbrt(xyz), 7.787 * xyz + 16 / 116), -1, 0)
    return np.stack([116 * y - 16, 500 * (x - y), 200 * (y - z)], -1)


def differences(tiles, others):
    """For each pair of tiles, the mean colour difference between their pixels."""
    return np.linalg.norm(lab(tiles)[:, None] - lab(others), axis=-1).mean(axis=(2, 3))


@each_screen
def test_no_two_cats_on_the_board_look_alike(screen):
    cats = read(screen, "sequence/tiles")[1][:42]

    apart = differences(cats, cats) + np.diag([np.inf] * 42)

    closest = [BREEDS[i].name for i in np.unravel_index(apart.argmin(), apart.shape)]
    assert apart.min() >= 8, closest


@each_screen
def test_a_chip_is_far_from_every_cat_and_shows_its_colour(screen):
    tiles = read(screen, "sequence/tiles")[1]

    assert differences(tiles[44:47], tiles[:42]).min() >= 30
    for chip, colour in zip(tiles[44:47], "RBy", strict=True):
        assert (chip == COLOURS[colour]).mean() > 0.2
        assert (tiles[:42] == COLOURS[colour]).mean(axis=(1, 2)).max() < 0.06


@each_screen
@pytest.mark.parametrize("ground", ["felt", "white"])
def test_every_cat_has_an_edge_that_shows_on_the_felt_and_on_a_lit_space(screen, ground):
    palette, tiles = read(screen, "sequence/tiles")
    behind = lab(palette[0] if ground == "felt" else COLOURS["w"])

    for cat, tile in zip(BREEDS, tiles, strict=False):
        edge = grown(tile == palette[0]) & (tile != palette[0])
        assert np.linalg.norm(lab(tile[edge]) - behind, axis=-1).min() >= 20, cat.name


@each_screen
def test_the_felt_is_only_the_ground(screen):
    palette, tiles = read(screen, "sequence/tiles")

    assert palette[0] not in palette[1:]
    for cat, tile in zip(BREEDS, tiles, strict=False):
        assert count_patches(np.pad(tile == palette[0], 1, constant_values=True)) == 1, cat.name


@each_screen
def test_no_portrait_is_cut_off_by_its_frame(screen):
    for cat, picture in zip(BREEDS, read(screen, "cats/breeds")[1], strict=True):
        border = np.hstack([picture[0], picture[-1], picture[:, 0], picture[:, -1]])
        assert set(border) <= {CLEAR, INK}, cat.name


@each_screen
def test_only_the_manx_has_nothing_beside_its_haunches(screen):
    def lopsided(picture):
        columns = np.flatnonzero((picture[-len(picture) // 4 :] != CLEAR).any(axis=0))
        middle = np.flatnonzero((picture[: len(picture) // 4] != CLEAR).any(axis=0))
        return columns[0] + columns[-1] - middle[0] - middle[-1] > 1

    pictures = read(screen, "cats/breeds")[1]

    tailless = [cat.name for cat, p in zip(BREEDS, pictures, strict=True) if not lopsided(p)]
    assert tailless == ["Manx"]


@each_screen
def test_the_curtain_takes_a_seat_colour_and_its_tiles_join(screen):
    palette, (folds, sparkle, pelmet) = read(screen, "curtain")

    assert palette[:3] == tuple(COLOURS[colour] for colour in "Bna")
    assert set(folds.flat) == set(palette[:2])
    assert (folds[:-2] == folds[2:]).all()
    assert (sparkle[[0, -1]] == folds[[0, -1]]).all()
    assert (pelmet[-1] == folds[-1]).all()


@each_screen
def test_only_a_peeking_cats_two_paws_overlap_the_sign(screen):
    frames = read(screen, "peek")[1]

    assert [count_patches(cat[-len(cat) // 8 :] != CLEAR) for cat in frames] == [2] * 6
    assert np.isin(frames[:, 0], (CLEAR, INK)).all()


def test_the_pictures_are_in_the_order_of_the_names():
    lines = (build.ASSETS / "sequence" / "breeds.txt").read_text("utf-8").splitlines()

    names = [line.split("|")[0] for line in lines[:42]]
    assert names == [cat.name.replace("-", " ") for cat in BREEDS]
