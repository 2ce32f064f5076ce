"""Adafruit's driver on real CircuitPython, with the emulated tilt sensor."""

import struct

from catgames.core.saves import TALLY, Store

SETTINGS = 'CATGAMES_LOG = "on"\nCATGAMES_START = "dice"\n'
SCRIPT = """
expect screen dice
wait 800
shake 2000
wait 800
tap SELECT
expect screen chart
shake 500
tap B
expect screen dice
wait 800
shake 400
settle
tap B
expect screen home
wait 1500
"""


def test_each_shake_on_the_dice_screen_is_one_roll(emulate, tmp_path):
    nvm = tmp_path / "nvm"
    result = emulate(SCRIPT, board="pybadge", settings=SETTINGS, nvm=nvm)
    assert result.report["failure"] is None
    _dice, *counts = struct.unpack("<B111H", Store(bytearray(nvm.read_bytes())).get(TALLY))
    assert sum(counts) == 2
