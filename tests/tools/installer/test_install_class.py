"""`catgames install` for a class: its carpets, its boards of every kind, and its mishaps."""

import errno
import io
import os
import sys

import pytest

from catgames_desktop import cli, paths
from catgames_desktop.bundler import bundle, readme
from catgames_desktop.bundler.contents import parse_settings
from catgames_desktop.bundler.output import MANIFEST
from catgames_desktop.installer import disk, trouble
from tests.tools.installer.folders import PICO, board, put, read, stamps

FILES = read(paths.DRIVE / "tests/tools/files")
PICO_W = "raspberry_pi_pico_w"


@pytest.fixture
def given(tmp_path):
    """The options for settings of this text."""
    return lambda text: ("--settings", put(tmp_path, {"class.toml": text}) / "class.toml")


def test_carpets_are_added_and_no_later_install_takes_one_away(tmp_path, install, uninstall):
    drive = board(tmp_path / "hub/d", files={"carpets/Ann.txt": "her own"})
    put(
        tmp_path,
        {"autumn/Ann.txt": FILES["titled.txt"], "spring/Zoë.csv": FILES["blank-cells.csv"]},
    )
    for more in (("--carpets", tmp_path / "autumn"), ("--carpets", tmp_path / "spring"), ()):
        assert install(*more)[0] == 0
    assert read(drive / "carpets") == {
        "Ann.txt": FILES["titled.txt"],
        "Zoë.txt": FILES["blank-cells.csv"],
    }
    assert (uninstall()[0], read(drive / "carpets")) == (0, {"Ann.txt": b"her own"})


def test_old_carpets_go_when_asked_but_none_that_is_a_pupils(tmp_path, install, uninstall):
    carpet, edited = FILES["titled.txt"], FILES["titled.txt"] + b"# mine\n"
    had = {"Ann.txt": b"her own", "Same.txt": carpet}
    drive = board(tmp_path / "hub/d", files={f"carpets/{it}": had[it] for it in had})
    names = ("Ann.txt", "Ben.txt", "Kept.txt", "Rude.txt", "Same.txt")
    install("--carpets", put(tmp_path / "autumn", dict.fromkeys(names, carpet)))
    put(drive / "carpets", {"Ben.txt": edited, "Cleo.txt": carpet})
    spring = ("--carpets", put(tmp_path / "spring", {"kept.txt": carpet}), "--remove-old-carpets")

    before = stamps(drive)
    assert "carpets/Ann.txt, carpets/Rude.txt" in install(*spring, "--dry-run")[1]
    assert stamps(drive) == before and install(*spring)[0] == 0
    assert sorted(read(drive / "carpets")) == ["Ben.txt", "Cleo.txt", "Kept.txt", "Same.txt"]
    assert "1 up to date" in install(*spring)[1]
    assert uninstall()[0] == 0
    assert read(drive / "carpets") == had | {"Ben.txt": edited, "Cleo.txt": carpet}


@pytest.mark.parametrize("own_folder", [False, True])
def test_with_no_folder_given_every_old_carpet_goes(tmp_path, install, uninstall, own_folder):
    drive = board(tmp_path / "hub/d")
    if own_folder:
        (drive / "carpets").mkdir()
    before = read(drive)
    install("--carpets", put(tmp_path / "class", {"Ann.txt": FILES["titled.txt"]}))
    assert install("--remove-old-carpets")[0] == 0
    assert [name for name in read(drive) if name.startswith("carpets/")] == []
    assert uninstall()[0] == 0 and read(drive) == before
    assert (drive / "carpets").exists() == own_folder


def test_a_carpet_that_the_boards_options_name_is_not_removed(tmp_path, install, given):
    drive = board(tmp_path / "hub/d")
    folder = put(tmp_path / "class", {"garden.txt": FILES["titled.txt"]})
    install("--carpets", folder, *given("CATGAMES_OPTIONS = wolle.carpet=garden"))
    before = stamps(drive)
    status, out = install("--remove-old-carpets")
    assert status == 1 and "no such carpet" in out and stamps(drive) == before


