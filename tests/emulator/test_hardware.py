"""Sound, safe mode and touch, on real CircuitPython."""

import struct

import pytest

from catgames.core.saves import CALIBRATION, Store
from catgames_desktop import paths
from catgames_desktop.lab import emulator

LOG = 'CATGAMES_LOG = "on"\n'
#: Each beep is followed by a save and a long wait, with nobody to call `update`.
BEEPS = b"""
import time
from catgames.hardware.opening import open_device
from catgames.config.settings import read
device = open_device(read())
for hertz in (1568, 1047, 196):
    device.speaker().tone(hertz, 60)
    device.nvm[0] = hertz % 256
    time.sleep(0.3)
print("done")
"""
#: Stands for a panel whose top edge is off. A finger is on the next target while A is down.
PANEL = b"""
import board, digitalio
class Touchscreen:
    def __init__(self, *pins):
        self.key = digitalio.DigitalInOut(board.GP18)
        self.key.switch_to_input(digitalio.Pull.UP)
        self.places = [(160, 120), (40, 30), (280, 30), (280, 180), (40, 180), (160, 120)]
        self.down = False
    @property
    def touch_point(self):
        was_down, self.down = self.down, not self.key.value
        if was_down and not self.down:
            self.places.pop(0)
        if self.down:
            x, y = self.places[0]
            return 5200 + x * 53800 // 319, 9505 + y * 47495 // 239, 20000
"""
TOUCHED = b"""
WIRING["touch"] = ((5200, 59000), (5800, 57000))
WIRING.update({"pin_" + side: "GP0" for side in ("xl", "xr", "yd", "yu")})
"""


@pytest.fixture
def on_a_pybadge(tmp_path):
    if reason := emulator.why_not(board="pybadge"):
        pytest.skip(reason)
    return lambda script, **more: emulator.run(script, board="pybadge", out=tmp_path, **more).report


def test_beeps_end_by_themselves_on_a_pybadge(on_a_pybadge):
    report = on_a_pybadge("expect done", files={"code.py": BEEPS})
    heard = [tone for tone in report["tones"] if tone["amplified"]]
    assert [tone["hertz"] for tone in heard] == pytest.approx([1568, 1047, 196], rel=0.03)
    assert all(55 < tone["ms"] <= 60 for tone in heard)


def test_a_pybadge_comes_back_from_a_brown_out(on_a_pybadge):
    report = on_a_pybadge("wait 1500\nbrownout\nexpect screen home timeout 12000", settings=LOG)
    assert report["failure"] is None
    assert [reset["cause"] for reset in report["resets"]] == ["power", "brownout", "software"]


def test_the_bundled_calibration_saves_the_panels_edges(emulate, tmp_path):
    description = "catgames/hardware/boards/raspberry_pi_pico.py"
    files = {
        description: (paths.DRIVE / description).read_bytes() + TOUCHED,
        "catgames/hardware/touch.py": (paths.FIRMWARE / "hardware/touch.py").read_bytes(),
        "lib/adafruit_touchscreen.py": PANEL,
    }
    script = "press A\nexpect screen calibrate\nrelease A\nsettle\n" + "tap A\nsettle\n" * 5
    nvm = tmp_path / "nvm"
    result = emulate(
        script + "expect screen home", settings=LOG, size="320x240", files=files, nvm=nvm
    )
    assert result.report["failure"] is None
    edges = struct.unpack("<4i", Store(bytearray(nvm.read_bytes())).get(CALIBRATION))
    assert edges == pytest.approx((5200, 59000, 9505, 57000), abs=5)
