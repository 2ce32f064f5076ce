"""The parts of a game's desktop folder, and what the tools do without them."""

import sys
from types import SimpleNamespace

import pytest

from catgames.core.options import OWN, Manifest, Option
from catgames.games import manifest
from catgames_desktop import games
from catgames_desktop.checker import files
from catgames_desktop.errors import UserError
from catgames_desktop.lab.child import NoGuide
from catgames_desktop.matches.options import accepted, parse, spell, variants
from tests.ui.helpers import device


@pytest.fixture
def write_part(tmp_path, monkeypatch):
    """Writes one part of the desktop folder of a game called big-dog."""
    monkeypatch.setattr(games, "__path__", [*games.__path__, str(tmp_path)])

    def write(part, source):
        (tmp_path / "big_dog").mkdir()
        (tmp_path / f"big_dog/{part}.py").write_text(source)

    yield write
    for name in [name for name in sys.modules if ".big_dog" in name]:
        del sys.modules[name]


@pytest.fixture
def leash(monkeypatch):
    """An option of big-dog's own kind."""
    option = Option("leash", "", "", default=7, kind=OWN)
    module = SimpleNamespace(MANIFEST=Manifest((2,), (0, 0), [option]))
    monkeypatch.setitem(sys.modules, "catgames.games.big_dog.options", module)
    return option


@pytest.mark.parametrize("part", games.PARTS)
def test_a_game_with_no_folder_has_no_parts(part):
    assert games.part("big-dog", part) is None


@pytest.mark.parametrize("game", games.ids())
def test_each_part_that_a_game_has_can_be_loaded(game):
    for name, names in games.PARTS.items():
        if part := games.part(game, name):
            assert any(hasattr(part, it) for it in names.needed + names.optional), part.__file__


def test_a_part_that_lacks_a_name_is_refused_with_that_name(write_part):
    write_part("guide", "def mkae(child, move): pass")
    with pytest.raises(UserError, match=r"guide\.py must define make"):
        games.part("big-dog", "guide")


def test_a_wrong_import_inside_a_part_is_not_taken_for_a_missing_part(write_part):
    write_part("guide", "import no_such_library")
    with pytest.raises(ModuleNotFoundError, match="no_such_library"):
        games.part("big-dog", "guide")


def test_an_option_of_a_games_own_kind_is_read_by_its_folder(write_part, leash):
    write_part(
        "option_reader",
        "accepted = lambda option: 'some metres'\n"
        "parse = lambda option, text: int(text[:-1]) if text.endswith('m') else None\n"
        "spell = lambda option, value: f'{value}m'\n"
        "samples = lambda option: [1, 7]\n",
    )
    assert parse([leash], ["leash=12m"], 2) == (12,)
    assert (spell(leash, 3), list(variants([leash], 2))) == ("3m", [(1,), (7,)])
    with pytest.raises(UserError, match="choose some metres"):
        parse([leash], ["leash=12"], 2)


def test_without_a_reader_it_is_typed_as_a_bare_number(leash):
    assert parse([leash], ["leash=300"], 2) == (300,)
    assert (spell(leash, 7), list(variants([leash], 2))) == ("7", [(7,)])
    assert "whole number" in accepted(leash, 2)


@pytest.mark.parametrize(
    "option",
    [manifest("big-cat").options[1], Option("penalties", "", "", (1, 15), (), 0x5321, 3)],
    ids=["BIG CAT", "a game with no manifest"],
)
def test_four_numbers(option):
    assert parse([option], ["penalties=15, 7,1,4"], 2) == (0x417F,)
    assert spell(option, 0x5321) == "1,2,3,5"
    assert list(variants([option], 2)) == [(0x1111,), (0x5321,), (0xFFFF,)]
    for wrong in ("1,2,3", "1,2,3,4,5", "0,1,2,3", "1,2,3,16", "1,2,x,3,4"):
        with pytest.raises(UserError, match="four whole numbers from 1 to 15"):
            parse([option], [f"penalties={wrong}"], 2)


def test_a_checker_gets_the_files_that_it_recognises(write_part, tmp_path, monkeypatch):
    write_part(
        "checker",
        "KIND = 'bone'\n"
        "recognises = lambda path: path.endswith('.bone')\n"
        "faults = lambda path: ['chewed']\n",
    )
    monkeypatch.setattr(games, "ids", lambda: ["wolle", "big-dog"])
    for name in ("a.bone", "a.txt"):
        (tmp_path / name).write_text("woof")
    assert files.check(str(tmp_path / "a.bone")) == ("bone", ["chewed"])
    assert files.check(str(tmp_path / "a.txt"))[0] == "carpet"


def test_a_move_that_needs_a_missing_guide_skips_a_test(monkeypatch):
    monkeypatch.setattr(games, "part", lambda game, name: None)
    with device(start="sequence", seats="human,easy") as child:
        tap = child.tap
        child.tap = lambda key: None if (child.name, key) == (".view", "A") else tap(key)
        with pytest.raises(NoGuide, match="sequence has no guide"):
            child.move()
