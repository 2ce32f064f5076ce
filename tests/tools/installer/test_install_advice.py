"""The install's warnings, and what it does with a safemode.py."""

import json
import platform

import pytest

from catgames_desktop import paths
from catgames_desktop.bundler.output import MANIFEST
from catgames_desktop.installer import advice
from tests.tools.installer.folders import PICO, backups_in, board, put, read

OURS = (paths.DRIVE / "safemode.py").read_bytes()


@pytest.mark.parametrize("update", [False, True], ids=["first install", "update"])
@pytest.mark.parametrize("theirs", [{}, {"safemode.py": b"print('mine')"}])
def test_safemode_py_arrives_and_an_owners_is_backed_up(tmp_path, install, update, theirs):
    drive = board(tmp_path / "d", "pybadge")
    if update:  # from a release that had none
        install(drive)
        (drive / "safemode.py").unlink()
        listed = json.loads((drive / MANIFEST).read_bytes())
        del listed["safemode.py"]
        put(drive, {MANIFEST: json.dumps(listed)})
    put(drive, theirs)
    assert install(drive)[0] == 0
    assert read(drive)["safemode.py"] == OURS
    assert "1 up to date" in install(drive)[1]
    assert backups_in(tmp_path / "backups") == ([theirs] if theirs else [])


@pytest.mark.parametrize(
    ("name", "version", "advised"),
    [
        (PICO, "9.2.1", True),
        (PICO, "9.2.2", False),
        (PICO, "10.0.0", False),
        ("pybadge", "9.2.1", False),
    ],
)
def test_a_pico_on_9_2_1_is_installed_and_advised_to_update(
    tmp_path, install, name, version, advised
):
    status, out = install(board(tmp_path / "d", name, version=version))
    assert (status, "9.2.2 or later" in out) == (0, advised)


@pytest.mark.parametrize(
    ("version", "words"),
    [("13.6", ""), ("14.0", "delays"), ("14.3.1", "delays"), ("14.4", "slowly"), ("15.2", "")],
)
def test_a_mac_that_writes_badly_is_named(tmp_path, install, monkeypatch, version, words):
    monkeypatch.setattr(platform, "mac_ver", lambda: (version, ("", "", ""), "arm64"))
    status, out = install(board(tmp_path / "d"), "--dry-run")
    assert status == 0 and words in out and (f"macOS {version}" in out) == bool(words)


def test_windows_is_warned_of_its_drive_letters_when_there_are_many_boards(monkeypatch):
    monkeypatch.setattr(platform, "mac_ver", lambda: ("", ("", "", ""), ""))
    monkeypatch.setattr(platform, "system", lambda: "Windows")
    assert advice.for_computer(3) == []
    assert "drive letters" in advice.for_computer(11)[0]
