from collections import Counter

from catgames_desktop.simulator import Simulator
from tests.ui.helpers import device, restart, toml, words


def test_the_lights_show_the_count_and_six_has_its_own_colour():
    seen = {}
    with device(start="dice") as child:
        while len(seen) < 6:
            child.tap("A")
            child.sim.wait(400)
            seen[int(child.view.total.words[-1])] = child.sim.neopixels
    for face, pixels in seen.items():
        assert sum(any(pixel) for pixel in pixels) == min(face, 5)
        assert max(max(pixel) for pixel in pixels) < 26
    assert seen[6][0] != seen[5][0]


def test_rolls_are_fair():
    with device(start="dice") as child:
        view = child.view
        for _ in range(6000):
            list(view._roll())
        counts = view.tally[1:7]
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
        assert "2 dice" in words(child) and "1 roll" in words(child)
        child.tap("SELECT")
        child.choose("Clear it")
        assert "0 rolls" in words(child)
        child.tap("LEFT")
        assert "2 rolls" in words(child)
        child.tap("LEFT")
        assert "One to six dice" in words(child)
