"""The lessons quote what the commands print today."""

import re
from pathlib import Path
from textwrap import dedent

import pytest

from catgames_desktop.cli import dispatch

PAGE = (Path(__file__).parents[2] / "docs" / "teachers.md").read_text(encoding="utf-8")
BLOCKS = [dedent(block) for block in re.findall(r"```\w*\n(.*?) *```", PAGE, re.S)]
RUNS = [block.split("\n", 1) for block in BLOCKS if block.startswith("$ catgames ")]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, start in (("garden.txt", ". . "), ("class.txt", "CATGAMES_")):
        (text,) = (block for block in BLOCKS if block.startswith(start))
        Path(name).write_text(text)


@pytest.mark.parametrize("lesson", range(3))
def test_a_quoted_match_is_what_the_command_prints(lesson, capsys):
    command, output = RUNS[lesson]
    dispatch(command.split()[2:])
    assert capsys.readouterr().out == output


@pytest.mark.parametrize("name", ["garden.txt", "class.txt"])
def test_the_pages_files_pass_the_check(name, capsys):
    assert not dispatch(["check", name])
    assert f"`{capsys.readouterr().out.strip()}`" in PAGE
