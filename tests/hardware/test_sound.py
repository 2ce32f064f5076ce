"""Tones end with nobody calling `update`, and a silent board's amplifier is off."""

import pytest

from catgames.ui.feedback import BAD, GOOD, TICK
from catgames_desktop.simulator import Simulator
from tests.rescue.drives import listed

AMPLIFIED = ("pybadge", "pygamer", "pyportal", "pyportal_titano")
PIEZO = "CATGAMES_PIN_SPEAKER = GP0"
OUTPUTS = [("pybadge", "", "SPEAKER", 0x80), ("raspberry_pi_pico", PIEZO, "GP0", 0)]
BEEPS = [(TICK, 60), (GOOD, 60), (BAD, 60), (523, 120), (654, 120), (785, 120)]


def driven_low(machine):
    pin = machine.claimed["SPEAKER_ENABLE"]
    return pin.direction.name == "OUTPUT" and not pin.value


@pytest.mark.parametrize("line", ["SOUND = on", "SOUND = off", "LOCK = on", "PIN_SPEAKER = none"])
@pytest.mark.parametrize("board", AMPLIFIED)
def test_the_amplifier_is_off_from_the_start(board, line):
    with Simulator(board, f"CATGAMES_LOG = on\nCATGAMES_{line}") as sim:
        sim.expect("screen home")
        assert driven_low(sim.machine)


def test_the_amplifier_is_off_while_a_broken_install_is_named():
    with Simulator("pyportal", files=listed("pyportal") | {"catgames/ui/app.py": None}) as sim:
        sim.expect("Please install")
        sim.wait(100)
        assert driven_low(sim.machine)


@pytest.mark.parametrize(("hertz", "ms"), [*BEEPS, (440, 1000), (4000, 10), (50, 300)])
@pytest.mark.parametrize(("board", "settings", "pin", "rest"), OUTPUTS)
def test_a_tone_ends_while_the_loop_is_blocked(rig, board, settings, pin, rest, hertz, ms):
    handheld = rig(board, settings).open()
    speaker = handheld.device.speaker()
    speaker.tone(hertz, ms)
    out = handheld.machine.claimed[pin]
    assert [sound["hertz"] for sound in handheld.machine.sounds] == [hertz]
    handheld.stall(ms * 0.85)
    assert out.playing
    handheld.stall(ms * 0.15 + 0.01)
    assert not out.playing
    assert speaker._sample.buffer[-1] == rest
    assert speaker._sample.sample_rate >= 2000  # the least that an RP2040 can do


@pytest.mark.parametrize(("board", "settings", "pin", "rest"), OUTPUTS)
def test_the_games_beeps_share_the_buffer_from_the_start(rig, board, settings, pin, rest):
    speaker = rig(board, settings).open().device.speaker()
    buffer = speaker._sample.buffer
    for hertz, ms in BEEPS:
        speaker.tone(hertz, ms)
        assert speaker._sample.buffer is buffer
    assert len(buffer) < 600


def test_a_speaker_can_be_given_its_amplifiers_pin(rig):
    badge = rig("pybadge")
    board = badge.load("board")
    sound = badge.load("catgames.hardware.sound")
    speaker = sound.open_speaker(board.SPEAKER, board.SPEAKER_ENABLE, True)
    assert driven_low(badge.machine)
    speaker.tone(440, 50)
    assert not driven_low(badge.machine)


def test_a_piezo_on_a_chip_without_pwm_audio_is_quiet_again_when_the_call_returns(rig):
    badge = rig("pybadge", "CATGAMES_PIN_SPEAKER = LED").open()
    badge.device.speaker().tone(660, 60)
    assert [sound["hertz"] for sound in badge.machine.sounds] == [660]
    assert badge.machine.claimed["LED"].duty_cycle == 0
    assert driven_low(badge.machine)
