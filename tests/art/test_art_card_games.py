"""What the two card games' screens count on in their pictures."""

import numpy as np
import pytest

from art import big_cat, cards, rat_a_tat
from art.palette import CLEAR, INK
from art.sheet import SCREENS


@pytest.fixture(scope="module", params=SCREENS)
def frames(request):
    sheets = rat_a_tat.sheets(request.param) + big_cat.sheets(request.param)
    return {sheet.name: np.array(sheet.frames) for sheet in sheets}


@pytest.mark.parametrize("name", ["rat-a-tat/cards", "rat-a-tat/tiny"])
def test_cats_rats_and_power_cards_each_have_their_own_ground(frames, name):
    grounds = [max("aoe", key=lambda colour: (card == colour).sum()) for card in frames[name]]

    assert "".join(grounds[:13]) == "aaaaaaooooeee"


def test_a_nine_is_not_a_six_turned_over():
    for size, _, _ in rat_a_tat.LAYOUTS.values():
        six, nine = (cards.numeral(digit, *size) == INK for digit in "69")
        assert (np.rot90(six, 2) != nine).sum() > nine.sum() / 8, size


@pytest.mark.parametrize("name", ["rat-a-tat/cards", "rat-a-tat/tiny", "big-cat/back"])
def test_cards_have_clear_corners(frames, name):
    assert (frames[name][:, [0, 0, -1, -1], [0, -1, 0, -1]] == CLEAR).all()


@pytest.mark.parametrize("name", ["rat-a-tat/pictures", "big-cat/cats"])
def test_no_large_picture_is_cut_off_by_its_frame(frames, name):
    for index, picture in enumerate(frames[name]):
        border = np.hstack([picture[0], picture[-1], picture[:, 0], picture[:, -1]])
        assert set(border) <= {CLEAR, INK}, index


def test_the_sun_the_tree_and_the_grass_stand_on_the_bottom_edge(frames):
    assert (frames["big-cat/land"][:3, -1] != CLEAR).any(axis=1).all()
