"""A PyPortal on CircuitPython 9.2 has an old adafruit_display_text built in, and uses that one."""

import subprocess
import sys

import pytest

from catgames.games import CATALOGUE
from catgames_desktop import paths
from catgames_desktop.lab.child import Child
from catgames_desktop.simulator import Simulator
from tests.ui.helpers import toml

OLD = "adafruit-circuitpython-display-text==3.2.3"
LIBRARY = "adafruit_display_text"


@pytest.fixture(scope="module")
def old(request):
    """Its files, by their place on the drive. They are fetched once, into pytest's cache."""
    folder = request.config.cache.mkdir(OLD)
    if not (folder / LIBRARY / "label.py").exists():
        pip = [sys.executable, "-I", "-m", "pip", "install", "--quiet", "--no-deps", "--upgrade"]
        pip += ["--retries", "1", "--timeout", "10", "--target", str(folder), OLD]
        done = subprocess.run(pip, capture_output=True, text=True)
        if done.returncode:
            pytest.skip(f"pip cannot get {OLD}: {done.stderr.strip().splitlines()[-1]}")
    return {f"lib/{LIBRARY}/{file.name}": file.read_bytes() for file in folder.glob("*/*.py")}


def tour(child):
    """The notice, a question, every page of help, an option's page and the whole album."""
    assert child.name == "notice"
    yield
    child.tap("A")
    for _, title, _ in CATALOGUE:
        child.set_up(title)
        child.tap("SELECT")
        while child.name != "setup":
            yield
            child.tap("A")
        child.pick(0)
        child.tap("SELECT")
        yield
        child.home()
    child.set_up("BIG CAT")
    child.start()
    child.home()
    child.choose("BIG CAT")
    yield
    child.choose("New game")
    child.pick(1)
    yield
    child.home()
    child.choose("Album")
    for _ in range(42):
        yield
        child.tap("A")


def pictures(files):
    settings = toml(sound="a-long-word-that-must-be-broken")
    with Simulator("pyportal", settings, None, files) as sim:
        sim.machine.least_sleep_ms = 15
        sim.quiet_ms = 30
        child = Child(sim)
        version = sim.module(LIBRARY).__version__
        return version, [(child.name, sim.screenshot().tobytes()) for _ in tour(child)]


def test_the_tour_knows_every_user_of_the_library():
    users = [p for p in paths.FIRMWARE.rglob("*.py") if f"from {LIBRARY}" in p.read_text()]
    assert sorted(path.stem for path in users) == ["album", "pages"]


def test_every_screen_is_the_same_with_the_old_library(old):
    (version, theirs), (our_version, ours) = pictures(old), pictures(None)
    assert version == "3.2.3" != our_version
    names = [name for name, _ in theirs]
    assert names == [name for name, _ in ours]
    assert set(names) == {"notice", "help", "pages", "saved", "ask", "sequence.album"}
    assert [(at, names[at]) for at in range(len(names)) if theirs[at] != ours[at]] == []
