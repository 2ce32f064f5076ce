from itertools import combinations

import pytest

from catgames_desktop.lab.misfits import overlap
from tests.ui.helpers import device, texts, words
from tests.ui.test_dice import SIZES


def open_chart(child, counts):
    """The chart of as many dice as have so many totals."""
    child.app.go("dice", len(counts) // 5)
    child.settle()
    tally = child.view.tally
    tally.record[tally.first : tally.end] = counts
    tally._keep()
    child.tap("SELECT")


def test_with_two_dice_a_pybadge_shows_every_total_and_every_count():
    counts = [21, 32, 43, 54, 65, 99, 66, 55, 44, 33, 22]
    with device(start="dice") as child:
        open_chart(child, counts)
        figures = sorted((box[0], int(text)) for text, box in texts(child) if text.isdigit())
        assert [number for _, number in figures if number <= 12] == list(range(2, 13))
        assert [number for _, number in figures if number > 12] == counts


@pytest.mark.parametrize(("board", "screen"), SIZES)
@pytest.mark.parametrize("most", [0, 9, 99, 999, 9999, 65535])
def test_any_bar_can_be_read_and_no_text_is_clipped_or_overlaps(board, screen, most):
    with device(board, start="dice", screen=screen) as child:
        width, height = child.sim.machine.size
        for dice in range(1, 7):
            counts = [max(0, most - at % 3) for at in range(5 * dice + 1)]
            open_chart(child, counts)
            read = set()
            for bar in child.view.bars:
                child.touch(bar.x + 1, bar.y) if child.by_touch else child.tap("RIGHT")
                total, _came, count, _times = child.view.reading.words.split()
                read.add((int(total), int(count)))
            assert read == set(enumerate(counts, dice))
            lines = texts(child)
            for text, (left, top, right, bottom) in lines:
                assert 0 <= left < right <= width and 0 <= top < bottom <= height, text
            assert not [pair for pair in combinations(lines, 2) if overlap(pair[0][1], pair[1][1])]


def test_the_cursor_starts_on_the_last_total():
    with device(start="dice") as child:
        child.tap("UP", "A")
        total = sum(child.view.faces)
        child.tap("SELECT")
        assert f"{total} came 1 time" in words(child)
