"""`catgames install --firmware`, on folders that stand for bootloaders."""

import itertools
import shutil
import threading

import pytest

from catgames_desktop.installer import bootloaders, disk, drives, installation
from tests.tools.installer.folders import backups_in, board, image, put, read, stamps

BADGE, PORTAL = "SAMD51J19A-PyBadge-M4", "SAMD51J20A-PyPortal-v0"
NAME = "adafruit-circuitpython-pybadge-en_US-10.2.1.uf2"
GOOD = image("Adafruit Pybadge")
RP2 = {"family": 0xE48BFF56, "start": 0x10000000}


def loader(root, name=BADGE, version="3.16.0", current=b"MakeCode"):
    text = f"UF2 Bootloader v{version} SFHWRO\r\nModel: A board\r\nBoard-ID: {name}\r\n"
    return put(root, {"INFO_UF2.TXT": text, "CURRENT.UF2": current})


def test_fresh_boards_get_circuitpython_and_then_the_games(tmp_path, install, monkeypatch):
    fresh = [
        loader(tmp_path / f"hub/BOOT{n}", version=v) for n, v in enumerate(["3.6.0", "3.16.0"])
    ]
    other = board(tmp_path / "hub/OTHER", "pybadge")
    put(tmp_path / "fw", {NAME: GOOD, "old.uf2": image("Adafruit Pybadge", version="9.2.8")})
    before, real = stamps(other), disk.write

    def write(path, data):
        if path.parent not in fresh:
            return real(path, data)
        assert data == GOOD
        shutil.rmtree(path.parent)
        board(tmp_path / f"hub/CIRCUITPY{path.parent.name[-1]}", "pybadge", uid=path.parent.name)
        raise OSError(5, "Input/output error")

    monkeypatch.setattr(disk, "write", write)
    status, out = install(*fresh, "--firmware", tmp_path / "fw")
    assert status == 0 and "2 installed" in out and out.count("older than 3.9.0") == 1, out
    assert all((tmp_path / f"hub/CIRCUITPY{n}/code.py").exists() for n in range(2))
    saved = backups_in(tmp_path / "backups")
    assert saved == [{"CURRENT.UF2": b"MakeCode"}] * 2 and stamps(other) == before


@pytest.mark.parametrize("looks", [0, 1, 2])
def test_two_boards_are_both_installed_when_each_is_taken_for_the_other(
    tmp_path, install, monkeypatch, looks
):
    """The early board's drive is not taken until the late one's is up too.

    It comes up when the late board's job has had that many `looks` at the drives.
    """
    early, late = (loader(tmp_path / f"hub/BOOT{n}") for n in range(2))
    put(tmp_path / "fw", {NAME: GOOD})
    early_copied, late_up, late_taken = (threading.Event() for _ in range(3))
    real_write, real_kind, real_among = disk.write, bootloaders.kind_of, drives.among
    looked = itertools.count()

    def restart(old, name):
        shutil.rmtree(old)
        board(tmp_path / "hub" / name, "pybadge", uid=name)

    def restart_early_when_due():
        if next(looked) == looks:
            restart(early, "CIRCUITPY9")

    def kind_of(found):
        if found.path == late:
            assert early_copied.wait(30)
            restart_early_when_due()
        return real_kind(found)

    def among(paths):
        found = real_among(paths)
        if early_copied.is_set():
            restart_early_when_due()
        return found

    def write(path, data):
        if path.parent == early:
            early_copied.set()
            assert late_up.wait(30)
        elif path.parent == late:
            assert not early.exists()
            restart(late, "CIRCUITPY1")
            late_up.set()
            assert late_taken.wait(30)
        else:
            if "CIRCUITPY1" in path.parts:
                late_taken.set()
            real_write(path, data)

    monkeypatch.setattr(bootloaders, "kind_of", kind_of)
    monkeypatch.setattr(drives, "among", among)
    monkeypatch.setattr(disk, "write", write)
    monkeypatch.setattr(installation, "PATIENCE", 10)
    status, out = install(early, late, "--firmware", tmp_path / "fw")
    assert status == 0 and "2 installed" in out, out


@pytest.mark.parametrize(
    ("name", "files", "words"),
    [
        (BADGE, {"x.txt": ""}, "adafruit-circuitpython-pybadge-en_US-10.x.x.uf2 from circuitpy"),
        (BADGE, {NAME: GOOD[:512]}, "cut off"),
        (BADGE, {NAME: "<html>"}, "not a UF2"),
        (BADGE, {NAME: image("Adafruit PyGamer")}, "really for pygamer"),
        (BADGE, {NAME: image("Adafruit Pybadge", **RP2)}, "another chip"),
        (BADGE, {NAME: image("Adafruit Pybadge", version="8.2.0")}, "not CircuitPython 9.2.1"),
        ("nRF52840-Clue", {NAME: GOOD}, "unsupported board"),
        ("RP2350", {"p.uf2": image("Raspberry Pi Pico", **RP2)}, "no CircuitPython yet"),
        ("RPI-RP2", {"w.uf2": image("Adafruit Feather RP2040", **RP2)}, "no CircuitPython yet"),
        (
            "RPI-RP2",
            {
                "a.uf2": image("Raspberry Pi Pico", **RP2),
                "b.uf2": image("Pimoroni PicoSystem", **RP2),
            },
            "cannot tell",
        ),
    ],
)
def test_no_wrong_image_is_copied(tmp_path, install, name, files, words):
    drive, folder = loader(tmp_path / "d", name), put(tmp_path / "fw", files)
    before = stamps(tmp_path)
    status, out = install(drive, "--firmware", folder)
    assert status == 1 and words in out and stamps(tmp_path) == before


def test_a_titano_is_known_by_its_old_circuitpython(tmp_path, install, monkeypatch):
    drive = loader(
        tmp_path / "d", PORTAL, current=image("Adafruit PyPortal Titano", version="5.0.0")
    )
    files = {"a.uf2": image("Adafruit PyPortal"), "t.uf2": image("Adafruit PyPortal Titano")}
    folder = put(tmp_path / "fw", files)
    before = stamps(tmp_path)
    assert "would copy t.uf2" in install(drive, "--firmware", folder, "--dry-run")[1]
    assert stamps(tmp_path) == before
    monkeypatch.setattr(installation, "PATIENCE", 0.05)
    status, out = install(drive, "--firmware", folder)
    assert status == 1 and "CIRCUITPY did not appear" in out
    assert read(drive)["firmware.uf2"] == files["t.uf2"]
