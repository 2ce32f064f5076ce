"""The long runs on a Pico's CircuitPython. They need its image, and --long.

The presses are worked out in the simulator, and then made again on the emulator.
"""

import random
import re

import pytest

from catgames.games import CATALOGUE, manifest
from tests.emulator.test_on_a_pybadge import LEAST_FREE
from tests.ui.helpers import device, game, matched, over, toml

pytestmark = [pytest.mark.long, pytest.mark.parametrize("name", [name for name, _, _ in CATALOGUE])]


def check(result, at_rest=True):
    """A Pico spends its spare heap on loading ahead, so it is held to a PyBadge's floor."""
    assert result.report["failure"] is None
    assert "catgames: error" not in result.serial
    assert "catgames: retry" not in result.serial
    logged = map(int, re.findall(r"free=(\d+)", result.serial))
    assert min(logged) >= LEAST_FREE
    assert not at_rest or result.report["lowestFreeHeap"] >= LEAST_FREE


def test_a_whole_game_by_buttons_with_a_power_cut(emulate, name):
    with device("raspberry_pi_pico", start=name) as child:
        child.play(6)
        child.tap("START")
        moves = child.app.saver.match.game.moves
        child.do("powercycle")
        child.settle()
        child.play()
    result = emulate("\n".join([*child.script, "wait 4000"]), settings=toml(start=name))
    check(result)
    assert f"start {name} deal=7 moves={moves}" in result.serial
    assert over(result.serial) == over(child.sim.serial)
    chase = [frame["colours"] for frame in result.report["neopixels"][-6:]]
    assert len({tuple(colours) for colours in chase}) == 6


def test_computers_alone_play_the_game_that_match_plays(emulate, name, capsys):
    settings = toml(start=name, seats="hard,easy", deal=12)
    result = emulate("expect over.*free=\\d+\\n timeout 300000\nsettle", settings=settings)
    check(result)
    assert over(result.serial) == matched(name, "hard,easy", 12, capsys)


def test_five_hundred_random_presses_and_power_cuts_with_every_seat_taken(emulate, name):
    """The presses come faster than screens load, so only the log's heap figures are at rest."""
    seats = ",".join(["human", "human"] + ["hard"] * (max(manifest(name).seats) - 2))
    script = "".join(
        f"quiet 250\nsettle\nhold 30\nquiet 50\npatience 80\nmonkey {seed} 125\npowercycle\n"
        for seed in range(4)
    )
    result = emulate(script + "settle", settings=toml(start=name, seats=seats, pace="fast"))
    check(result, at_rest=False)
    assert result.serial.count(f"catgames: start {name}") >= 5


def test_it_starts_on_random_nvm_and_a_cut_with_no_pause_loses_under_two_minutes(
    emulate, name, tmp_path
):
    nvm = tmp_path / "nvm.bin"
    nvm.write_bytes(b"Cg" + random.Random(1).randbytes(4094))  # ours, and ruined
    with device("raspberry_pi_pico", start=name) as child:
        child.play(3)
        moves = game(child).moves
    script = ["expect screen notice", "settle", "tap A", *child.script]
    script += ["wait 39000", "tap UP"] * 3 + ["powercycle", "settle"]
    result = emulate("\n".join(script), settings=toml(start=name), nvm=nvm)
    check(result)
    assert f"start {name} deal=7 moves={moves}" in result.serial
