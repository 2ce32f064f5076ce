"""A program that was written for the first release finds the desktop's names where they were.

desktop_names.txt has each module of that release, with its public names. It never changes.
"""

import functools
import importlib
import subprocess
import sys
from pathlib import Path
from unittest import mock

import pytest

from catgames_desktop import games
from catgames_desktop.bundler import bundle
from catgames_desktop.lab import child, emulator
from catgames_desktop.lab.bench import measure
from catgames_desktop.lab.bench.presses import Press
from catgames_desktop.matches.referee import referee_for
from catgames_desktop.released import names

LINES = Path(__file__).with_name("desktop_names.txt").read_text().splitlines()
RELEASED = {line.partition(":")[0]: line.split()[1:] for line in LINES}
#: It pressed at the moment when pausing once saved, and the firmware has no such moment.
NOT_KEPT = {"catgames_desktop.bench.walk": ["Walker.press_during_the_save"]}


def older(path):
    return importlib.import_module(f"catgames_desktop.{path}")


def has(module, name):
    try:
        functools.reduce(getattr, name.split("."), module)
    except AttributeError:
        return False
    return True


@pytest.mark.parametrize("path", RELEASED)
def test_every_released_name_is_at_its_old_path(path):
    module = importlib.import_module(path)
    assert [name for name in RELEASED[path] if not has(module, name)] == NOT_KEPT.get(path, [])


def test_a_module_that_only_moved_is_the_same_object():
    assert older("emulator") is emulator
    assert older("autoplay.child") is child
    assert emulator.__spec__.name == "catgames_desktop.lab.emulator"


def test_a_name_of_a_module_that_was_split_can_be_replaced_and_put_back(monkeypatch):
    build, report = bundle.build, bundle.size_report
    monkeypatch.setattr(older("bundle"), "build", "fake")
    assert bundle.build == "fake"
    monkeypatch.undo()
    with mock.patch("catgames_desktop.bundle.size_table") as fake:
        assert bundle.size_report is fake
    assert (bundle.build, bundle.size_report) == (build, report)


def test_a_star_imports_the_names_from_every_new_home():
    scope = {}
    exec("from catgames_desktop.check import *", scope)
    assert set(RELEASED["catgames_desktop.check"]) <= scope.keys()


def test_an_old_path_to_the_benchmark_leaves_the_new_one_alone():
    older("bench.measure")
    from catgames_desktop.lab import bench

    assert bench.measure is measure


def test_the_benchmark_takes_its_old_arguments(monkeypatch, tmp_path):
    presses = [
        Press("cursor", "wolle: home > home", "UP", 1, 2, 300, False),
        Press("other", "wolle: home > setup", "A", 3, 4, 300, False),
        Press("other", "wolle: home > home", "A", 5, 6, 300, True),
        Press("open", "wolle: setup > .view", "A", 7, 8, 300, False),
    ]
    asked = []

    def play(target, chosen, out):
        asked.append((str(target), chosen))
        return measure.Walked(900, presses, 0, 70 * 1024, 0)

    monkeypatch.setattr(measure, "play", play)
    walked = older("bench.measure").play("160x128", ["wolle"], tmp_path)
    base = older("bench.measure").Baseline(boot=1000, move=10, refresh=100)
    rows = older("bench.command").press_rows(walked, base, "160x128")
    assert asked == [("pico-160x128", ["wolle"])]
    assert [row.value for row in rows] == [900, 2, 7, 5, 4, 8, 70]


@pytest.fixture
def drop_in(tmp_path, monkeypatch):
    """Writes a module into one of the old packages' folders."""

    def write(package, source):
        folder = Path(*older(package).__path__)
        assert folder == Path(games.__file__).parents[1] / package
        monkeypatch.setattr(older(package), "__path__", [str(tmp_path)])
        (tmp_path / "big_dog.py").write_text(source)

    yield write
    for package in names.OLDER_PLACES.values():
        sys.modules.pop(f"{package}.big_dog", None)


def test_a_guide_in_the_old_folder_is_found(drop_in):
    drop_in("autoplay", "from catgames_desktop.autoplay.child import Child\nmake = Child.tap\n")
    assert child.guide("big-dog").make is child.Child.tap


def test_a_referee_in_the_old_folder_is_found(drop_in):
    drop_in(
        "referees",
        "from catgames_desktop import referees\n"
        "class Referee(referees.Referee):\n"
        "    def __init__(self, game_id):\n"
        "        self.barks = game_id\n",
    )
    assert referee_for("big-dog").barks == "big-dog"


@pytest.mark.parametrize("path", ["catgames_desktop", "catgames_desktop.match"])
def test_an_old_path_can_still_be_run(path):
    done = subprocess.run([sys.executable, "-P", "-m", path], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
