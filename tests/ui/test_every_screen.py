"""Every screen, at every size: whole games are played on the way, by buttons and by touch."""

from itertools import combinations

import pytest

from catgames_desktop.lab.screens import BOARDS, TOURS, visit
from tests.ui.helpers import texts


def overlap(one, other):
    return one[0] < other[2] and other[0] < one[2] and one[1] < other[3] and other[1] < one[3]


@pytest.mark.parametrize("tour", TOURS)
@pytest.mark.parametrize("board", BOARDS)
def test_text_fits_and_targets_are_large(board, tour):
    for name, child in visit(board, tour):
        width, height = child.sim.machine.size
        lines = texts(child)
        assert lines, name
        for words, (left, top, right, bottom) in lines:
            assert 0 <= left < right <= width and 0 <= top < bottom <= height, (name, words)
        for one, other in combinations(lines, 2):
            assert not overlap(one[1], other[1]), (name, one, other)
        if child.by_touch:
            for place in getattr(child.view, "places", ()):
                assert min(place[2:]) >= 40, (name, place)
