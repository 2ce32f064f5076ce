"""The command line's frame, and the pins that it is installed with."""

import importlib.metadata
import tomllib

import pytest

from catgames_desktop import cli, paths
from catgames_desktop.bundler.contents import LIBRARIES
from catgames_desktop.errors import UserError
from catgames_desktop.lab import emulator


@pytest.mark.parametrize(
    ("words", "named"),
    [
        (["dance"], "'dance' (choose from play, match, bundle"),
        (["bundle"], "--out"),
        (["play", "--bord", "x"], "--bord x (choose from --help, --board"),
        (["play", "--script", "x"], "--out DIR"),
    ],
)
def test_wrong_argument_gets_one_line(words, named, capsys):
    assert cli.main(words) == 2
    printed = capsys.readouterr()
    assert (printed.out, printed.err.count("\n")) == ("", 1)
    assert named in printed.err


@pytest.mark.parametrize("command", cli.COMMANDS)
def test_every_command_has_help(command, capsys):
    with pytest.raises(SystemExit, match="0"):
        cli.main([command, "--help"])
    assert f"usage: catgames {command}" in capsys.readouterr().out


def test_emulator_says_where_to_get_an_image(monkeypatch):
    monkeypatch.delenv("CIRCUITPYTHON_UF2", raising=False)
    assert not emulator.available()
    with pytest.raises(UserError, match=r"circuitpython\.org"):
        emulator.run("wait 1")


def test_board_libraries_are_pinned_alike_everywhere():
    lines = (paths.CHECKOUT / "lib/requirements.txt").read_text().splitlines()
    pins = {line for line in lines if not line.startswith("#")}
    project = tomllib.loads((paths.CHECKOUT / "pyproject.toml").read_text())["project"]
    packages = [f"adafruit-circuitpython-{package}" for package, *_ in LIBRARIES.values()]
    assert pins <= set(project["dependencies"])
    assert pins == {f"{name}=={importlib.metadata.version(name)}" for name in packages}
