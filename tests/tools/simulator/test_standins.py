"""The stand-ins keep the boards' quirks, and the machine keeps the firmware to itself."""

import os
import sys

import pytest

from catgames_desktop.simulator import Failure, Simulator, machine
from catgames_desktop.simulator.boards import BOARDS, SHIFT_ORDER

IDLE = "\nimport time\nwhile True: time.sleep(0.005)\n"
SCANNER = """
import board, keypad
keys = keypad.ShiftRegisterKeys(clock=board.BUTTON_CLOCK, data=board.BUTTON_OUT,
    latch=board.BUTTON_LATCH, key_count=8, value_when_pressed=True)
"""
KEPT = {"kept.py": SCANNER}
BLINKER = """
import board, displayio, time, vectorio
palette = displayio.Palette(1)
palette[0] = 0xFF0000
dot = vectorio.Rectangle(pixel_shader=palette, width=1, height=1)
board.DISPLAY.auto_refresh = False
board.DISPLAY.root_group = displayio.Group()
board.DISPLAY.root_group.append(dot)
for step in range(100000):
    dot.x = min(step, %d) %% 100
    board.DISPLAY.refresh()
    time.sleep(0.1)
"""


def running(code, board="pybadge", files=(), **options):
    files = {"boot.py": None, "code.py": code + IDLE, **dict(files)}
    return Simulator(board, files=files, **options)


def events(sim):
    queue = sim.module("kept").keys.events
    return [(event.key_number, event.pressed) for event in iter(queue.get, None)]


def test_shift_register_numbers_its_keys_from_b():
    with running("import kept", files=KEPT) as sim:
        sim.wait(1)
        for key in SHIFT_ORDER:
            sim.tap(key)
        assert SHIFT_ORDER[:2] == ("B", "A")
        assert events(sim) == [(number, down) for number in range(8) for down in (True, False)]


def test_key_held_at_construction_is_pressed_only_by_reset():
    with running("import kept", files=KEPT) as sim:
        sim.press("A")
        sim.wait(100)
        assert events(sim) == []
        sim.module("kept").keys.reset()
        assert events(sim) == [(1, True)]


def test_full_queue_drops_the_new_events():
    with running("import kept", files=KEPT) as sim:
        sim.wait(1)
        for key in "A" * 32 + "B":
            sim.tap(key)
        assert sim.module("kept").keys.events.overflowed
        assert events(sim) == [(1, True), (1, False)] * 32


def test_press_between_two_scans_is_missed():
    with running("import kept", files=KEPT) as sim:
        sim.wait(1)
        sim.hold_ms = 5
        sim.tap("A")
        assert events(sim) == []


@pytest.mark.parametrize(
    ("key", "wanted"), [("LEFT", (0, 32768)), ("DOWN", (32768, 65535)), ("A", (32768, 32768))]
)
def test_pad_moves_the_pygamers_stick(key, wanted):
    code = "import analogio, board\nprint(tuple(analogio.AnalogIn(pin).value"
    with running(code + " for pin in (board.JOYSTICK_X, board.JOYSTICK_Y)))", "pygamer") as sim:
        sim.press(key)
        assert sim.expect(r"\(.*")[0] == str(wanted)


@pytest.mark.parametrize("board", ["pyportal", "pyportal_titano"])
def test_touch_library_reads_the_very_pixel(board):
    width, height = size = BOARDS[board].size
    with running("", board) as sim:
        sim.wait(1)
        pins = [getattr(sim.module("board"), f"TOUCH_{end}") for end in ("XL", "XR", "YD", "YU")]
        screen = sim.module("adafruit_touchscreen").Touchscreen(
            *pins, calibration=((5200, 59000), (5800, 57000)), size=size
        )
        for x in range(width):
            sim.finger(x, height - 1 - x % height)
            assert screen.touch_point[:2] == (x, height - 1 - x % height)
        sim.lift()
        assert screen.touch_point is None


@pytest.mark.parametrize(
    ("board", "size", "erases"), [("pybadge", 8192, 2), ("raspberry_pi_pico", 4096, 1)]
)
def test_nvm_is_erased_as_on_the_chip_and_kept_in_its_file(board, size, erases, tmp_path):
    code = "from microcontroller import nvm\nprint(len(nvm), nvm[0])\nnvm[0:2] = b'hi'\nnvm[1] = 9"
    with running(code, board, nvm=tmp_path / "nvm") as sim:
        sim.expect(f"{size} 255")
        sim.wait(200)
        assert sim.nvm_erases == erases
    assert (tmp_path / "nvm").read_bytes() == b"h\t".ljust(size, b"\xff")
    with running(code, board, nvm=tmp_path / "nvm") as sim:
        sim.expect(f"{size} 104")


