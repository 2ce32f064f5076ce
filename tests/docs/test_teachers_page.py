"""The teachers' pages quote what the commands print, and what the boards take, today."""

import re
from pathlib import Path
from textwrap import dedent

import pytest

from catgames_desktop.bundler.contents import parse_lines
from catgames_desktop.bundler.descriptions import board_ids
from catgames_desktop.cli import dispatch

DOCS = Path(__file__).parents[2] / "docs"
PAGE = "".join((DOCS / name).read_text(encoding="utf-8") for name in ("class.md", "lessons.md"))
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


def test_each_of_the_pages_options_is_taken():
    typed = re.findall(r"^\| [^|]+ \| `([a-z-]+\.[^`]+)`", PAGE, re.M)
    settings = [parse_lines([f"CATGAMES_OPTIONS = {it}"]) for it in typed]
    assert len(typed) > 5 and all(it.option_values and not it.problems for it in settings)


def test_every_board_is_on_the_boards_page():
    page = (DOCS / "boards.md").read_text(encoding="utf-8")
    assert sorted(re.findall(r"^\| [^|]+ \| `(\w+)` \|", page, re.M)) == board_ids()
