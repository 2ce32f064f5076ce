import random
from itertools import pairwise
from types import SimpleNamespace

import pytest

from catgames.ui.feedback import Feedback


def record(pixels, act, ms):
    shown = []
    lights = SimpleNamespace(count=pixels, show=lambda colours: shown.append((now, colours)))
    feedback = Feedback(lights)
    feedback.glow = 8
    for now in range(1000, 1000 + ms):
        act(feedback, now - 1000)
        feedback.update(now)
    return shown


@pytest.mark.parametrize("pixels", [1, 5])
def test_no_mashing_makes_more_than_three_flashes_a_second(pixels):
    chance = random.Random(1)

    def mash(feedback, _):
        if chance.random() < 0.01:
            acts = (feedback.tumble, lambda: feedback.count([3]), lambda: feedback.turn(-1))
            chance.choice((*acts, lambda: feedback.chase([1])))()

    shown = record(pixels, mash, 30_000)
    assert len(shown) > 50
    assert min(later[0] - earlier[0] for earlier, later in pairwise(shown)) * 2 > 1000 / 3


@pytest.mark.parametrize("number", range(1, 7))
def test_a_lone_pixel_blinks_the_count(number):
    shown = record(1, lambda feedback, ms: ms or feedback.count([number]), 5000)
    assert sum(1 for _, colours in shown if colours[0]) == number


def test_a_win_chases_in_the_winners_colour():
    shown = record(5, lambda feedback, ms: ms or feedback.chase([0]), 5000)
    assert len({tuple(colours) for _, colours in shown}) == 6
    assert {colour for _, colours in shown for colour in colours} == {0, 0x070000}