def test_power_cut_gives_the_firmware_no_last_word():
    code = "import microcontroller, time\ntry: time.sleep(9)\nfinally: microcontroller.nvm[0] = 1"
    with running(code) as sim:
        sim.wait(10)
        sim.powercycle()
        assert (sim.nvm[0], sim.nvm_erases) == (255, 0)


def test_busy_loop_lets_time_pass_until_the_ticks_wrap():
    code = "import time\nfrom supervisor import ticks_ms\ntime.sleep(65)\n"
    with running(code + "while ticks_ms() > 1000: pass\nprint('wrapped')") as sim:
        sim.expect("wrapped", timeout=70_000)
        assert round(sim.machine.now) == 65_536


def test_samd51_speaker_has_no_pwm():
    code = "import board, pwmio\npwmio.PWMOut(board.SPEAKER)"
    with running(code) as sim, pytest.raises(Failure, match=r"(?s)line 2.*ValueError: Invalid pin"):
        sim.wait(1)


def test_boot_py_is_recorded_and_leaves_no_pins_or_modules():
    boot = "import kept, storage, usb_hid\nstorage.disable_usb_drive()\nusb_hid.disable()"
    code = "import sys\nprint('kept' in sys.modules)" + SCANNER
    with running(code, files=KEPT | {"boot.py": boot}) as sim:
        sim.expect("False")
        sim.wait(1)
        assert sim.machine.usb == {"drive": False, "console": True, "hid": False, "midi": True}


def test_releasing_displays_takes_the_built_in_one():
    code = "import board, displayio\ndisplayio.release_displays()\nprint(board.DISPLAY)"
    with running(code) as sim:
        assert sim.expect("^None")


def test_neopixel_library_lights_the_pixels():
    code = "import board, neopixel\nneopixel.NeoPixel(board.NEOPIXEL, 5)[1] = 0x010203"
    with running(code) as sim:
        sim.wait(1)
        assert sim.neopixels[:3] == [(0, 0, 0), (1, 2, 3), (0, 0, 0)]


def test_settle_waits_for_changes_and_not_for_refreshes():
    with running(BLINKER % 5) as sim:
        assert sim.settle()
        assert round(sim.machine.now) == 500 + 250
        assert sim.screenshot().getpixel((5, 0)) == (255, 0, 0)
        sim.tap("A")
        sim.settle()
        assert round(sim.machine.now) == 750 + 1000  # a press that draws nothing


def test_settle_gives_up_on_an_endless_animation():
    with running(BLINKER % 100000) as sim:
        assert not sim.settle()
        assert sim.settle_timeouts == 1


def test_each_boot_has_its_own_modules_and_the_desktop_keeps_its():
    import catgames.core.game as ours

    folder = os.getcwd()
    with running("import catgames.core.game") as sim:
        sim.wait(1)
        first = sim.modules["catgames.core.game"]
        sim.powercycle()
        sim.wait(1)
        assert len({first, sim.modules["catgames.core.game"], ours}) == 3
        assert (sys.modules["catgames.core.game"], os.getcwd()) == (ours, folder)


def test_drive_holds_the_extra_files():
    code = "import os\nprint(os.listdir('mine'), os.stat('mine/a')[6], open('/mine/a').read())"
    with running(code, files={"mine/a": "cat", "mine/deep/b": ""}) as sim:
        assert sim.expect(r"\[.*")[0] == "['a', 'deep'] 3 cat"


def test_randomness_repeats_for_a_seed_but_not_from_boot_to_boot():
    def two_boots(seed):
        with running("import os\nprint('is', os.urandom(8).hex())", seed=seed) as sim:
            first = sim.expect("is .*")[0]
            sim.powercycle()
            return first, sim.expect("is .*")[0]

    assert two_boots(0) == two_boots(0)
    assert len({*two_boots(0), *two_boots(None)}) == 4


def test_send_reaches_a_prompt_and_restarts():
    with running("print('up')") as sim:
        sim.expect("^up")
        for line in (r"\x03", "6 * 7", r"\x04"):
            sim.send(line)
        assert sim.expect(r"(?s)KeyboardInterrupt.*^42.*^up")


def test_hanging_firmware_is_a_failure(monkeypatch):
    monkeypatch.setattr(machine, "HANG_SECONDS", 0.2)
    with running("while True: pass") as sim, pytest.raises(Failure, match="hangs"):
        sim.wait(1)
