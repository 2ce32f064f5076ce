"""A game or a program that was written for the first release runs, as source and compiled."""

import pytest

from catgames_desktop.bundler import bundle, compiler, older_names
from catgames_desktop.lab import emulator
from catgames_desktop.simulator import Simulator
from tests.released import older_game
from tests.ui.helpers import device, toml, words

SETTINGS = toml(start="last-treat", seats="human,easy")
#: Pause and go on, then take one treat at a time.
PRESSES = ["START", "A"] + ["A"] * 8


def test_its_best_score_is_kept_and_named():
    with device(files=older_game.files(), start="last-treat") as child:
        assert older_game.SAID in child.sim.serial
        while child.name != "result":
            child.tap("A")
        assert "Your best 10" in words(child)
        child.tap("B")
        child.choose("More", "Records")
        while "Last Treat" not in words(child):
            child.tap("RIGHT")
        assert "Best, Treats" in words(child)


def test_it_plays_on_renamed_code():
    drive = bundle.build("pybadge", source=True, extra=older_game.files())
    with Simulator("pybadge", SETTINGS, files=older_game.files() | compiler.prepare(drive)) as sim:
        sim.expect(older_game.SAID)
        for key in PRESSES:
            sim.tap(key)
            sim.settle()
        assert "catgames: over last-treat" in sim.serial and "error" not in sim.serial


@pytest.mark.parametrize("board", ["pybadge", "raspberry_pi_pico"])
def test_it_plays_on_circuitpython(emulate, board):
    presses = "".join(f"tap {key}\nsettle\n" for key in PRESSES)
    script = f"expect {older_game.SAID}\nsettle\n{presses}expect catgames: over last-treat"
    result = emulate(script, board, settings=SETTINGS, files=older_game.files())
    assert result.report["failure"] is None


@pytest.mark.long
def test_a_source_bundle_loads_the_table_only_for_an_older_game(tmp_path):
    def console(game):
        settings = toml(start=game, seats="human,easy").encode()
        drive = bundle.build("pybadge", settings, source=True, extra=older_game.files())
        drive["catgames/released/names.py"] += b"print('the table')"
        script = "expect catgames: asking timeout 60000"
        result = emulator.run_drive(drive, script, "160x128", tmp_path / game, board="pybadge")
        assert result.report["failure"] is None
        return result.serial

    if reason := emulator.why_not(board="pybadge"):
        pytest.skip(reason)
    assert "the table" not in console("big-cat")
    assert older_game.SAID in console("last-treat").partition("the table")[2]


@pytest.mark.parametrize(
    ("program", "needed"),
    [
        ("from catgames.ui.start import start\nstart().run()", False),
        ("from catgames.hardware import settings", True),
        ("import catgames.hardware.device", True),
        ("from catgames.ui.app import forget", True),
        ("from catgames.games import load\nload('wolle', 'options').SEATS", True),
        ("from catgames.ui.start import start\nprint(start().scene.row)", True),
        ("import board\nprint(board.row)", False),
    ],
)
def test_a_compiled_bundle_has_the_older_names_only_for_a_program_that_uses_one(program, needed):
    assert older_names.needed({}, {"code.py": program}) == needed


def test_our_own_bundle_has_none_of_them():
    assert [path for path in bundle.build("pybadge") if "released" in path] == []
