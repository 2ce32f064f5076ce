"""A script that meets the error screen exits 1, wherever it runs."""

import json

import pytest

from catgames_desktop import cli, paths
from catgames_desktop.bundler import contents
from catgames_desktop.lab import emulator
from tests.ui.helpers import device

DICE = "catgames/ui/screens/dice.py"


@pytest.fixture
def status(tmp_path, monkeypatch):
    """Of a command that plays the script, with a bug in the dice's screen."""
    with device() as child:
        child.choose("Dice")
        child.tap("A")  # which leaves the error screen
    choose = contents.choose
    bug = b"\n\ndef View(app):\n    return app.saver.offers\n"
    broken = {DICE: (paths.DRIVE / DICE).read_bytes() + bug}
    monkeypatch.setattr(contents, "choose", lambda *args: choose(*args) | broken)
    (tmp_path / "script").write_text("\n".join(child.script))
    files = ["--script", str(tmp_path / "script"), "--out", str(tmp_path / "out")]
    return lambda *words: cli.main([*words, *files])


def test_in_the_simulator(status, tmp_path, capsys):
    assert status("play") == 1
    assert "no attribute 'offers'" in capsys.readouterr().err
    assert DICE in json.loads((tmp_path / "out/report.json").read_bytes())["failure"]


@pytest.mark.parametrize("board", ["pybadge", emulator.PICO])
def test_on_an_emulator_which_shows_the_error_in_our_names(status, tmp_path, capsys, board):
    if reason := emulator.why_not(board=board):
        pytest.skip(reason)
    assert status("emulate", "--board", board) == 1
    for shown in capsys.readouterr():
        assert "no attribute 'offers'" in shown and DICE in shown
    assert "offers" not in (tmp_path / "out/serial.txt").read_text()