def test_a_carpet_keeps_its_name_and_none_is_left_out_in_silence(tmp_path, install, given):
    drive, names = board(tmp_path / "hub/d"), ("Amira & Ben.txt", "Łucja.txt", "محمد.txt")
    folder = put(tmp_path / "class", dict.fromkeys(names, FILES["titled.txt"]))
    chosen = given("CATGAMES_OPTIONS = wolle.carpet=Amira & Ben")
    assert install("--carpets", folder, *chosen)[0] == 0
    assert read(drive / "carpets") == read(folder)
    status, out = install("--carpets", put(folder, {"Oscar/mine.txt": FILES["titled.txt"]}))
    assert status == 2 and "Oscar is a folder" in out


def test_a_line_that_does_nothing_is_named(tmp_path, install, given):
    board(tmp_path / "hub/d")
    assert "line 2: LOCK does nothing" in install(*given('CATGAMES_DEAL = 1\nLOCK = "on"'))[1]


def test_options_that_name_a_missing_carpet_are_refused(tmp_path, install, given):
    drive = board(tmp_path / "hub/d")
    before = stamps(drive)
    status, out = install(*given('CATGAMES_OPTIONS = "wolle.carpet=garden"'))
    assert status == 1 and "--carpets" in out and stamps(drive) == before


@pytest.mark.parametrize("wiring", [FILES["waveshare-1.3.toml"], "CATGAMES_KIT = waveshare-1.3"])
def test_a_lock_that_comes_later_leaves_the_wiring(tmp_path, install, given, wiring):
    drive = board(tmp_path / "hub/d")
    install(*given(wiring))
    wired = parse_settings(read(drive)["settings.toml"]).wiring
    assert install(*given('CATGAMES_LOCK = "on"'))[0] == 0
    now = parse_settings(read(drive)["settings.toml"])
    assert (now.lock, now.screen, now.wiring) == (True, "240x240", wired) and wired
    assert "assets/240x240/font.bmp" in read(drive)


def test_one_file_serves_hats_and_boards_that_come_wired(tmp_path, install, given):
    hub = [board(tmp_path / f"hub/{name}", name, uid=name) for name in (PICO, "pybadge")]
    assert install("--all", *given("CATGAMES_KIT = waveshare-2\nCATGAMES_DEAL = 3"))[0] == 0
    settings = [parse_settings(read(drive)["settings.toml"]) for drive in hub]
    assert [(it.deal, it.wiring) for it in settings] == [(3, {"kit": "waveshare-2"}), (3, {})]


def test_wiring_that_the_board_would_reject_is_not_installed(tmp_path, install, given):
    drive = board(tmp_path / "hub/d")
    before = stamps(drive)
    status, out = install(*given(FILES["wiring-clash.toml"]))
    assert status == 1 and "GP15 is already" in out and stamps(drive) == before


def test_any_other_board_is_taken_once_its_settings_give_its_wiring(tmp_path, install, given):
    drive = board(tmp_path / "hub/d", "pajenicko_picopad")
    assert "give its wiring" in install()[1]
    assert install(*given("CATGAMES_PIN_A = SW_A\nCATGAMES_PIN_B = SW_B"))[0] == 0
    assert "1 up to date" in install()[1] and (drive / "assets/320x240").is_dir()


def test_a_newer_circuitpython_gets_the_games_and_a_warning(tmp_path, install):
    board(tmp_path / "hub/d", version="11.0.0-alpha.2")
    status, out = install()
    assert status == 0 and "newer than any" in out and "1 installed" in out


@pytest.mark.parametrize("screen", ["240x240", "320x240"])
def test_a_pico_w_is_refused_a_larger_screen_for_its_memory(tmp_path, install, given, screen):
    board(tmp_path / "hub/d", PICO_W)
    status, out = install(*given(f"CATGAMES_SCREEN = {screen}"))
    assert status == 1 and f"too little memory: a Pico W cannot run the games on a {screen}" in out


