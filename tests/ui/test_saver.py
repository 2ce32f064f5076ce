import random
from itertools import pairwise
from types import SimpleNamespace

import pytest

from catgames.hardware.events import TICKS
from catgames.ui.saver import Saver


def play(hours, milestones, busy=False):
    """The times of the writes, in ms, under a player who moves every second and never pauses."""
    chance = random.Random(2)
    saver = Saver(None)
    writes = []
    saver.store = SimpleNamespace(flush=lambda: writes.append(now))
    for now in range(0, hours * 3_600_000, 500):
        saver.changed()
        if chance.random() < milestones:
            saver.milestone()
        saver.update(now - 65_000 & TICKS, SimpleNamespace(busy=lambda: busy))
    return writes


@pytest.mark.parametrize("milestones", [0, 0.002, 0.1])
@pytest.mark.parametrize("busy", [False, True])
def test_an_hour_writes_at_most_forty_times_and_never_two_minutes_apart(milestones, busy):
    writes = play(3, milestones, busy)
    assert max(later - earlier for earlier, later in pairwise([0, *writes])) <= 120_000
    assert all(
        later - earlier > 3_600_000 for earlier, later in zip(writes, writes[40:], strict=False)
    )
