"""A release's files fit their drives when a Mac drags them, and a Pico unpacks its own."""

import builtins
import io
import sys
import tarfile
import zipfile
from pathlib import Path
from types import SimpleNamespace

import pytest

from catgames_desktop.bundler import bundle, compiler, output, packed, release
from catgames_desktop.bundler.descriptions import PICO, describe
from catgames_desktop.installer import room
from catgames_desktop.lab import emulator

#: The `._` file that Finder writes beside each file and folder of a download.
APPLE_DOUBLE = 4096
#: What must stay free on a Pico, for carpets and the like.
SPARE = 100 * 1024
SMALL = {"boot.py": b"ours", "a/b/c.mpy": b"code" * 40, "a/empty": b"", "settings.toml": b"x = 1"}
SMALL |= {"a/one.bmp": b"cat" * 50, "a/two.bmp": b"rat" * 50, "a/three.bmp": b"hat" * 50}

needs_compiler = pytest.mark.skipif(not compiler.available(), reason="mpy-cross is not installed")


def used(files, cluster, dragged):
    """The bytes of a drive that the files and their folders take."""
    folders = {folder for path in files for folder in Path(path).parents[:-1]}
    sizes = [len(data) for data in files.values()] + [cluster] * len(folders)
    if dragged:
        sizes += [APPLE_DOUBLE] * len(sizes)
    return sum(-(-size // cluster) * cluster + room.ENTRY for size in sizes)


def unzipped(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


@needs_compiler
def test_every_board_has_a_download_that_fits_when_a_mac_drags_it(monkeypatch):
    monkeypatch.setattr(release.booklet, "build", lambda *_: b"")
    made = release.build()
    zips = [name for name in made if name.endswith(".zip")]
    for name in zips:
        board = name.removesuffix(".zip").split("-")[1]
        size, cluster = room.DRIVES[board]
        files = unzipped(made[name])
        assert "safemode.py" in files
        if board in release.PACKED_FOR_MACS:
            for_mac = name.replace(".zip", "-mac.tar")
            assert for_mac.encode() in made[release.NOTE]
            with tarfile.open(fileobj=io.BytesIO(made[for_mac])) as tar:
                dragged = {entry.name: tar.extractfile(entry).read() for entry in tar}
            joined = {name: data for name, data in dragged.items() if name == "settings.toml"}
            needed = 0
            for pack in packed.PACKS:
                for entry, part in unzipped(dragged[pack]).items():
                    assert len(part) <= packed.PART
                    path = entry.partition("|")[0]
                    joined[path] = joined.get(path, b"") + part
                # A pack is still there when its last file has been written. Its `._` file stays.
                needed = max(needed, used(dragged, cluster, True) + used(joined, cluster, False))
                dragged[pack] = b""
            assert joined == files
        elif describe(board).has_a_small_drive:
            assert b"A Pico W cannot be copied from a Mac" in made[release.NOTE]
            assert room.TABLES + used(files, cluster, False) + SPARE // 4 <= size
            continue
        else:
            needed = used(files, cluster, True)
        assert room.TABLES + needed + SPARE <= size, name
    assert len(zips) >= 8


class Board:
    """Runs the boot.py of a folder, which stands for the drive."""

    def __init__(self, root):
        self.root, self.readonly, self.resets = root, True, 0

    def remount(self, _, readonly):
        self.readonly = readonly

    def reset(self):
        self.resets += 1

    def start(self, failure=None, after=0):
        """With `failure`, opening a file to write raises it once `after` files are written."""
        written = []

        def opened(path, mode):
            if mode == "wb":
                assert not self.readonly
                if failure and len(written) == after:
                    raise failure
                written.append(path)
            return builtins.open(path, mode)

        exec((self.root / "boot.py").read_text(), {"open": opened})

    def files(self):
        found = (it for it in self.root.rglob("*") if it.is_file() and it.name != output.MANIFEST)
        return {it.relative_to(self.root).as_posix(): it.read_bytes() for it in found}


@pytest.fixture
def board(tmp_path, monkeypatch):
    board = Board(tmp_path)
    output.write_folder(packed.pack(SMALL), tmp_path)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("os.rename", lambda old, new: Path(old).replace(new))  # as a board's does
    monkeypatch.setitem(sys.modules, "storage", SimpleNamespace(remount=board.remount))
    monkeypatch.setitem(sys.modules, "microcontroller", SimpleNamespace(reset=board.reset))
    return board


@pytest.mark.parametrize("after", range(6))
def test_after_a_power_cut_the_next_start_unpacks_it_all(board, after):
    (board.root / "mine.py").write_text("kept")
    with pytest.raises(KeyboardInterrupt):
        board.start(KeyboardInterrupt, after)
    board.start()
    assert (board.files(), board.resets) == (SMALL | {"mine.py": b"kept"}, 1)


def test_a_large_file_is_unpacked_in_parts(board):
    large = {"a/large.bmp": bytes(range(251)) * 400, "small.txt": b"a", "boot.py": b"ours"}
    output.write_folder(packed.pack(large), board.root)
    board.start()
    assert board.files() == large


@pytest.mark.parametrize("pack", packed.PACKS)
def test_a_pack_that_is_missing_cut_off_or_spoilt_writes_nothing(board, capsys, pack):
    whole = (board.root / pack).read_bytes()
    end = whole.index(b"PK\1\2")
    for data in [whole[:at] for at in range(end)] + [whole[:14] + b"bad!" + whole[18:]]:
        (board.root / pack).write_bytes(data)
        board.start()
        assert "copy it again" in capsys.readouterr().out
    (board.root / pack).unlink()
    board.start()
    assert f"{pack} is missing" in capsys.readouterr().out
    assert (len(board.files()), board.readonly, board.resets) == (len(packed.PACKS) + 1, True, 0)


def test_a_full_drive_is_told_and_given_back_to_the_computer(board, capsys):
    board.start(OSError(28), 1)
    assert "full" in capsys.readouterr().out
    assert (board.readonly, board.resets) == (True, 0)


@pytest.mark.parametrize(("board", "size"), [(PICO, "320x240"), ("pybadge", "160x128")])
def test_real_circuitpython_unpacks_the_largest_and_starts(board, size, tmp_path):
    if reason := emulator.why_not(board=board):
        pytest.skip(reason)
    screen = f'CATGAMES_SCREEN = "{size}"\n' if board == PICO else ""
    files = bundle.build(board, f'{screen}CATGAMES_LOG = "on"\n'.encode())
    script = "expect screen home timeout 240000\n"
    result = emulator.run_drive(packed.pack(files), script, size, tmp_path, board=board)
    print(board, result.report["emulatedMs"])
    assert result.report["failure"] is None
    assert "screen home" in result.serial  # so the drive has passed its own check
