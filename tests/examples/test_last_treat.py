"""The example of docs/add-a-game.md, put on the drive as that page says."""

import re
import runpy

import pytest
from PIL import Image

from art.sheet import SCREENS
from catgames_desktop import paths
from catgames_desktop.bundler import contents, sheets
from tests.ui.helpers import device, game, over, restart, words

EXAMPLE = paths.CHECKOUT / "examples/last_treat"


def with_the_example():
    page = (paths.CHECKOUT / "docs/add-a-game.md").read_text()
    line = re.search(r'\("last-treat".*', page)[0]
    catalogue = (paths.FIRMWARE / "games/__init__.py").read_text()
    files = {"catgames/games/__init__.py": catalogue.replace("\n)\n", f"\n    {line}\n)\n", 1)}
    for pattern in ("catgames/**/*.py", "assets/**/*.*"):
        for path in EXAMPLE.glob(pattern):
            files[path.relative_to(EXAMPLE).as_posix()] = path.read_bytes()
    return files


@pytest.mark.parametrize("board", ["pybadge", "pyportal"])
def test_one_catalogue_line_gives_help_saves_hints_and_a_winner(board):
    with device(board, files=with_the_example()) as child:
        child.set_up("Last Treat")
        child.tap("SELECT")
        assert "treats" in words(child)
        child.tap("B")
        child.start()
        child.tap("A")
        saved = game(child).pack()
        child.tap("START")
        restart(child)
        if child.name == "home":
            child.choose("Last Treat", "Continue")
        assert game(child).pack() == saved
        for _ in range(8):
            if child.name != "result":
                child.tap("START")
                if "Hint" in child.labels():
                    child.choose("Hint")
                else:
                    child.choose("Play on")
                child.tap("A")
        assert child.name == "result"
        assert over(child.sim.serial)[0] == [0]


def test_without_its_icon_a_die_stands_in_and_the_console_names_the_file():
    icon = "assets/160x128/last-treat/icon.bmp"
    with device(files=with_the_example() | {icon: None}) as child:
        child.set_up("Last Treat")
        assert child.name == "setup" and icon in child.sim.serial


def test_an_ordinary_bmp_is_converted_for_the_drive_and_named_if_it_gets_there_as_it_is():
    ordinary, icon = paths.CHECKOUT / "tests/tools/files/ordinary-icon.bmp", "last-treat/icon"
    path = f"assets/160x128/{icon}.bmp"
    with device(files=with_the_example() | {path: ordinary.read_bytes()}) as child:
        assert child.name == "home" and path in child.sim.serial
    with device(files=with_the_example() | {path: sheets.from_ordinary(ordinary)}) as child:
        with Image.open(ordinary) as picture:
            sheet = child.app.scene.sheet(icon)
            assert (sheet.width, sheet.height) == picture.size
        assert child.name == "home" and path not in child.sim.serial


@pytest.mark.parametrize("screen", SCREENS)
def test_the_icon_is_built_from_its_source(screen):
    (icon,) = runpy.run_path(EXAMPLE / "tools/art/last_treat.py")["sheets"](screen)
    assert (EXAMPLE / f"assets/{screen}/{icon.name}.bmp").read_bytes() == icon.encode()


def test_it_is_not_in_the_bundle():
    assert [name for name in contents.choose(None) if "treat" in name] == []