def test_a_pico_w_has_room_to_change_its_language_and_to_be_updated(
    tmp_path, install, given, monkeypatch
):
    drive = board(tmp_path / "hub/d", PICO_W, files={"notes.txt": "." * 4096})
    for code in ("fr", "de"):
        assert install(*given(f"CATGAMES_LANGUAGE = {code}"))[0] == 0
    assert list(read(drive / "assets/languages")) == ["de.words"]
    files = bundle.build(PICO_W, read(drive)["settings.toml"])
    later = {path: data[::-1] for path, data in files.items()}
    monkeypatch.setattr(bundle, "build", lambda *_, **__: later)
    assert "1 installed" in install()[1]


def test_a_cable_pulled_while_the_record_is_replaced_loses_nothing(
    tmp_path, install, uninstall, monkeypatch
):
    drive, move = board(tmp_path / "hub/d", files={"code.py": "print('mine')"}), disk.move
    before = read(drive)
    install("--carpets", put(tmp_path / "autumn", {"Ann.txt": FILES["titled.txt"]}))
    spring = ("--carpets", put(tmp_path / "spring", {"Ben.txt": FILES["titled.txt"]}))

    def pulled(source, target):
        if target.name == MANIFEST:
            raise OSError(errno.EIO, os.strerror(errno.EIO))
        move(source, target)

    with monkeypatch.context() as cable:
        cable.setattr(disk, "move", pulled)
        assert install(*spring)[0] == 1 and MANIFEST not in read(drive)
    assert install(*spring)[0] == 0 and sorted(read(drive / "carpets")) == ["Ann.txt", "Ben.txt"]
    assert uninstall()[0] == 0 and read(drive) == before


def test_source_puts_the_games_on_as_they_are_written_and_a_plain_install_undoes_it(
    tmp_path, install
):
    drive, rules = board(tmp_path / "hub/d", "pybadge"), "catgames/games/wolle/rules"
    assert install("--source")[0] == 0
    files = read(drive)
    assert files[f"{rules}.py"][:2000] == (paths.DRIVE / f"{rules}.py").read_bytes()[:2000]
    assert f"{rules}.mpy" not in files and b"--source" in files[readme.PATH]
    assert [it for it in files if "/wolle/view." in it] == ["catgames/games/wolle/view.mpy"]
    assert [it for it in files if it.startswith("catgames/released/")] == []  # it would cost heap
    assert "add --source to keep" in install()[1]
    assert {f"{rules}.py", f"{rules}.mpy"} & read(drive).keys() == {f"{rules}.mpy"}


def test_a_drive_that_is_too_small_for_the_sources_is_told_so(tmp_path, install):
    board(tmp_path / "hub/d", PICO_W)
    status, out = install("--source")
    assert status == 1 and "or leave out --source" in out


def test_a_second_command_leaves_a_busy_drive_alone(tmp_path, install, uninstall):
    drive = board(tmp_path / "hub/d")
    before = stamps(drive)
    with trouble.alone_on(drive):
        for command in (install, uninstall):
            status, out = command()
            assert status == 1 and "busy drive" in out
    assert stamps(drive) == before and install()[0] == 0


def test_a_drive_that_fills_midway_is_called_full(tmp_path, install, monkeypatch):
    def write(path, data):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    board(tmp_path / "hub/d")
    monkeypatch.setattr(disk, "write", write)
    status, out = install()
    assert status == 1 and "full drive" in out and "plug it in" not in out


def test_a_name_that_the_console_cannot_show_stops_nothing(tmp_path, monkeypatch):
    drive = board(tmp_path / "hub/猫")
    console = io.TextIOWrapper(io.BytesIO(), "cp1252")
    monkeypatch.setattr(sys, "stdout", console)
    assert cli.main(["install"]) == 0 and (drive / "code.py").exists()
    console.flush()
    assert b"1 installed" in console.buffer.getvalue()


@pytest.mark.skipif(os.name == "nt", reason="Windows allows no such name")
def test_an_escape_in_a_files_name_does_not_reach_the_terminal(tmp_path, install):
    board(tmp_path / "hub/d\x1b[2J", files={"catgames/a\x1b[31m.py": "x"})
    status, out = install()
    assert status == 0 and "[31m.py" in out and "\x1b" not in out
