"""Drives that their owners have changed: with the games as sources, or with other libraries."""

import importlib.metadata
import re
from contextlib import contextmanager

import pytest

from catgames.games import CATALOGUE
from catgames_desktop.bundler import bundle, compiler, contents
from catgames_desktop.lab import emulator
from tests.ui.helpers import device, over, toml

EDITED = "catgames/games/big_cat/rules.py"


@contextmanager
def patient(**settings):
    """A child who waits for each line of the log, since a board takes seconds to compile a file."""
    with device(**settings) as child:
        seen = 0

        def wait_for_the_log():
            nonlocal seen
            lines = re.findall(r"catgames: (screen \w+|asking|over)", child.sim.serial)
            if lines[seen:]:
                child.script += [*(f"expect {it} timeout 30000" for it in lines[seen:]), "settle"]
            seen = len(lines)

        child.on_rest = wait_for_the_log
        wait_for_the_log()
        yield child


@pytest.fixture
def badge(tmp_path):
    if reason := emulator.why_not(board="pybadge"):
        pytest.skip(reason)

    def run(files, child):
        script = "\n".join([*child.script, "wait 500"])
        result = emulator.run_drive(files, script, "160x128", tmp_path, board="pybadge")
        assert result.report["failure"] is None
        print(result.report["lowestFreeHeap"], "free;", result.serial.count("retry"), "retries")
        return result.serial

    return run


def endings(serial):
    return re.findall(r"over \S+ winners=\S* moves=\d+", serial)


def test_an_edit_of_a_games_source_takes_effect(badge):
    files = bundle.build("pybadge", toml().encode(), readable_games=True)
    shorter = files[EDITED].replace(b"SHORT_CARDS = 100", b"SHORT_CARDS = 20")  # docs/source.md
    files[EDITED] = shorter + b'from catgames.ui.theme import JADE\nprint("my colour is", JADE)\n'
    files["catgames/games/big_cat/mine.py"] = b""
    with patient(files={EDITED: shorter}) as child:
        child.set_up("BIG CAT", Short_game=1)
        child.start()
        child.play()
    serial = badge(files, child)
    assert endings(serial) == endings(child.sim.serial) and over(serial)[1] < 100
    assert re.search(r"my colour is \d+", serial)


@pytest.mark.long
@pytest.mark.parametrize("ballast", [0, 6 * 1024])
def test_every_game_is_played_to_its_end_from_its_sources_after_one_start(badge, ballast):
    """With ballast too, which stands for what a pupil adds."""
    with patient(players="on") as child:
        for _, title, _ in CATALOGUE:
            child.set_up(title)
            child.start()
            child.play()
            child.home()
    files = bundle.build("pybadge", toml(players="on").encode(), readable_games=True)
    files["code.py"] = b"ballast = bytearray(%d)\n" % ballast + files["code.py"]
    assert endings(badge(files, child)) == endings(child.sim.serial) != []


def whole(library):
    """As circup installs it: every module, compiled with nothing left out."""
    package = importlib.metadata.distribution(
        f"adafruit-circuitpython-{contents.LIBRARIES[library][0]}"
    )
    sources = [it for it in package.files if it.parts[0].startswith(library) and it.suffix == ".py"]
    paths = {f"lib/{it.as_posix()}": it.read_text() for it in sources}
    return {f"{it[:-3]}.mpy": compiler.compile_module(it, text) for it, text in paths.items()}


def test_the_games_start_and_play_on_whole_libraries(badge):
    files = bundle.build("pybadge", toml().encode())
    for library in (*contents.SCREEN_LIBRARIES, "neopixel", "adafruit_lis3dh"):
        files |= whole(library)
    with patient() as child:
        child.choose("Dice")
        child.tap("A")
        child.do("wait", 600)
        child.home()
        child.set_up("Wolle")
        child.tap("SELECT", "A", "B")
        child.start()
        child.play(3)
    serial = badge(files, child)
    assert "screen pages" in serial and "screen play" in serial
