"""Sounds and tones end with nobody calling `update`, and a silent board's amplifier is off."""

import pytest

from catgames.ui.feedback import BAD, GOOD, TICK
from catgames.ui.sounds import MEOW, ROAR, WIN
from catgames_desktop import paths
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
    assert handheld.machine.clip.samples[-1] == rest
    assert handheld.machine.clip.rate >= 2000  # the least that an RP2040 can do


@pytest.mark.parametrize(("board", "settings", "pin", "rest"), OUTPUTS)
def test_the_games_beeps_take_little_memory(rig, board, settings, pin, rest):
    handheld = rig(board, settings).open()
    for hertz, ms in BEEPS:
        handheld.device.speaker().tone(hertz, ms)
        assert len(handheld.machine.clip.samples) < 400


def with_sounds(handheld):
    """The speaker of a rig that has been given the sounds' files."""
    for path in (paths.DRIVE / "assets/sounds").iterdir():
        handheld.machine.drive[f"assets/sounds/{path.name}"] = path
    return handheld.open().device.speaker()


def test_the_amplifier_stays_on_until_the_last_mixed_samples_are_out(rig):
    badge = rig("pybadge")
    speaker = with_sounds(badge)
    speaker.play(MEOW)
    (meow,) = badge.machine.sounds
    for ms, on in ((meow["ms"] - 1, True), (470, True), (65, True), (20, False)):
        badge.stall(ms)
        speaker.update(badge.ticks())
        assert driven_low(badge.machine) != on
    assert not badge.machine.claimed["SPEAKER"].playing


@pytest.mark.parametrize(("board", "settings", "pin", "rest"), OUTPUTS)
def test_each_volume_is_well_below_the_last(rig, board, settings, pin, rest):
    handheld = rig(board, settings)
    speaker = with_sounds(handheld)
    for start, arguments in ((speaker.play, [ROAR]), (speaker.tone, [TICK, 60])):
        for volume in (1, 2, 3):
            start(*arguments, volume)
        ranges = [sound["range"] for sound in handheld.machine.sounds[-3:]]
        loud, medium, quiet = (most - least for least, most in ranges)
        assert loud > 2 * medium > 4 * quiet > 0
        assert loud > 250 if rest == 0 else loud <= 128


@pytest.mark.parametrize("data", [None, b"", b"RIFF", b"no sound at all, but long enough"])
def test_a_missing_or_spoilt_file_is_silence(rig, data):
    badge = rig("pybadge")
    speaker = with_sounds(badge)
    path = f"assets/sounds/{WIN}.wav"
    del badge.machine.drive[path]
    if data is not None:
        badge.machine.drive[path] = data
    speaker.play(WIN)
    assert not badge.machine.sounds and driven_low(badge.machine)
    speaker.play(MEOW)
    assert [sound["name"] for sound in badge.machine.sounds] == ["MEOW"]


def test_a_lack_of_memory_is_silence(rig):
    def full(sample):
        raise MemoryError

    badge = rig("pybadge")
    speaker = with_sounds(badge)
    badge.machine.claimed["SPEAKER"].play = full
    for start in (lambda: speaker.play(MEOW), lambda: speaker.tone(TICK, 60)):
        start()
        assert not badge.machine.sounds and driven_low(badge.machine)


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


def test_such_a_piezo_ticks_for_a_sound_in_a_few_ms(rig):
    badge = rig("pybadge", "CATGAMES_PIN_SPEAKER = LED").open()
    speaker, before = badge.device.speaker(), badge.machine.now
    speaker.play(MEOW)
    speaker.play(WIN)
    assert len({sound["hertz"] for sound in badge.machine.sounds}) == 2
    assert badge.machine.now - before < 10
    assert badge.machine.claimed["LED"].duty_cycle == 0
