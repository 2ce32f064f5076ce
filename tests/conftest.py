"""Set-up for all tests. Helpers are imported by their full name, such as `tests.core.helpers`."""

import os

import pytest

from catgames_desktop import emulator

os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"


@pytest.fixture
def emulate(tmp_path):
    """`emulator.run`, writing into the test's folder. Skips, saying why, where it cannot run."""
    if reason := emulator.why_not():
        pytest.skip(reason)
    return lambda script, **options: emulator.run(script, **{"out": tmp_path / "out"} | options)
