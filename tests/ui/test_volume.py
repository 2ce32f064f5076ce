"""The volume's button in the pause menu."""

import struct

import pytest

from catgames.core.saves import SETTINGS
from catgames.ui.sounds import ROAR
from tests.ui.helpers import device, restart, texts

PREFS, SOUND = "<H4BI", 1  # as in the first release
PIEZO = {"pin_speaker": "GP12"}
SCREENS = [
    ("pybadge", {}),
    ("raspberry_pi_pico", PIEZO | {"screen": "240x240"}),
    ("pyportal", {}),
    ("pyportal_titano", {}),
]


def pause(child):
    child.set_up("Wolle")
    child.start()
    child.tap("START")


def has_button(child):
    return len(child.view.picker.places) > len(child.view.items)


def turn(child):
    """Press the button. Returns how loud a sound is afterwards."""
    child.pick(len(child.view.items))
    return loudness(child)


def loudness(child):
    heard = child.sim.machine.sounds
    heard.clear()
    child.app.feedback.play(ROAR + 3)
    child.app.feedback.update(0)
    assert [sound["name"] for sound in heard] in ([], ["ROAR+3"])
    return sum(sound["range"][1] - sound["range"][0] for sound in heard)


@pytest.mark.parametrize(("board", "settings"), SCREENS)
def test_it_goes_from_the_usual_to_off_and_up_again_and_each_looks_different(board, settings):
    with device(board, **settings) as child:
        pause(child)
        usual = loudness(child)
        x, y, width, height = child.view.picker.places[-1]
        levels, pictures = [], set()
        for _ in range(4):
            levels.append(turn(child))
            pictures.add(child.sim.screenshot().crop((x, y, x + width, y + height)).tobytes())
        assert 0 == levels[0] < levels[1] < levels[2] < levels[3] == usual
        assert (len(pictures), child.name) == (4, "pause")
        assert board == "pybadge" or min(width, height) >= 40
        assert y + height <= child.app.scene.height
        for words, (left, top, _, bottom) in texts(child):
            assert left >= x + width or bottom < y or top >= y + height, words


def test_a_new_volume_is_heard_at_once():
    with device() as child:
        pause(child)
        turn(child)
        child.tap("A")
        assert [sound["name"] for sound in child.sim.machine.sounds] == ["MEOW"]


def test_it_is_saved_by_one_write_however_often_it_is_turned():
    with device() as child:
        pause(child)
        child.sim.wait(130_000)
        child.tap("SELECT")  # wakes it
        erases = child.sim.machine.nvm_erases
        quiet = [turn(child) for _ in range(6)][-1]
        assert child.sim.machine.nvm_erases == erases
        child.sim.wait(130_000)
        assert child.sim.machine.nvm_erases == erases + 1
        restart(child)
        assert loudness(child) == quiet > 0


@pytest.mark.parametrize("was_on", [0, 1])
def test_an_earlier_releases_on_and_off_mean_the_same(was_on):
    with device() as child:
        usual, app = loudness(child), child.app
        app.store.put(SETTINGS, struct.pack(PREFS, app.settings.stamp, 0, was_on, 2, 3, 0))
        app.store.flush()
        restart(child)
        assert (child.app.pace, loudness(child)) == (0, usual * was_on)


def test_it_can_turn_on_a_device_that_started_silent():
    with device(sound="off") as child:
        pause(child)
        assert loudness(child) == 0 < turn(child)


@pytest.mark.parametrize(
    ("board", "settings"), [("raspberry_pi_pico", {}), ("pybadge", {"lock": "on"})]
)
def test_it_is_absent_with_no_speaker_and_where_the_lock_silences(board, settings):
    with device(board, **settings) as child:
        pause(child)
        assert not has_button(child) and loudness(child) == 0


def test_under_the_lock_the_teachers_volume_is_the_most_and_stays_saved():
    with device(lock="on", sound="on") as child:
        app = child.app
        app.prefs[SOUND] = 2
        app.adopt()
        teachers = loudness(child)
        pause(child)
        off, quiet, most, again = (turn(child) for _ in range(4))
        assert off == again == 0 < quiet < most == teachers
        child.sim.wait(70_000)
        child.tap("SELECT")  # wakes it
        assert (loudness(child), app.prefs[SOUND]) == (0, 2)

        app.prefs[SOUND] = 0
        child.tap("B", "START")
        assert child.name == "pause" and not has_button(child)
