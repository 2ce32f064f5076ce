"""A planted bug, from real CircuitPython's console and screen back to our names."""

import pytest

from catgames_desktop import cli, paths
from catgames_desktop.bundler import bundle, output
from catgames_desktop.lab import emulator
from tests.ui.helpers import device, toml, words

PATH = "catgames/ui/screens/home.py"
SOURCE = (paths.DRIVE / PATH).read_text(encoding="utf-8")
BUG = """

class Basket:
    def browse(self):
        return self.offers

    def fill(self):
        self.offers = []


View.press = lambda view, event: Basket().browse()
"""
FILES = {PATH: (SOURCE + BUG).encode()}
LINE = SOURCE.count("\n") + 5
FRAME = f'  File "{PATH}", line {LINE}, in Basket.browse\n'
MEANT = "AttributeError: 'Basket' object has no attribute 'offers'\n"


def test_the_error_screen_names_the_place():
    with device(files=FILES) as child:
        child.sim.tap("A")
        child.sim.settle()
        assert f"screens.home:{LINE} AttributeError" in words(child)


@pytest.mark.parametrize("board", ["pybadge", "raspberry_pi_pico"])
def test_a_planted_bug_is_traced(board, tmp_path, capsys):
    if reason := emulator.why_not(None, board):
        pytest.skip(reason)
    drive = bundle.build(board, toml().encode(), extra=FILES)
    script = "expect screen home\nsettle\ntap A\nsettle\n"
    emulator.run_drive(drive, script, "160x128", tmp_path, board=board)
    output.write_folder(drive, tmp_path / "drive")
    trace = ["trace", "--bundle", str(tmp_path / "drive")]
    serial = (tmp_path / "serial.txt").read_text(encoding="utf-8")
    assert "offers" not in serial

    assert cli.main([*trace, "--file", str(tmp_path / "serial.txt")]) == 0
    assert FRAME + MEANT in capsys.readouterr().out

    cause = next(line for line in serial.splitlines() if line.startswith("AttributeError"))
    assert cli.main([*trace, f"screens.home:{LINE} {cause}"]) == 0
    assert capsys.readouterr().out == FRAME + MEANT
