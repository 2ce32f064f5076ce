"""Set-up for all tests. Helpers are imported by their full name, such as `tests.core.helpers`."""

import gc
import os

import pytest

from catgames_desktop.lab import emulator

os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"

# The bundler makes millions of objects, and looking for garbage among them took most of its time.
gc.set_threshold(100_000, 20, 20)


def pytest_addoption(parser):
    parser.addoption("--long", action="store_true", help="also make the long runs")


def pytest_runtest_setup(item):
    if item.get_closest_marker("long") and not item.config.getoption("--long"):
        pytest.skip("a long run: ask for it with --long")


@pytest.fixture
def emulate(tmp_path):
    """`emulator.run`, writing into the test's folder. Skips, saying why, where it cannot run."""

    def run(script, board=emulator.PICO, **options):
        if reason := emulator.why_not(board=board):
            pytest.skip(reason)
        return emulator.run(script, board=board, **{"out": tmp_path / "out"} | options)

    if not any(map(emulator.available, emulator.BOARDS)):
        pytest.skip(emulator.why_not())  # before the test works out its presses
    return run
