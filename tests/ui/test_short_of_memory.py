"""A screen that cannot get its memory tries once more, and any error is told in full."""

import pytest

from tests.ui.helpers import device, game, words


def starve(thing, method, times):
    """Make a method raise MemoryError so many times."""
    real, left = getattr(thing, method), [times]

    def short(*args):
        if left[0]:
            left[0] -= 1
            raise MemoryError("memory allocation failed, allocating 2048 bytes")
        return real(*args)

    setattr(thing, method, short)


def test_a_screen_is_built_again_with_everything_else_unloaded():
    with device() as child:
        assert "catgames.ui.screens.setup" in child.sim.modules
        loaded = []
        rect = child.app.scene.rect
        child.app.scene.rect = lambda *args: loaded.append(set(child.sim.modules)) or rect(*args)
        starve(child.app.scene, "rect", 1)
        child.choose("Dice")
        assert child.name == "dice" and child.sim.serial.count("catgames: retry dice") == 1
        assert not {"catgames.ui.screens.setup", "catgames.ui.menu"} & loaded[0]


def test_a_move_that_ran_short_while_it_was_shown_is_made_once():
    with device(start="wolle", seats="human") as child:
        starve(child.app.scene, "change", 1)
        child.tap("A")
        assert "catgames: retry" in child.sim.serial
        assert (child.name, game(child).moves) == (".view", 1)
        starve(child.app.scene, "change", 1)
        child.play(4)
        assert child.sim.serial.count("catgames: retry") == 2


@pytest.mark.parametrize("log", ["on", "off"])
def test_the_second_failure_is_the_error_screen_with_the_whole_traceback(log):
    with device(log=log) as child:
        starve(child.app.scene, "rect", 2)
        child.sim.tap("A")
        child.sim.wait(500)
        assert child.name == "error" and "MemoryError" in words(child)
        assert child.sim.serial.count("Traceback (most recent call last):") == 1
        assert 'catgames/ui/screens/setup.py", line' in child.sim.serial
