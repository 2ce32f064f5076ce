"""`catgames install`, on folders that stand for drives."""

import itertools
import os
import shutil
import threading
import types

import pytest

from catgames.core.version import VERSION
from catgames.hardware.needs import board_ids
from catgames_desktop.bundler import bundle
from catgames_desktop.bundler.contents import parse_settings
from catgames_desktop.bundler.output import MANIFEST
from catgames_desktop.commands import install as command
from catgames_desktop.installer import batch, disk, drives, plan, room, settings
from catgames_desktop.installer.drives import mounts
from catgames_desktop.simulator import Simulator
from tests.tools.installer.folders import PICO, backups_in, board, put, read, stamps

IN_THE_WAY = {
    "code.py": b"import neopixel",
    "CODE.TXT": b"print('first')",
    "boot.py": b"import storage",
    "neopixel.py": b"top",
    "adafruit_display_text/label.py": b"top folder",
    "lib/neopixel.py": b"source",
    "lib/neopixel.mpy": b"another version",
    "lib/adafruit_displayio_layout/__init__.mpy": b"another version",
    "catgames/ui/app.py": b"edited",
}
PICO_W, KIT = "raspberry_pi_pico_w", 'CATGAMES_KIT = "waveshare-1.3"\n'
THEIRS = {"carpets/mine.txt": b"o", "main.py": b"m", "lib/x.mpy": b"x", "assets/own/a.bmp": b"b"}


def whole(drive, name=PICO):
    files = read(drive)
    wanted = bundle.build(name, files["settings.toml"]) | {"settings.toml": files["settings.toml"]}
    assert {path: files.get(path) for path in wanted} == wanted
    return files.keys() - wanted.keys() - {"boot_out.txt", MANIFEST}


def test_thirty_mixed_drives(tmp_path, install, builds):
    names = list(itertools.islice(itertools.cycle(board_ids()), 30))
    hub = [board(tmp_path / f"hub/D{n:02}", names[n], uid=f"{n:016X}") for n in range(30)]
    put(hub[5], {"song.wav": bytes(room.DRIVES[names[5]][0] - 100_000)})
    put(hub[7], {"code.py": "theirs"}).joinpath("code.py").chmod(0o444)
    put(hub[9], {"code.py": "mine", "settings.toml": 'WIFI = "x"\n'})
    put(tmp_path, {"class.toml": "CATGAMES_DEAL = 42\n", "hub/STICK/essay.txt": "words"})
    refused = stamps(hub[5]), stamps(hub[7])
    status, out = install("--all", "--settings", tmp_path / "class.toml")
    assert (status, sorted(builds)) == (1, board_ids())
    assert (stamps(hub[5]), stamps(hub[7])) == refused
    (backup,) = (tmp_path / "backups").iterdir()
    assert backups_in(backup.parent) == [{"code.py": b"mine", "settings.toml": b'WIFI = "x"\n'}]
    assert read(hub[9])["settings.toml"] == b'CATGAMES_DEAL = 42\nWIFI = "x"\n'
    rows = [" ".join(line.split()) for line in out.splitlines()]
    for n, drive in enumerate(hub):
        refusals = {5: "none refused: full drive", 7: "none refused: read-only"}
        result = refusals.get(n, f"none -> {VERSION} installed")
        assert f"{drive} {names[n]} 10.2.1 {n:016X} {result} {backup if n == 9 else '-'}" in rows
        assert n in (5, 7) or not whole(drive, names[n])
    before = stamps(tmp_path)
    assert "28 up to date, 2 refused" in install("--all", "--settings", tmp_path / "class.toml")[1]
    assert stamps(tmp_path) == before


def test_what_is_in_the_way_is_backed_up_and_the_rest_stays(tmp_path, install):
    drive = board(tmp_path / "d", files=IN_THE_WAY | THEIRS)
    assert install(drive, "--backups", tmp_path / "b")[0] == 0
    assert backups_in(tmp_path / "b") == [IN_THE_WAY]
    assert whole(drive) == THEIRS.keys()
    assert not (drive / "adafruit_display_text").exists()


def test_files_and_folders_in_each_others_places(tmp_path, install):
    files = {"catgames": b"1", "lib": b"2", "code.py/a": b"3"}
    drive = board(tmp_path / "d", files=files)
    (drive / "neopixel").mkdir()
    assert install(drive)[0] == 0
    assert backups_in(tmp_path / "backups") == [files]
    assert not whole(drive) and not (drive / "neopixel").exists()


def test_stale_files_go_and_only_edited_ones_are_backed_up(tmp_path, install):
    drive = board(tmp_path / "d")
    install(drive)
    put(tmp_path, {"s": 'CATGAMES_SCREEN = "240x240"'})
    for text in ("one", "two"):
        put(drive, {"code.py": text})
        assert install(drive, "--settings", tmp_path / "s")[0] == 0
    assert backups_in(tmp_path / "backups") == [{"code.py": b"one"}, {"code.py": b"two"}]
    assert not whole(drive) and not (drive / "assets/160x128").exists()


