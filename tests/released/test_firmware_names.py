"""Each name of the first release's firmware is still there, and takes the same arguments."""

import functools
import importlib
import inspect
from pathlib import Path
from types import SimpleNamespace

import pytest

from catgames_desktop import paths
from catgames_desktop.simulator import Simulator

LINES = Path(__file__).with_name("firmware_names.txt").read_text().splitlines()[1:]
NAMES = {module: names for module, *names in map(str.split, LINES)}
ON_THE_DESKTOP = "catgames.hardware.needs"


def takes(function, parameters, by_name):
    """Whether it can be called with the needed parameters alone, and with all of them."""
    names = [name.rstrip("=") for name in parameters]
    signature = inspect.signature(function)
    try:
        signature.bind(*[name for name in parameters if not name.endswith("=")])
        by_place = signature.bind(*names).arguments
        return not by_name or by_place == signature.bind(**{it: it for it in names}).arguments
    except TypeError:
        return False


def broken(module, names):
    for name in names:
        path, bracket, parameters = name.removesuffix(")").partition("(")
        try:
            found = functools.reduce(getattr, path.split("."), module)
        except AttributeError:
            yield name
            continue
        by_name = path != "View"  # `app.go` gives a screen its arguments by place alone
        if bracket and not takes(found, list(filter(None, parameters.split(","))), by_name):
            yield name


@pytest.fixture(scope="module")
def board():
    """One with every board's modules on its drive, and nothing running."""
    files = {it.relative_to(paths.CHECKOUT).as_posix(): it for it in paths.FIRMWARE.rglob("*.py")}
    drive = {name: path.read_bytes() for name, path in files.items()}
    with Simulator("pybadge", files=drive | {"code.py": "print('ready')"}) as sim:
        sim.expect("ready")
        yield sim


def test_every_name_is_kept(board):
    found = {
        name: importlib.import_module(name) if name == ON_THE_DESKTOP else board.module(name)
        for name in NAMES
    }
    assert len(found) > 100
    assert [(name, it) for name in NAMES for it in broken(found[name], NAMES[name])] == []


def test_a_lost_name_or_a_changed_parameter_is_found():
    module = SimpleNamespace(kept=lambda a, b=1: 0, needy=lambda a, b: 0, renamed=lambda x: 0)
    names = ["kept(a,b=)", "needy(a,b=)", "renamed(a)", "gone"]
    assert list(broken(module, names)) == names[1:]
