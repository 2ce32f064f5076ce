"""The seats' and chips' colours stay apart, by the distances that docs/art.md gives."""

from itertools import combinations

import numpy as np
import pytest
from colorspacious import cspace_convert, deltaE

from art.chips import CHIPS
from art.palette import COLOURS, SEAT_COLOURS
from catgames.ui.theme import RGB, SEAT
from catgames_desktop import paths

SIGHTS = {
    "full colour": ("protanomaly", 0),
    "protanopia": ("protanomaly", 100),
    "deuteranopia": ("deuteranomaly", 100),
    "tritanopia": ("tritanomaly", 100),
}


def closest(letters, sight):
    """The least CAM02-UCS distance between two of the colours, as that sight sees them."""
    kind, severity = SIGHTS[sight]
    colours = np.array([list(COLOURS[letter].to_bytes(3)) for letter in letters]) / 255
    space = {"name": "sRGB1+CVD", "cvd_type": kind, "severity": severity}
    seen = cspace_convert(colours, space, "sRGB1").clip(0, 1)
    return min(deltaE(one, other) for one, other in combinations(seen, 2))


def test_the_firmware_has_the_same_seat_colours():
    assert list(RGB[SEAT : SEAT + 6]) == [COLOURS[letter] for letter in SEAT_COLOURS]


@pytest.mark.parametrize("sight", SIGHTS)
def test_seats_and_chips_stay_apart(sight):
    seats, chips = closest(SEAT_COLOURS, sight), closest([chip[0] for chip in CHIPS], sight)
    assert seats > 14
    assert chips > 34
    page = (paths.CHECKOUT / "docs/art.md").read_text()
    assert f"| {sight} | {seats:.1f}, " in page
    assert f" | {chips:.1f}, " in page


def test_the_measure_finds_a_pair_that_is_confused():
    orange_and_green = "oe"
    assert closest(orange_and_green, "deuteranopia") < 10 < closest(orange_and_green, "full colour")
