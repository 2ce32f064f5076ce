from collections import Counter

import numpy as np
import pytest
from PIL import Image

from catgames.ui.theme import GREY, INK, RGB, WHITE
from catgames_desktop.simulator import Simulator
from tests.art.test_art_assets import count_patches
from tests.ui.helpers import device, restart, toml, words

SIZES = [("pybadge", None), ("raspberry_pi_pico", "240x240"), ("pyportal", None)]
SIZES += [("pyportal_titano", None)]


def open_dice(child, count):
    child.app.go("dice", count)
    child.settle()


def pixels_of(colour, picture: Image.Image):
    """Where a picture has a colour, give or take what a screen's 16 bits lose."""
    wanted = np.array(list(RGB[colour].to_bytes(3, "big")))
    return (abs(np.array(picture.convert("RGB")) - wanted) < 8).all(axis=2)


def die_picture(child, at):
    x, y, width, height = child.view.places[at]
    return child.sim.screenshot().crop((x, y, x + width, y + height))


def padlocks(child):
    """1 for each that is closed."""
    return [lock[0] for lock in child.view.tray.locks if lock.x >= 0]


def test_the_lights_show_the_count_and_six_has_its_own_colour():
    seen = {}
    with device(start="dice") as child:
        while len(seen) < 6:
            child.tap("A")
            child.sim.wait(400)
            seen[child.view.faces[0]] = child.sim.neopixels
    for face, pixels in seen.items():
        assert sum(any(pixel) for pixel in pixels) == min(face, 5)
        assert max(max(pixel) for pixel in pixels) < 26
    assert seen[6][0] != seen[5][0]


def test_rolls_are_fair():
    with device(start="dice") as child:
        view = child.view
        child.app.scene.change = lambda *picture: None  # drawing 6,000 rolls would take long
        view.tray.set_down = view._show = lambda *faces: None
        for _ in range(6000):
            list(view._roll())
        counts = view.tally.counts()
    assert sum(counts) == 6000
    assert sum((count - 1000) ** 2 / 1000 for count in counts) < 20.5  # chi-squared, p = 0.001


def test_rolls_come_from_the_boards_randomness_and_not_the_deal():
    runs = Counter()
    for seed in range(4):
        with Simulator("pybadge", toml(start="dice"), seed=seed) as sim:
            sim.settle()
            runs[tuple(sim.machine.interpreter._main.app.screen.chance.words)] += 1
    assert len(runs) == 4


def test_each_number_of_dice_keeps_its_chart_until_it_is_cleared():
    with device(start="dice") as child:
        child.tap("A", "A", "RIGHT", "A", "B")
        restart(child)
        child.tap("SELECT")
        assert "2 dice" in words(child) and "1 roll" in words(child)
        child.tap("A", "A")  # the question's first answer is the harmless one
        assert "1 roll" in words(child)
        child.tap("A")
        child.choose("Clear it")
        assert "0 rolls" in words(child)
        child.tap("B", "LEFT", "SELECT")
        assert "2 rolls" in words(child)
        child.tap("B", "LEFT")
        assert "One to six dice" in words(child)


def test_the_screen_can_be_opened_with_a_count_and_a_cleared_chart():
    with device(start="dice") as child:
        open_dice(child, 3)
        child.tap("A")
        child.app.go("dice", 0, True)
        child.settle()
        assert (child.view.count, sum(child.view.tally.counts())) == (3, 0)


@pytest.mark.parametrize(("board", "screen"), SIZES)
@pytest.mark.parametrize("count", range(1, 7))
def test_each_die_shows_its_pips_apart_and_none_is_covered(board, screen, count):
    with device(board, start="dice", screen=screen) as child:
        for face in range(2, 7):
            child.app.go("dice", count, False, [face] * count)
            child.settle()
            for at in range(count):
                picture = die_picture(child, at)
                side = picture.width
                inside = picture.crop((side // 8, side // 8, side - side // 8, side * 3 // 4))
                assert count_patches(pixels_of(INK, inside)) == face


def test_the_pad_holds_a_die_and_lets_it_go():
    with device(start="dice") as child:
        child.tap("UP", "UP", "A", "RIGHT", "DOWN")
        held, seen = child.view.faces[1], set()
        for _ in range(12):
            child.tap("A")
            seen.add(tuple(child.view.faces))
        assert {faces[1] for faces in seen} == {held} and len(seen) > 1
        assert padlocks(child) == [0, 1, 0]
        child.tap("UP")
        assert padlocks(child) == [0, 0, 0]
        child.tap("RIGHT", "RIGHT", "UP")
        assert child.view.count == 4


@pytest.mark.parametrize("board", ["pyportal", "pyportal_titano"])
def test_a_tap_holds_a_die_and_lets_it_go(board):
    with device(board, start="dice") as child:
        more, fewer = child.view.tray.buttons
        for button in (more, more, fewer):
            child.touch_place(button)
        child.touch_place(child.view.places[1])  # which rolls, since there is nothing to hold yet
        assert padlocks(child) == [0, 0]
        child.touch_place(child.view.places[1])
        assert padlocks(child) == [0, 1]
        child.touch_place(child.view.places[1])
        assert padlocks(child) == [0, 0]


def test_the_chart_counts_only_rolls_with_no_die_held():
    with device(start="dice") as child:
        child.tap("UP", "A", "DOWN", "A", "A", "UP", "A")
        assert sum(child.view.tally.counts()) == 2


def test_with_every_die_held_a_roll_says_why_not():
    with device(start="dice") as child:
        child.tap("UP", "A", "DOWN", "RIGHT", "DOWN", "A")
        assert "Let a die go first" in words(child)


def test_a_look_at_the_chart_keeps_the_roll_and_what_is_held():
    with device(start="dice") as child:
        child.tap("UP", "A", "DOWN")
        before = child.sim.screenshot()
        child.tap("SELECT", "B")
        assert child.sim.screenshot() == before


@pytest.mark.parametrize("board", ["pybadge", "pyportal"])
@pytest.mark.parametrize("ms", [65_000, 200_000])
def test_the_press_that_wakes_the_screen_finds_a_roll_that_is_plainly_old(board, ms):
    with device(board, start="dice") as child:
        child.tap("A")
        faces, figure = list(child.view.faces), child.view.tray.total[0].bitmap
        child.sim.wait(ms)
        child.tap("A")
        assert child.view.faces == faces and sum(child.view.tally.counts()) == 1
        assert not pixels_of(WHITE, die_picture(child, 0)).any()
        assert pixels_of(GREY, die_picture(child, 0)).mean() > 0.5
        assert all(it.bitmap.height < figure.height / 2 for it in child.view.tray.total)
        child.tap("A")
        assert pixels_of(WHITE, die_picture(child, 0)).mean() > 0.5
        assert sum(child.view.tally.counts()) == 2