def test_what_a_browser_left_halfway_is_removed(tmp_path, install):
    ours = ["code.py.crswap", "settings.toml.1.crswap", "catgames/ui/old.mpy.crswap"]
    drive = board(tmp_path / "hub/D", files=dict.fromkeys([*ours, "essay.txt.crswap"], "half"))
    assert install(drive)[0] == 0
    assert whole(drive) == {"essay.txt.crswap"}


@pytest.mark.parametrize(
    ("new", "kept"),
    [
        ('CATGAMES_LOCK = "on"', "lock screen pin_up"),
        ('CATGAMES_SCREEN = "320x240"', "screen pin_up"),
        ('CATGAMES_PIN_A = "GP14"', "pin_a"),
    ],
)
def test_a_boards_wiring_stays_unless_the_new_settings_have_some(new, kept):
    old = b'CATGAMES_SCREEN = "240x240"\nCATGAMES_DEAL = 4\nWIFI = "x"\nCATGAMES_PIN_UP = "GP15"\n'
    merged = settings.merge(old, [new])
    assert list(parse_settings(merged).lines) == kept.split()
    assert merged.startswith(new.encode()) and b'WIFI = "x"' in merged
    assert settings.merge(merged, [new]) == merged


def test_a_cable_pulled_at_every_write(tmp_path, install, monkeypatch):
    """Each state that the drive passes through, with half-written files too, is looked at."""
    drive = board(tmp_path / "d", "pybadge", IN_THE_WAY | THEIRS)
    start, states = read(drive), []
    now = dict(start)

    def watch(name, change):
        real = getattr(disk, name)

        def call(path, *more):
            if path.is_relative_to(drive):
                change(path.relative_to(drive).as_posix(), *more)
                states.append(dict(now))
            real(path, *more)

        monkeypatch.setattr(disk, name, call)

    def written(path, data):
        states.append(now | {path: data[: len(data) // 2]})
        now[path] = data

    watch("write", written)
    watch("move", lambda old, new: now.update({new.relative_to(drive).as_posix(): now.pop(old)}))
    watch("remove", lambda path: now.pop(path, None))
    assert install(drive)[0] == 0
    assert now == read(drive) and len(states) > 150
    message = [p for p in now if p.startswith(("catgames/rescue", "catgames/FILES", *plan.MESSAGE))]
    for state in states[:-1]:
        assert plan.MARKER in state
        if "CODE.TXT" in state:
            assert all(state[p] == start[p] for p in start if p[:4] not in ("catg", "code"))
            assert state["CODE.TXT"] == start["CODE.TXT"]
        else:
            assert all(state[path] == now[path] for path in ["code.py", *message])


@pytest.mark.parametrize("name", [PICO, "pyportal"])
def test_the_message_is_on_the_screen_from_the_moment_of_the_switch(tmp_path, name):
    files = bundle.build(name, source=True)
    steps = plan.make(plan.Contents(board(tmp_path, name)), files, b"").steps
    written = dict(steps[: [step.path for step in steps].index("code.py") + 1])
    with Simulator(name, files=dict.fromkeys(files) | written) as sim:
        sim.machine.run(500)
        assert "Please install Cat Games again: The last install did not finish" in sim.serial
        assert len(sim.screenshot().getcolors()) == 4


def test_failing_at_every_write_in_turn_is_mended(tmp_path, install, monkeypatch):
    names = (
        "code.py",
        "boot.py",
        "catgames/rescue/check.mpy",
        "catgames/a.mpy",
        "lib/neopixel.mpy",
    )
    monkeypatch.setattr(bundle, "build", lambda *_, **__: dict.fromkeys(names, b"ours"))
    left = 0

    def failing(real):
        def call(path, *more):
            nonlocal left
            left -= path.is_relative_to(tmp_path / "hub")
            if left == 0 and path.is_relative_to(tmp_path / "hub"):
                if real.__name__ == "write":
                    real(path, more[0][:2])
                raise OSError(5, "Input/output error")
            real(path, *more)

        return call

    for name in ("write", "move", "remove"):
        monkeypatch.setattr(disk, name, failing(getattr(disk, name)))
    for at in itertools.count(1):
        drive, left = board(tmp_path / f"hub/{at}", files=IN_THE_WAY | THEIRS), at
        status, out = install(drive, "--backups", tmp_path / f"b{at}")
        if left > 0:
            break
        assert status == 1 and "failed" in out and (drive / plan.MARKER).exists()
        left = -1
        assert install(drive, "--backups", tmp_path / f"b{at}")[0] == 0
        assert not {plan.MARKER, plan.SCRATCH, "CODE.TXT"} & whole(drive)
        kept = read(drive) | read(min((tmp_path / f"b{at}").iterdir()))
        assert (IN_THE_WAY | THEIRS).items() <= kept.items()
    assert at > 15


@pytest.mark.parametrize(("place", "words"), [("backups", "no backup"), ("d", "reads back")])
def test_a_disk_that_garbles_destroys_nothing(tmp_path, install, monkeypatch, place, words):
    drive, real = board(tmp_path / "d", files={"code.py": "mine"}), disk.write
    bad = tmp_path / place
    monkeypatch.setattr(disk, "write", lambda p, d: real(p, d[1:] if bad in p.parents else d))
    status, out = install(drive)
    assert status == 1 and words in out and read(drive)["code.py"] == b"mine"


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda d: board(d, "feather_m0"), "unsupported board feather_m0"),
        (lambda d: board(d, version="9.2.0"), "unsupported CircuitPython 9.2.0"),
        (lambda d: board(d, PICO_W, {"settings.toml": KIT}), "too little memory"),
        (lambda d: put(d, {"a": ""}), "no boot_out.txt"),
        (lambda d: put(d, {"boot_out.txt": b"\xff\0"}), "names no CircuitPython"),
        (lambda d: (board(d, files={"code.py": "x"}) / "code.py").chmod(0o444), "read-only"),
    ],
)
def test_refusals_write_nothing(tmp_path, install, make, words):
    make(tmp_path / "d")
    before = stamps(tmp_path)
    status, out = install(tmp_path / "d")
    assert status == 1 and words in out and stamps(tmp_path) == before


