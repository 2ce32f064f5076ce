"""A folder that `catgames install` filled starts on real CircuitPython."""

import os
import subprocess
from pathlib import Path

import pytest

from catgames_desktop import cli, paths
from catgames_desktop.installer import bootloaders
from catgames_desktop.lab import emulator
from tests.tools.installer.folders import PICO, board, put


def test_the_installed_folder_boots(tmp_path):
    if reason := emulator.why_not():
        pytest.skip(reason)
    firmware = Path(os.environ["CIRCUITPYTHON_UF2"])
    folder = put(tmp_path / "images", {"any name.uf2": firmware.read_bytes()})
    assert bootloaders.choose(folder, bootloaders.KINDS["rpi-rp2"], b"").board == PICO

    pupils = ("code.py", "code.txt", "boot.py", "lib/neopixel.py", "adafruit_display_text/label.py")
    drive = board(tmp_path / "drive", files=dict.fromkeys(pupils, "raise SystemExit"))
    put(tmp_path, {"class.toml": 'CATGAMES_LOG = "on"'})
    options = ["--settings", tmp_path / "class.toml", "--backups", tmp_path / "backups"]
    assert cli.main(["install", *map(str, [drive, *options])]) == 0
    command = ["node", paths.DRIVE / "tools/emulator/run", "--firmware", firmware]
    command += ["--out", tmp_path / "out", drive, "-"]
    done = subprocess.run(command, input="expect screen home\n", capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert "catgames: screen home" in (tmp_path / "out/serial.txt").read_text(encoding="utf-8")
