"""What the benchmark's walk leaves out of the players' screens, on real CircuitPython."""

import pytest
from PIL import Image

from catgames.core.players import Player
from catgames.core.saves import FAMILY, PLAYER, SCORES, Store
from catgames.games.wolle.rules import PASS, ROLL
from catgames_desktop import paths
from catgames_desktop.games.wolle.guide import make
from catgames_desktop.lab.emulator import PICO
from tests.ui.family import nvm_with
from tests.ui.helpers import device, game, toml

SETTINGS = {"start": "wolle", "players": "on", "seats": None}
FILES = {"puzzles/Zo\xeb.txt": (paths.DRIVE / "assets/puzzles/01.txt").read_bytes().lower()}


def about_to_lose_a_third_time(size):
    """Mia has every help, and plays alone. Dad only exists."""
    nvm = bytearray(nvm_with(["Mia", "Dad"], (7, 0)).ljust(size, b"\xff"))
    store = Store(nvm)
    store.put(FAMILY, b"\0")
    mia = Player(store, 0, 3)
    mia.rung, mia.losses = 1, 2
    mia.keep()
    store.flush()
    return bytes(nvm)


@pytest.mark.parametrize(("board", "size"), [("pybadge", 8192), (PICO, 4096)])
def test_a_hint_a_loss_a_step_down_a_removal_and_an_own_puzzle(emulate, board, size, tmp_path):
    with device(board, about_to_lose_a_third_time(size), FILES, **SETTINGS) as child:
        child.tap("A")
        child.do("wait", 5000)
        assert len(child.view.path) > 1
        child.tap("A")
        while child.match:
            make(child, ROLL if game(child).allows(ROLL) else PASS)
        child.tap("B", "A")
        child.choose("Play Bean", "More", "Players", "Dad", "Remove", "Remove")
        child.home()
        child.choose("Puzzles")
        child.tap("SELECT", "A", "DOWN", "DOWN", "DOWN", "A", "B")
        child.do("wait", 3000)
        last, saved = child.sim.screenshot(), Store(bytearray(child.sim.nvm))
    flash = tmp_path / "flash.nvm"
    flash.write_bytes(about_to_lose_a_third_time(size))
    script = "\n".join(["quiet 700", *child.script, "screenshot end"])
    result = emulate(script, board=board, settings=toml(**SETTINGS), nvm=flash, files=FILES)

    assert result.report["failure"] is None and "retry" not in result.serial
    assert "solved 31 score=1 stars=3" in result.serial
    theirs = Store(bytearray(flash.read_bytes()))
    for key in (PLAYER, PLAYER + 1, SCORES):
        assert theirs.get(key) == saved.get(key)
    assert (Player(theirs, 0, 3).rung, theirs.has(PLAYER + 1)) == (0, False)
    with Image.open(result.out / "end.png") as shot:
        assert shot.tobytes() == last.convert("RGB").tobytes()
