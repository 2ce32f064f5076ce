"""Every screen, at every size and in every language. Whole games are played on the way."""

import pytest

from catgames_desktop.lab.misfits import on_a_tour, on_the_screen
from catgames_desktop.lab.screens import BOARDS, TOURS
from catgames_desktop.languages.sources import codes
from tests.ui.helpers import device, texts

#: A PyGamer's screens are a PyBadge's, so its stick is tried in English alone.
CASES = [
    (board, code) for board in BOARDS for code in codes() if board != "pygamer" or code == "en"
]


@pytest.mark.parametrize("tour", TOURS)
@pytest.mark.parametrize(("board", "language"), CASES)
def test_text_fits_and_targets_are_large(board, language, tour):
    for name, child, faults in on_a_tour(board, tour, language):
        assert child.app.language == language
        assert texts(child), name
        assert faults == [], name
        if child.by_touch:
            for place in getattr(child.view, "places", ()):
                assert min(place[2:]) >= 40, (name, place)


@pytest.mark.parametrize(
    ("x", "y", "words", "fault"),
    [
        (130, 50, "Too long", "runs off the screen"),
        (84, 7, "Cats", "runs into"),
        (2, 92, "A very long word", "is wider than its button"),
    ],
)
def test_a_text_that_does_not_fit_is_found(x, y, words, fault):
    with device() as child:
        assert list(on_the_screen(child)) == []
        child.app.scene.text(x, y, words)
        assert any(fault in found for found in on_the_screen(child))
