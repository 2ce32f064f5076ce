"""In a copy of the project, every command takes up a game that has no desktop folder."""

import json
import re
import shutil
import subprocess
import sys
import zipfile

import pytest
from PIL import Image
from pypdf import PdfReader

from catgames_desktop import games, paths
from catgames_desktop.bundler import compiler

pytestmark = pytest.mark.skipif("last-treat" in games.ids(), reason="it is in the catalogue here")

# Python's own `code` is imported first, since the copy's code.py would hide it.
START = "import code, sys; sys.path[:0] = ['.', 'tools']\n"
CATGAMES = "from catgames_desktop.cli import main; sys.exit(main())"
WALK = """
from catgames_desktop.lab.bench import replay, walk
steps = walk.walk(walk.SETTINGS, lambda game: True, "pybadge").steps
print(replay.script(replay.hurried(steps))[0])
"""
WHOLE_GAME = """
from catgames_desktop.lab.child import Child
from catgames_desktop.simulator import Simulator
with Simulator(sys.argv[1]) as sim:
    child = Child(sim)
    child.set_up("Last Treat")
    child.start()
    child.play()
    print(child.name)
"""


def add_game(root, game, title, number):
    catalogue = root / "catgames/games/__init__.py"
    line = f'    ("{game}", "{title}", {number}),'
    catalogue.write_text(catalogue.read_text().replace("\n)\n", f"\n{line}\n)\n", 1))


@pytest.fixture(scope="module")
def copy(tmp_path_factory):
    root = tmp_path_factory.mktemp("copy")
    skipped = shutil.ignore_patterns("__pycache__")
    for folder in ("assets", "catgames", "tools/art", "tools/catgames_desktop", "tools/web/page"):
        shutil.copytree(paths.CHECKOUT / folder, root / folder, ignore=skipped)
    for file in ("LICENSE", "boot.py", "code.py", "safemode.py"):
        shutil.copy(paths.CHECKOUT / file, root)
    shutil.copytree(paths.CHECKOUT / "examples/last_treat", root, dirs_exist_ok=True)
    add_game(root, "last-treat", "Last Treat", 15)
    return root


def python(root, program, *words):
    command = [sys.executable, "-P", "-c", START + program, *words]
    done = subprocess.run(command, cwd=root, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def catgames(root, line):
    return python(root, CATGAMES, *line.split())


def test_match(copy):
    result = json.loads(catgames(copy, "match last-treat --games 4 --option last-loses=on --json"))
    assert sum(result["wins"]) == 4


def test_screens(copy):
    catgames(copy, "screens --board pybadge --tour last-treat --tour help --tour shell --out shots")
    names = {path.stem for path in (copy / "shots/pybadge").iterdir()}
    assert {"last-treat-setup", "last-treat-start", "help-last-treat-1", "shell-records"} <= names


def test_the_benchmarks_walk_opens_it(copy):
    assert r"expect catgames: start\ last\-treat" in python(copy, WALK)


@pytest.mark.parametrize("board", ["pybadge", "pyportal"])
def test_the_child_plays_it_by_its_hints(copy, board):
    assert python(copy, WHOLE_GAME, board) == "result\n"


def test_stress(copy):
    program = (
        "from catgames_desktop.lab.stress.monkey import stress\n"
        "found = stress('pybadge', 360, 1, sitting=40)\n"
        "print(found.faults, 'last-treat.view' in found.screens)"
    )
    assert python(copy, program) == "[] True\n"


def test_print_has_the_other_games_pages(copy):
    catgames(copy, "print --out cards.pdf")
    titles = [entry.title for entry in PdfReader(copy / "cards.pdf").outline]
    assert "Wolle" in titles and "Last Treat" not in titles


def test_art_finds_its_module(copy):
    icon = copy / "assets/160x128/last-treat/icon.bmp"
    kept = icon.read_bytes()
    icon.unlink()
    last_alone = "from art import build; build.FAMILIES = build.FAMILIES[-1:]\n"  # the rest is slow
    assert python(copy, last_alone + CATGAMES, "art").endswith(", 1 changed\n")
    assert icon.read_bytes() == kept


@pytest.mark.skipif(not compiler.available(), reason="mpy-cross is not installed")
def test_bundle_and_release(copy):
    catgames(copy, "bundle --board pybadge --out drive")
    catgames(copy, "release --out release")
    rules = "catgames/games/last_treat/rules.mpy"
    with zipfile.ZipFile(copy / "release/catgames-pybadge.zip") as archive:
        assert archive.read(rules) == (copy / "drive" / rules).read_bytes()


def test_an_error_in_its_view_gives_its_file_and_line_and_status_1(copy, tmp_path):
    root = shutil.copytree(copy, tmp_path / "broken")
    view = root / "catgames/games/last_treat/view.py"
    lines = [*view.read_text().splitlines(), "1 // 0"]
    view.write_text("\n".join(lines))
    (root / "settings.toml").write_text("CATGAMES_START = last-treat\nCATGAMES_LESSONS = off")
    (root / "script").write_text("settle\ntap A\nsettle\ntap A\nsettle")
    words = ["play", "--settings", "settings.toml", "--script", "script", "--out", "out"]
    command = [sys.executable, "-P", "-c", START + CATGAMES, *words]
    done = subprocess.run(command, cwd=root, capture_output=True, text=True)
    assert done.returncode == 1
    assert re.search(rf'last_treat/view.py", line {len(lines)}\b', done.stdout + done.stderr)


def test_an_ordinary_bmp_as_its_icon_is_shown(copy, tmp_path):
    root = shutil.copytree(copy, tmp_path / "painted")
    ordinary = paths.CHECKOUT / "tests/tools/files/ordinary-icon.bmp"
    shutil.copy(ordinary, root / "assets/160x128/last-treat/icon.bmp")
    (root / "script").write_text("settle\nscreenshot home.png")
    assert "icon.bmp" not in catgames(root, "play --script script --out out")
    with Image.open(ordinary) as icon, Image.open(root / "out/home.png") as home:
        colour = max(icon.convert("RGB").getcolors(), key=lambda it: sum(it[1]) * (it[0] > 9))[1]
        shown = {tuple(it >> 3 for it in rgb) for _, rgb in home.convert("RGB").getcolors()}
    assert tuple(it >> 3 for it in colour) in shown


def test_the_manuals_guide_plays_it(copy, tmp_path):
    root = shutil.copytree(copy, tmp_path / "guided")
    page = (paths.CHECKOUT / "docs/tools.md").read_text(encoding="utf-8")
    folder = root / "tools/catgames_desktop/games/last_treat"
    folder.mkdir()
    (folder / "__init__.py").touch()
    (folder / "guide.py").write_text(re.search(r"```python\n(.*?)```", page, re.DOTALL)[1])
    catgames(root, "screens --board pybadge --board pyportal --tour last-treat --out shots")
    assert (root / "shots/pyportal/last-treat-win.png").exists()
    assert r"expect catgames: over\ last\-treat" in python(root, WALK)


def test_the_walk_finds_games_on_the_home_menus_second_page(copy, tmp_path):
    root = shutil.copytree(copy, tmp_path / "six")
    shutil.copytree(root / "catgames/games/last_treat", root / "catgames/games/twin")
    shutil.copy(root / "assets/help/last-treat.txt", root / "assets/help/twin.txt")
    shutil.copytree(root / "assets/160x128/last-treat", root / "assets/160x128/twin")
    add_game(root, "twin", "Twin", 14)
    assert r"expect catgames: start\ twin" in python(root, WALK)
