"""The lock and the check of the drive, on real CircuitPython."""

import pytest
from PIL import Image

from catgames_desktop.bundler import bundle

LOCK = 'CATGAMES_LOCK = "on"\n'
#: A locked board prints nothing, so each start notes its state in the nvm. The drive is the
#: board's to write only when it is hidden from the computer.
PROBE = b"""
import storage
from microcontroller import nvm
from catgames.config.lock import locked
from catgames.config.settings import read
state = (b"L" if locked(read()) else b"o") + (b"d" if storage.getmount("/").readonly else b"H")
at = nvm[:20].find(b"\\xff")
nvm[at : at + 2] = state
"""


def test_the_lock_and_the_way_back(emulate, tmp_path):
    script = "wait 2500\n"
    for ms in (3100, 2200):
        script += f"powercycle\npress START\npress SELECT\nwait {ms}\n"
        script += "release START\nrelease SELECT\nwait 1000\n"
    nvm = tmp_path / "nvm"
    emulate(script, settings=LOCK, files={"code.py": PROBE}, nvm=nvm)
    assert nvm.read_bytes()[:7] == b"LHodLH\xff"


@pytest.mark.parametrize(
    ("step", "state"), [(b"usb_cdc.disable(", b"od"), (b"storage.disable_usb_drive(", b"Ld")]
)
def test_a_boot_py_that_fails_halfway_leaves_the_drive(emulate, tmp_path, step, state):
    path = "catgames/config/lock.py"
    source = bundle.build("raspberry_pi_pico", source=True)[path]
    files = {"code.py": PROBE, path: source.replace(step, step + b"sys.exit()")}
    emulate("wait 4000", settings=LOCK, files=files, nvm=tmp_path / "nvm")
    assert (tmp_path / "nvm").read_bytes()[:2] == state


@pytest.mark.parametrize(
    ("path", "keep"),
    [
        ("catgames/ui/app.mpy", 700),
        ("catgames/rescue/check.mpy", 700),
        ("assets/160x128/font.bmp", 700),
        ("catgames/ui/app.py", 0),
    ],
)
def test_a_bad_file_is_named_on_the_panel(emulate, monkeypatch, path, keep):
    files = bundle.build("raspberry_pi_pico", LOCK.encode())
    files[path] = files.get(path, b"")[:keep]
    monkeypatch.setattr(bundle, "build", lambda *_, **__: files)
    result = emulate("settle\nscreenshot shown")
    assert result.report["failure"] is None
    assert f"Please install Cat Games again: {path} is" in result.serial
    assert len(Image.open(result.out / "shown.png").getcolors()) == 4
