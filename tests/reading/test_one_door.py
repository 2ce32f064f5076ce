"""The shell names no game, rules read no files, and only the match changes a game."""

import ast
import re

import pytest

from catgames.games import CATALOGUE, ID
from tests.reading.sources import called, firmware, parse, strings

_GAMES = re.compile("|".join(game[ID].replace("-", "[-_]") for game in CATALOGUE) + "|carpet|album")
#: The methods of a game that change it.
_CHANGES = ("play", "apply", "spend", "start", "lay", "note")
_SCREENLESS = ("rules.py", "bot.py")


def games_named(text):
    tree = parse(text)
    modules = [it.module for it in ast.walk(tree) if isinstance(it, ast.ImportFrom)]
    return [it for it in modules + [it.value for it in strings(tree)] if _GAMES.search(it)]


def changes(text):
    """The calls that change a game, and those that write a record."""
    for node in ast.walk(parse(text)):
        on_a_game = ast.unparse(getattr(node, "func", node)).rpartition(".")[0].endswith("game")
        if (called(node) in _CHANGES and on_a_game) or called(node) == "enter":
            yield ast.unparse(node)


def test_only_the_catalogue_names_a_game():
    outside = [path for path in firmware() if path.split("/")[1] not in ("games", "released")]
    assert [(path, it) for path in outside for it in games_named(firmware()[path])] == []
    assert games_named('CATS = "sequence/portraits"')


def test_no_screen_changes_a_game_or_writes_a_record():
    screens = [
        path
        for path in firmware()
        if path.split("/")[1] in ("games", "ui") and not path.endswith(_SCREENLESS)
    ]
    assert [(path, it) for path in screens for it in changes(firmware()[path])] == []
    assert len(list(changes("self.game.play(1)\ngame.spend(2)\nmatch.play(3)"))) == 2


def test_players_are_rewarded_in_one_place():
    trees = {path: parse(text) for path, text in firmware().items()}
    callers = [path for path, tree in trees.items() if "reward" in map(called, ast.walk(tree))]
    assert callers == ["catgames/ui/ending.py"]


@pytest.mark.parametrize("game", CATALOGUE, ids=lambda game: game[ID])
def test_rules_and_bots_open_no_file(game):
    for file in _SCREENLESS:
        tree = parse(firmware()[f"catgames/games/{game[ID].replace('-', '_')}/{file}"])
        assert {"open", "read_lines", "each_line", "load"}.isdisjoint(map(called, ast.walk(tree)))


@pytest.mark.parametrize("file", ["code.py", "boot.py"])
def test_the_first_files_are_short(file, pytestconfig):
    assert len((pytestconfig.rootpath / file).read_text("utf-8").splitlines()) < 25
