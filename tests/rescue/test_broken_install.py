"""A missing, cut-off or stale file is named before it is used."""

import pytest

from catgames_desktop.bundler import bundle, listing
from catgames_desktop.simulator import Simulator
from catgames_desktop.simulator.boards import BOARDS
from tests.rescue.drives import listed

LOG = 'CATGAMES_LOG = "on"\n'
PICO = "raspberry_pi_pico"


def refused(board, files, words, settings=LOG + "CATGAMES_LOCK = on", drawn=True):
    with Simulator(board, settings, files=files | {"settings.toml": settings}) as sim:
        sim.machine.run(500)
        assert f"Please install Cat Games again: {words}" in sim.serial
        assert sim.machine.autoreload
        assert sim.machine.usb["drive"]
        assert sim.nvm_erases == 0
        assert len(sim.screenshot().getcolors()) == (4 if drawn else 1)


def starts(board, files):
    with Simulator(board, files=files | {"settings.toml": LOG}) as sim:
        sim.expect("screen home")
        assert not [name for name in sim.modules if name.startswith("catgames.rescue")]


@pytest.mark.parametrize("board", BOARDS)
def test_each_kind_of_bad_file_on_each_board(board):
    files = listed(board)
    starts(board, files)
    font = "assets/{}x{}/font.bmp".format(*BOARDS[board].size or (160, 128))
    for path in (font, "catgames/ui/app.py", "lib/neopixel.py", "catgames/hardware/sound.py"):
        refused(board, files | {path: None}, f"{path} is missing")
        refused(board, files | {path: files[path][:512]}, f"{path} is cut off")
    refused(board, files | {font: files[font][:-1]}, f"{font} is cut off")
    refused(board, files | {"catgames/ui/old.mpy": "C"}, "catgames/ui/old.mpy is left over")
    refused(board, files | {"catgames/INSTALLING": ""}, "The last install did not finish")


@pytest.mark.parametrize("more", [b"\n# a later version\n", b""])
def test_a_library_may_be_another_version(more):
    files = listed(PICO)
    starts(PICO, files | {"lib/neopixel.py": files["lib/neopixel.py"].rstrip() + more})
    starts(PICO, files | {"lib/adafruit_display_text/bitmap_label.mpy": "C"})


@pytest.mark.parametrize("keep", [0, 3, 500])
def test_the_list_itself_is_cut_off(keep):
    files = listed(PICO)
    refused(PICO, files | {listing.PATH: files[listing.PATH][:keep]}, listing.PATH)


def test_the_check_itself_is_missing():
    refused(PICO, listed(PICO) | {"catgames/rescue/check.py": None}, "catgames/rescue/check")


def test_no_part_of_the_guard_starts_the_games_or_closes_the_lock():
    files, path = listed("pybadge"), "catgames/rescue/guard.py"
    whole = files[path]
    line_ends = [at + 1 for at, byte in enumerate(whole[:-1]) if byte == ord("\n")]
    for cut in [None, *(whole[:end] for end in (0, *line_ends, *range(-40, -1, 7)))]:
        with Simulator("pybadge", LOG + "CATGAMES_LOCK = on", files=files | {path: cut}) as sim:
            sim.machine.run(500)
            assert f"Please install Cat Games again: {path} is bad" in sim.serial
            assert sim.machine.usb["drive"] and "catgames: screen" not in sim.serial


def test_an_install_that_stopped_before_the_list():
    refused("pybadge", {"catgames/INSTALLING": ""}, "The last install did not finish")


def test_a_bad_panel_driver_is_not_run():
    path = "catgames/hardware/panel.py"
    with Simulator(PICO, files=listed(PICO) | {path: "print('was run')"}) as sim:
        sim.expect(f"{path} is cut off")
        sim.wait(100)
        assert "was run" not in sim.serial


def test_a_pico_whose_settings_name_a_screen_without_pictures():
    small = "CATGAMES_SCREEN = 160x128"
    large = "CATGAMES_SCREEN = 240x240"
    gone = {path: None for path in listed(PICO, large) if "240x240" in path}
    refused(PICO, gone | listed(PICO, small), "assets/240x240 is missing", large)
    refused(PICO, listed(PICO) | gone, "assets/240x240/", large)
    starts(PICO, listed(PICO) | gone)


def test_litter_and_other_peoples_files_do_no_harm():
    names = "catgames/._app.py catgames/ui/Thumbs.db lib/theirs.py mine.py assets/160x128/._a.bmp"
    starts("pybadge", listed("pybadge") | dict.fromkeys(names.split(), "x"))


def test_a_source_bundle_may_be_edited_but_not_lose_a_file():
    files = bundle.build("pybadge", LOG.encode(), source=True)
    path = "catgames/ui/app.py"
    starts("pybadge", files | {path: files[path] + b"# mine\n", "catgames/ui/mine.py": ""})
    refused("pybadge", files | {path: None}, f"{path} is missing")


def test_contents_of_one_length_get_different_sizes():
    sizes = {len(listing.stamped("a.mpy", bytes([n]) * 99)) for n in range(20)}
    assert len(sizes) > 15
