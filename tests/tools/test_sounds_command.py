"""`catgames sounds`, and what can be told of the sounds without ears."""

import wave
from itertools import pairwise

import numpy as np
import pytest

from art.score import sound_files
from catgames_desktop import cli, paths
from catgames_desktop.lab import recording
from catgames_desktop.simulator.clips import NAMES


@pytest.fixture(scope="module")
def clips():
    return recording.record("piezo")


def levels(clip):
    samples = np.frombuffer(clip.samples, np.uint8).astype(float)
    return samples - samples.mean()


def spectrum(clip, start=0.0, end=1.0):
    """The pitches in a part of a clip, and the power of each."""
    whole = levels(clip)
    part = whole[int(start * len(whole)) : int(end * len(whole))]
    power = abs(np.fft.rfft(part * np.hanning(len(part)), 8192)) ** 2
    return np.fft.rfftfreq(8192, 1 / clip.rate), power


def strongest(clip, start=0.0, end=1.0, below=9999):
    hertz, power = spectrum(clip, start, end)
    return hertz[np.argmax(power * (hertz < below))]


def test_the_files_are_what_the_score_makes_and_take_little_room():
    kept = {f"sounds/{it.name}": it.read_bytes() for it in paths.DRIVE.glob("assets/sounds/*")}
    made = sound_files()
    assert kept.keys() == made.keys()
    for name, data in made.items():  # another computer's sines may round differently
        assert list(kept[name]) == pytest.approx(list(data), abs=1), "run: tools/dev.py art"
    assert sum(map(len, kept.values())) < 37 * 1024


def test_every_name_has_its_own_short_sound_that_swings_a_piezo_fully(clips):
    assert list(clips) == list(NAMES.values())
    assert len(set(clips.values())) == 22
    for name, clip in clips.items():
        assert len(clip.samples) / clip.rate < 0.8, name
        assert np.ptp(levels(clip)) > 240, name


def test_the_steps_and_the_win_rise_and_the_loss_falls(clips):
    steps = [strongest(clips[f"STEP+{at}"]) for at in range(6)]
    assert all(higher > 1.1 * lower for lower, higher in pairwise(steps))
    assert strongest(clips["WIN"], 0, 0.08) < strongest(clips["WIN"], 0.7, 1)
    assert strongest(clips["LOSS"], 0, 0.2) > strongest(clips["LOSS"], 0.7, 1)


def test_the_meow_rises_and_sinks(clips):
    first, middle, last = (strongest(clips["MEOW"], at, at + 0.1, 900) for at in (0, 0.35, 0.9))
    assert middle > 1.2 * max(first, last)


def test_a_larger_cat_roars_lower(clips):
    spectra = [spectrum(clips[f"ROAR+{at}"]) for at in (1, 2, 3)]
    wildcat, tiger, lion = (np.average(hertz, weights=power) for hertz, power in spectra)
    assert wildcat > tiger > lion


def test_the_command_writes_what_reaches_the_pin(tmp_path, clips, capsys):
    assert cli.dispatch(["sounds", "--out", str(tmp_path / "new"), "--output", "piezo"]) == 0
    assert len(list(tmp_path.glob("new/*.wav"))) == len(capsys.readouterr().out.splitlines()) == 22
    with wave.open(str(tmp_path / "new/roar-3.wav")) as file:
        written = np.frombuffer(file.readframes(file.getnframes()), "<i2") / 256
        times = np.arange(len(written)) * clips["ROAR+3"].rate // file.getframerate()
    lion = levels(clips["ROAR+3"])
    assert times[-1] == len(lion) - 1
    assert abs(written - lion[times]).max() <= 2


def test_the_quiet_volume_is_quieter():
    loud, quiet = (recording.record(volume=it)["MEOW"] for it in ("loud", "quiet"))
    assert 0 < levels(quiet).std() < levels(loud).std() / 5
