"""The long runs on a PyBadge's own CircuitPython. They need its image, and --long.

The presses are worked out in the simulator, and then made again on the emulator.
"""

import random
import re

import pytest

from catgames.games import CATALOGUE, manifest
from catgames_desktop.games.wolle.guide import solve_puzzle
from catgames_desktop.lab.bench.budgets import LOWEST_HEAP_KB
from tests.emulator.test_lock_and_rescue import LOCK, PROBE
from tests.ui.helpers import device, matched, over, toml

pytestmark = pytest.mark.long
each_game = pytest.mark.parametrize("name", [name for name, _, _ in CATALOGUE])
LEAST_FREE = LOWEST_HEAP_KB["pybadge"] * 1024


@pytest.fixture
def badge(emulate):
    def run(script, **options):
        result = emulate(script, board="pybadge", **options)
        assert result.report["failure"] is None
        assert "catgames: retry" not in result.serial
        assert all(int(free) >= LEAST_FREE for free in re.findall(r"free=(\d+)", result.serial))
        return result

    return run


@each_game
def test_a_whole_game_by_buttons_with_a_power_cut(badge, name):
    with device(start=name) as child:
        child.play(6)
        child.tap("START")
        moves = child.app.saver.match.game.moves
        child.do("powercycle")
        child.settle()
        child.play()
    result = badge("\n".join([*child.script, "wait 1000"]), settings=toml(start=name))
    assert f"start {name} deal=7 moves={moves}" in result.serial
    assert over(result.serial) == over(child.sim.serial)
    assert result.report["lowestFreeHeap"] >= LEAST_FREE


@each_game
def test_computers_alone_play_the_game_that_match_plays(badge, name, capsys):
    settings = toml(start=name, seats="hard,easy", deal=12)
    result = badge("expect over.*free=\\d+\\n timeout 300000\nsettle", settings=settings)
    assert over(result.serial) == matched(name, "hard,easy", 12, capsys)


@each_game
def test_a_thousand_random_presses_and_power_cuts_with_every_seat_taken(badge, name):
    """The presses come faster than screens load. Each cut comes soon after START, which saves."""
    seats = ",".join(["human", "human"] + ["hard"] * (max(manifest(name).seats) - 2))
    chance = random.Random(name)
    script = "heap off\nhold 30\npatience 80\n"
    for _ in range(10):
        script += f"quiet 250\nsettle\nquiet 50\nmonkey {chance.randrange(10**6)} 99\n"
        script += f"press START\nwait {chance.randrange(20, 200)}\nrelease START\npowercycle\n"
    script += "expect catgames: screen"
    result = badge(script, settings=toml(start=name, seats=seats, pace="fast"))
    assert (len(result.report["presses"]), len(result.report["resets"])) == (1000, 11)
    assert result.serial.count("catgames: screen") > 50


def from_the_lesson(child):
    child.set_up("Wolle")
    child.pick(len(child.view.items) - 1)


def from_a_solved_puzzle(child):
    child.choose("Puzzles")
    child.tap("DOWN", "A")
    solve_puzzle(child)


@pytest.mark.parametrize(
    ("there", "back"), [(from_the_lesson, "setup"), (from_a_solved_puzzle, "puzzles")]
)
def test_code_that_was_loaded_ahead_does_not_crowd_the_screen_that_b_leads_to(badge, there, back):
    seats = "human,human,hard,hard,hard,hard"
    with device(seats=seats) as child:
        there(child)
        child.do("wait", 1500)
        child.tap("B")
    result = badge("\n".join(["quiet 700", *child.script, "wait 1000"]), settings=toml(seats=seats))
    assert re.findall(r"screen (\w+)", result.serial)[-1] == back


def test_the_lock_and_the_way_back(badge, tmp_path):
    """Locked; opened by a long hold; locked again after a short one, and after one key alone."""
    script = "wait 3500\n"
    for keys, ms in (("START SELECT", 3500), ("START SELECT", 2500), ("START", 3500)):
        script += "powercycle\n" + "".join(f"press {key}\n" for key in keys.split())
        script += f"wait {ms}\nrelease START\nrelease SELECT\nwait 1500\n"
    badge(script, settings=LOCK, files={"code.py": PROBE}, nvm=tmp_path / "nvm")
    assert (tmp_path / "nvm").read_bytes()[:9] == b"LHodLHLH\xff"


def test_a_locked_pybadge_plays(badge):
    settings = toml(lock="on", start="big-cat")
    result = badge("settle\ntap A\nsettle", settings=settings)
    assert result.report["taps"][0]["pixels"] and not result.report["tones"]
