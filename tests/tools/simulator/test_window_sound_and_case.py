"""The window plays the board's sounds, and its buttons look like the screen's."""

from collections import Counter

import pygame
import pytest
from PIL import Image

from catgames.ui.sounds import WIN
from catgames.ui.theme import MARK_A, MARK_B
from catgames_desktop import paths
from catgames_desktop.simulator import window
from tests.ui.helpers import device


@pytest.fixture
def child():
    pygame.quit()
    with device() as child:
        yield child
    pygame.quit()


def test_the_window_starts_a_sound_once_and_does_not_wait_for_it(child):
    shown = window.Window(child.sim, 1)
    child.app.feedback.play(WIN)
    shown.frame(16)
    channel = shown.loudspeaker.channel
    sound = channel.get_sound()
    assert channel.get_busy()
    assert 1000 * sound.get_length() == pytest.approx(child.sim.machine.sounds[-1]["ms"], abs=2)
    assert any(sound.get_raw())
    shown.frame(16)
    assert channel.get_sound() is sound


def test_with_no_audio_device_the_window_goes_on_in_silence(child, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    shown = window.Window(child.sim, 1)
    child.app.feedback.play(WIN)
    assert shown.frame(16) and shown.loudspeaker.channel is None


@pytest.mark.parametrize(("key", "frame"), [("A", MARK_A), ("B", MARK_B)])
def test_a_button_on_the_case_has_the_colour_of_its_mark_on_the_screen(child, key, frame):
    shown = window.Window(child.sim, 1)
    shown.frame(16)
    button = shown.case.buttons[key]
    on_the_case = tuple(shown.surface.get_at((button.left + 10, button.centery)))[:3]
    with Image.open(paths.DRIVE / "assets/480x320/marks.bmp") as marks:
        side = marks.width
        mark = marks.convert("RGB").crop((0, frame * side, side, (frame + 1) * side))
    ((on_the_screen, _),) = Counter({it: count for count, it in mark.getcolors()}).most_common(1)
    assert on_the_case == pytest.approx(on_the_screen, abs=3)
