"""Thirty mixed boards, from the first release's install to the uninstall."""

import io
import itertools
import shutil
import subprocess
import sys
import zipfile

import pytest

from catgames.core.version import VERSION
from catgames_desktop import paths
from catgames_desktop.bundler.contents import parse_settings
from tests.tools.installer.folders import PICO, board, put, read, tree

FIRST_RELEASE = "2322ade"
FILES = paths.DRIVE / "tests/tools/files"
HAT = (FILES / "waveshare-1.3.toml").read_bytes()
#: The boards that the first release knew, and some that it refused.
OLD_BOARDS = ("pybadge", PICO, "pygamer", "pyportal", "pyportal_titano", "pimoroni_picosystem")
NEW_BOARDS = (
    "raspberry_pi_pico2",
    "raspberry_pi_pico2_w",
    "raspberry_pi_pico_w",
    "hack_club_sprig",
)
HISTORIES = (
    {},
    {"code.py": "print('Hello World!')\n"},
    {"main.py": "print('a pupil')", "notes/essay.txt": "words"},
    {"code.py": "import neopixel", "boot.py": "import storage", "lib/neopixel.mpy": "old"},
    {"CODE.TXT": "first", "settings.toml": 'WIFI = "x"\r\nPASSWORD = "y"'},
    {"code.py": "mine", "safemode.py": "mine too", "lib/adafruit_display_text/label.py": "old"},
    {"carpets/from home.txt": "o", "assets/photo.bmp": "b"},
)
CLASS = 'CATGAMES_LOCK = "on"\nCATGAMES_OPTIONS = "wolle.carpet=titled, rat-a-tat.younger=on"\n'
RUN_IT = """
import code, os, sys  # Python's own `code`, before the board's code.py can hide it
here = os.path.dirname(__file__)
sys.path[:0] = [here, os.path.join(here, "tools")]
os.fsync = lambda _: None
from catgames_desktop.cli import main
sys.exit(main())
"""


@pytest.fixture
def first_release(tmp_path):
    """Its `catgames` command."""
    git = ["git", "-C", paths.DRIVE, "archive", "--format=zip", FIRST_RELEASE]
    if not shutil.which("git") or (done := subprocess.run(git, capture_output=True)).returncode:
        pytest.skip("the first release is not in this checkout's history")
    folder = tmp_path / "first release"
    zipfile.ZipFile(io.BytesIO(done.stdout)).extractall(folder)
    (folder / "run.py").write_text(RUN_IT)

    def run(*words):
        command = [sys.executable, "-P", folder / "run.py", *words]
        return subprocess.run(command, capture_output=True, text=True, cwd=tmp_path).stdout

    return run


def test_each_board_ends_as_it_began_but_for_what_pupils_added(
    tmp_path, first_release, install, uninstall
):
    names = [*itertools.islice(itertools.cycle(OLD_BOARDS), 26), *NEW_BOARDS]
    hub = [
        board(tmp_path / f"hub/D{n:02}", name, HISTORIES[n % len(HISTORIES)], uid=f"{n:016X}")
        for n, name in enumerate(names)
    ]
    for drive in hub[:-2]:  # as CircuitPython does; the first release did not note if it was there
        (drive / "lib").mkdir(exist_ok=True)
    hats = [drive for drive, name in zip(hub, names, strict=True) if name == PICO][:2]
    began = list(map(tree, hub))
    put(tmp_path, {"hat.toml": HAT, "class.toml": CLASS})
    put(tmp_path / "carpets", {it: read(FILES)[it] for it in ("titled.txt", "blank-cells.csv")})

    saved = ("--backups", tmp_path / "backups")
    assert "26 installed, 4 refused" in first_release("install", *hub, *saved)
    assert "2 installed" in first_release("install", *hats, *saved, "--settings", "hat.toml")
    added = [{} if n % 4 else {f"carpets/pupil {n}.txt": b"o", "idea.py": b"i"} for n in range(30)]
    for drive, files in zip(hub, added, strict=True):
        put(drive, files)

    status, out = install("--all")
    assert (status, out.count(f"0.1.0 -> {VERSION}"), out.count(f"none -> {VERSION}")) == (0, 26, 4)
    class_files = ("--settings", tmp_path / "class.toml", "--carpets", tmp_path / "carpets")
    assert "30 installed" in install("--all", *class_files)[1]
    for drive in hub:
        files = read(drive)
        settings = parse_settings(files["settings.toml"])
        assert settings.lock and len(settings.option_values) == 2 and not settings.problems
        assert ("pin_sck" in settings.wiring) == (drive in hats)
        assert {"carpets/titled.txt", "carpets/blank-cells.txt"} <= files.keys()

    assert "30 uninstalled" in uninstall("--all")[1]
    for drive, before, files in zip(hub, began, added, strict=True):
        assert tree(drive) == before | files | ({"carpets/": None} if files else {}), drive
