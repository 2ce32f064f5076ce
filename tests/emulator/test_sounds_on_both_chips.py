"""What real CircuitPython sends to a PyBadge's DAC, and to a Pico's piezo."""

import re

import pytest

from catgames.ui import sounds
from catgames_desktop.lab import emulator, recording
from catgames_desktop.simulator.clips import NAMES

PIEZO = 'CATGAMES_PIN_SPEAKER = "GP12"\nCATGAMES_SCREEN = "320x240"\n'
each_output = pytest.mark.parametrize(
    ("board", "settings", "output"), [("pybadge", "", "speaker"), (emulator.PICO, PIEZO, "piezo")]
)
PROGRAM = """
import gc, time, displayio, vectorio
from supervisor import ticks_ms
from catgames.config.settings import read
from catgames.hardware.opening import open_device
from catgames.ui.feedback import Feedback
device = open_device(read())
feedback = Feedback(device.lights)
feedback.speaker = device.speaker()
def rest(ms):
    for _ in range(ms // 10):
        time.sleep(0.01)
        feedback.update(ticks_ms())
def paint():
    colours = displayio.Palette(1)
    group = displayio.Group()
    group.append(vectorio.Rectangle(pixel_shader=colours, width=320, height=240))
    device.display.root_group = group
    device.display.refresh()
%s
print("done")
"""
BLOCK = 196  # samples that are mixed at a time


def heard(emulate, board, settings, lines):
    """The samples of each sound that a program plays, and its console."""
    files = {"code.py": (PROGRAM % lines).encode()}
    result = emulate("expect done timeout 40000", board=board, settings=settings, files=files)
    assert result.report["failure"] is None
    tones = [tone for tone in result.report["tones"] if tone["ms"] > 1]
    assert all(tone["amplified"] == (board == "pybadge") for tone in tones)
    assert not any(switch["on"] for switch in result.report["amplifier"][-1:])
    return tones, result.serial


def is_whole(tone, clip):
    """Whether it is the clip and then silence, after the mixer's two blocks of it."""
    samples = list(bytes.fromhex(tone["samples"]))
    expected = [128] * 2 * BLOCK + list(clip.samples)
    expected += [128] * (len(samples) - len(expected))
    no_gap = tone["ms"] < 1000 * len(samples) / tone["rate"] + 3
    return no_gap and samples == pytest.approx(expected, abs=1)


@each_output
def test_each_sound_starts_quickly_and_is_what_the_command_writes(emulate, board, settings, output):
    lines = f"""
for sound in {list(NAMES)}:
    gc.collect()  # or a collection could fall into the time, wherever the heap happens to fill
    began = time.monotonic_ns()
    feedback.play(sound)
    feedback.update(ticks_ms())
    print("took", (time.monotonic_ns() - began) // 1000)
    rest(950 if sound in (5, 10, 11, 14, 15) else 550)
"""
    (click, *tones), serial = heard(emulate, board, settings, lines)
    clips = recording.record(output)
    assert bytes.fromhex(click["samples"]) == clips.pop("CLICK").samples
    spoilt = [name for name, it in zip(clips, tones, strict=True) if not is_whole(it, clips[name])]
    assert spoilt == []
    assert max(map(int, re.findall(r"took (\d+)", serial))) < 3000  # microseconds


@each_output
def test_a_quiet_sound_goes_on_through_imports_and_ends_unattended(
    emulate, board, settings, output
):
    lines = f"""
feedback.volume = 3
feedback.play({sounds.WIN})
feedback.update(ticks_ms())
time.sleep(0.1)
import catgames.ui.app, catgames.ui.play, catgames.games.wolle.rules
time.sleep(1)
rest(150)
"""
    (tone,), _ = heard(emulate, board, settings, lines)
    assert is_whole(tone, recording.record(output, "quiet")["WIN"])


@each_output
def test_a_sound_during_a_full_refresh(emulate, board, settings, output):
    lines = f"""
feedback.play({sounds.CLICK})
paint()
feedback.play({sounds.WIN})
time.sleep(0.1)
paint()
rest(1000)
"""
    (click, win), _ = heard(emulate, board, settings, lines)
    clips = recording.record(output)
    assert bytes.fromhex(click["samples"]) == clips["CLICK"].samples
    if board == emulator.PICO:
        assert is_whole(win, clips["WIN"])
        return
    # A SAMD51 on CircuitPython 9 mixes nothing while it paints: it repeats, and then goes on.
    samples = bytes.fromhex(win["samples"]).strip(b"\x80")
    whole = clips["WIN"].samples.strip(b"\x80")
    assert len(whole) - 20 <= len(samples) <= len(whole) + 4 * BLOCK
    assert max(samples[-500:]) == pytest.approx(max(whole[-500:]), abs=3)


@each_output
def test_no_file_and_no_memory_mean_silence(emulate, board, settings, output):
    lines = f"""
def starve():
    ballast = None
    try:
        while True:
            ballast = (ballast, 0)
    except MemoryError:
        feedback.play({sounds.MEOW})
        feedback.play({sounds.CLICK})
feedback.play(99)
starve()
gc.collect()
feedback.play({sounds.KNOCK})
rest(500)
"""
    tones, _ = heard(emulate, board, settings, lines)
    assert len(tones) == 1 and is_whole(tones[0], recording.record(output)["KNOCK"])


@each_output
def test_a_sound_comes_to_its_end_after_a_save(emulate, board, settings, output):
    lines = f"""
device.nvm[0] = 1
feedback.play({sounds.WIN})
time.sleep(0.2)
device.nvm[0] = 2
rest(1200)
"""
    (win,), _ = heard(emulate, board, settings, lines)
    whole = recording.record(output)["WIN"].samples.strip(b"\x80")
    samples = bytes.fromhex(win["samples"]).strip(b"\x80")
    assert len(samples) == pytest.approx(len(whole), abs=2 * BLOCK + 20)
    assert win["ms"] < 1100
