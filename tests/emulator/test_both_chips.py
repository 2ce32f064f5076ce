"""Short runs of real CircuitPython on each chip. They need the images."""

import re

import pytest
from PIL import Image

from catgames_desktop import paths
from catgames_desktop.lab import emulator
from catgames_desktop.lab.emulator import PICO
from tests.ui.helpers import device, matched, over, toml

both = pytest.mark.parametrize("board", ["pybadge", PICO])
KEYS = """failure board firmware size emulatedMs boots latency pixels settleTimeouts lowestFreeHeap
nvmErases nvmErasesAtMs driveErases resets presses taps paints console neopixels tones amplifier"""
WHOLE_SCREEN = 160 * 128


@both
def test_the_report_tells_a_game_that_is_paused_and_switched_off(emulate, board):
    with device(board, start="wolle") as child:
        child.play(1)
        child.tap("START")  # a Pico writes to a blank nvm without an erase, so pause twice
        child.choose("Play on")
        child.play(1)
        child.tap("START")
        paused = child.sim.screenshot()
    script = [*child.script, "screenshot paused", "powercycle", "settle"]
    result = emulate("\n".join(script), board=board, settings=toml(start="wolle"))

    report = result.report
    assert list(report) == KEYS.split()
    assert (report["failure"], report["board"], report["settleTimeouts"]) == (None, board, 0)
    with Image.open(result.out / "paused.png") as shot:
        assert shot.tobytes() == paused.convert("RGB").tobytes()
    keys = [line.split()[1] for line in child.script if line.startswith("tap ")]
    assert [press["key"] for press in report["presses"]] == keys
    pause, (_, cut) = report["presses"][-1], report["resets"]
    assert pause["releasedMs"] - pause["atMs"] == pytest.approx(60, abs=1)
    assert report["presses"][0]["atMs"] < report["nvmErasesAtMs"][-1] < cut["atMs"]
    logged_at = max(at for at, line in report["console"] if "screen pause" in line)
    assert pause["atMs"] < logged_at < cut["atMs"]
    assert [line for _, line in report["console"]] == result.serial.splitlines()
    assert report["paints"][0][2] == WHOLE_SCREEN
    assert sum(pixels for _, _, pixels in report["paints"]) == report["pixels"]
    assert report["driveErases"] == 0
    logged = min(map(int, re.findall(r"free=(\d+)", result.serial)))
    # The log has the heap as a screen appears. The pause menu then loads some 10 KB ahead.
    assert logged - 15 * 1024 < report["lowestFreeHeap"] < logged


@both
def test_drawn_ends_just_after_a_picture_and_the_heap_can_go_unread(emulate, board):
    script = "heap off\nsettle\npress RIGHT\ndrawn\nrelease RIGHT\npress LEFT\ndrawn"
    report = emulate(script, board=board).report
    _, (_, first_end, _), (_, second_end, _) = report["paints"]
    assert 8 <= report["presses"][1]["atMs"] - first_end < 10
    assert 8 <= report["emulatedMs"] - second_end < 10
    assert report["lowestFreeHeap"] is None


@both
def test_computers_alone_play_the_game_that_match_plays(emulate, board, capsys):
    settings = toml(start="wolle", seats="hard,easy", deal=12)
    result = emulate("expect over.*free=\\d+\\n timeout 300000", board=board, settings=settings)
    assert result.report["failure"] is None
    assert over(result.serial) == matched("wolle", "hard,easy", 12, capsys)


NO_GAP_FOR_THE_TILES = b"""
from catgames.ui.sheet import Sheet
whole = Sheet.all
def refuse(sheet):
    if "tiles" in sheet.path:
        print("refused")
        raise MemoryError
    return whole(sheet)
Sheet.all = refuse
"""


@both
def test_sequences_tiles_look_the_same_when_they_are_held_in_pieces(emulate, board):
    with device(board, start="sequence") as child:
        child.play(2)
        expected = child.sim.screenshot().convert("RGB")
    code = NO_GAP_FOR_THE_TILES + (paths.DRIVE / "code.py").read_bytes()
    script = "\n".join([*child.script, "screenshot table"])
    result = emulate(script, board=board, settings=toml(start="sequence"), files={"code.py": code})
    assert result.report["failure"] is None and result.serial.count("refused") == 1
    with Image.open(result.out / "table.png") as shot:
        assert shot.tobytes() == expected.tobytes()


def test_a_picos_up_is_on_both_of_its_pins(emulate):
    code = b"""
import board, keypad
keys = keypad.Keys((board.GP23, board.GP26), value_when_pressed=False)
print("ready")
while True:
    if event := keys.events.get():
        print("key", event.key_number, event.pressed)
"""
    result = emulate("expect ready\ntap UP", files={"code.py": code})
    assert re.findall(r"key (\d) True", result.serial) == ["0", "1"]


def test_a_pybadges_sounds_end_by_themselves_and_the_amplifier_goes_off(emulate):
    report = emulate("settle\ntap A\nwait 1500", board="pybadge", settings=toml()).report
    (heard,) = [tone for tone in report["tones"] if tone["amplified"]]
    assert not heard["looped"] and 10 < heard["ms"] < 300 and 200 < heard["hertz"] < 4000
    on, off = report["amplifier"]
    assert on["atMs"] <= heard["atMs"] and heard["atMs"] + heard["ms"] <= off["atMs"]


def test_a_pybadge_comes_back_after_a_brown_out_thanks_to_safemode_py(emulate, tmp_path):
    script = "settle\nbrownout\nexpect screen home timeout 15000"
    report = emulate(script, board="pybadge", settings=toml()).report
    assert report["failure"] is None
    assert [reset["cause"] for reset in report["resets"]] == ["power", "brownout", "software"]

    drive, size = emulator.build("pybadge", toml())
    del drive["safemode.py"]
    script = "brownout\nwait 5000"
    stranded = emulator.run_drive(drive, script, size, tmp_path / "without", board="pybadge")
    assert "safe mode" in stranded.report["failure"]