def test_room_is_counted_in_clusters_and_allows_for_what_is_replaced(
    tmp_path, install, monkeypatch
):
    assert sorted(room.DRIVES) == board_ids()
    assert install(board(tmp_path / "a", files={"code.py": bytes(850_000)}))[0] == 0
    size = sum(map(len, bundle.build("pybadge").values()))
    monkeypatch.setattr(disk, "room", lambda *_: (size + 30_000, 4096))
    assert "full drive" in install(board(tmp_path / "b", "pybadge"))[1]


def test_a_dry_run_and_bad_options_write_nothing(tmp_path, install):
    drive = board(tmp_path / "hub/d", files=IN_THE_WAY)
    put(tmp_path, {"bad": "CATGAMES_PACE = fsat", "other": b"\x89PNG"})
    before = stamps(tmp_path)
    status, out = install("--dry-run")
    assert status == 0 and "would back up CODE.TXT" in out
    for name in ("bad", "other", "missing"):
        status, out = install("--settings", tmp_path / name)
        assert (status, out.count("\n")) == (2, 1)
    assert "would be on this drive" in install("--backups", drive / "b")[1]
    assert stamps(tmp_path) == before


def test_no_drive_and_several(tmp_path, install):
    status, out = install()
    assert status == 1 and "CATGAMES_LOCK" in out
    board(tmp_path / "hub/a"), board(tmp_path / "hub/b")
    status, out = install()
    assert status == 2 and "--all" in out


def test_drives_are_found_by_file_system_and_by_place(tmp_path, monkeypatch):
    kinds = {"E": "FAT", "mac": "msdos", "linux": "vfat", "network": "nfs"}
    parts = [types.SimpleNamespace(mountpoint=board(tmp_path / n), fstype=kinds[n]) for n in kinds]
    board(tmp_path / "removable/ANY LABEL")
    monkeypatch.setattr(drives.psutil, "disk_partitions", lambda all: parts)
    monkeypatch.setattr(drives, "PLACES", [(tmp_path / "removable", "*")])
    monkeypatch.setattr(drives, "mounts", mounts)
    by_place = {"ANY LABEL"} if os.name == "posix" else set()
    assert {path.name for path in drives.find()} == {"E", "mac", "linux"} | by_place


def test_watching_one_port(tmp_path, install, monkeypatch):
    port, uids, done = tmp_path / "hub/CIRCUITPY", ["A1", "B2"], threading.Event()
    real = command.Progress.say

    def say(self, line):
        real(self, line)
        if line.endswith(": installed"):
            done.set()

    def swap(_):
        if port.exists():
            assert done.wait(60) and not whole(port)
            done.clear()
            shutil.rmtree(port)
        if not uids:
            raise KeyboardInterrupt
        board(port, uid=uids.pop())

    monkeypatch.setattr(command.Progress, "say", say)
    monkeypatch.setattr(batch, "time", types.SimpleNamespace(sleep=swap))
    status, out = install("--watch")
    assert status == 0 and "2 installed" in out and "A1" in out and "B2" in out


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_other_peoples_keys_stay_readable(encoding):
    old = 'KEY = "a\xa0🐈"\r\n catgames_lock = on\r\n[mine]\r\nCATGAMES_DEAL = 1\r\nB = 2'
    new = settings.merge(old.encode(encoding), ["CATGAMES_DEAL = 7"])
    assert new == 'CATGAMES_DEAL = 7\r\nKEY = "a\xa0🐈"\r\n[mine]\r\nB = 2\r\n'.encode()
    assert settings.merge(new, ["CATGAMES_DEAL = 7"]) == new
