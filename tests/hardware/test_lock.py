"""boot.py and the lock, as each board."""

import itertools
import sys

import pytest

from catgames_desktop.bundler.contents import parse_settings
from catgames_desktop.simulator import Simulator, standins
from catgames_desktop.simulator.boards import BOARDS, KEYS
from tests.rescue.drives import listed

LOCK = 'CATGAMES_LOCK = "on"\nCATGAMES_LOG = "on"\n'
PICO = "raspberry_pi_pico"
OPEN = {"drive": True, "console": True, "hid": False, "midi": False}
SHUT = dict.fromkeys(OPEN, False)
each_board = pytest.mark.parametrize("board", BOARDS)


def hold(sim):
    if sim.board.touch:
        sim.finger(sim.machine.size[0] - 9, 9)
    else:
        sim.press("START")
        sim.press("SELECT")


def let_go(sim):
    sim.lift()
    sim.release("START")
    sim.release("SELECT")


def usb(sim):
    sim.expect("screen (home|notice)")
    settings = sim.module("catgames.config.settings").read()
    assert sim.module("catgames.config.lock").locked(settings) != sim.machine.usb["console"]
    assert not sim.machine.autoreload
    return sim.machine.usb


@each_board
def test_it_locks_at_once_and_the_hold_opens_it_for_one_start(board):
    with Simulator(board, LOCK, files=listed(board, LOCK)) as sim:
        sim.expect("boot.py output:\ncode.py output:", 10)
        assert usb(sim) == SHUT
        sim.powercycle()
        hold(sim)
        sim.wait(3000)
        let_go(sim)
        assert usb(sim) == OPEN
        sim.powercycle()
        hold(sim)
        sim.wait(2500)
        let_go(sim)
        assert usb(sim) == SHUT


@each_board
def test_one_key_or_the_middle_of_the_screen_does_not_open_it(board):
    with Simulator(board, LOCK) as sim:
        sim.finger(160, 10) if sim.board.touch else sim.press("START")
        assert usb(sim) == SHUT


def test_start_may_join_select_later_as_on_a_picosystem():
    with Simulator(PICO, LOCK) as sim:
        sim.press("SELECT")
        sim.wait(2000)
        sim.press("START")
        assert usb(sim) == OPEN


def test_the_hold_follows_the_wiring_in_the_settings():
    settings = LOCK + "CATGAMES_PIN_START = GP2\nCATGAMES_PRESSED = high"
    with Simulator(PICO, settings) as sim:
        assert usb(sim) == SHUT
        sim.powercycle()
        hold(sim)
        assert usb(sim) == OPEN


def test_with_few_buttons_the_first_two_are_the_hold_and_one_alone_is_never_locked():
    lacking = [f'CATGAMES_PIN_{key} = "none"\n' for key in KEYS if key != "A"]
    with Simulator(PICO, LOCK + "".join(lacking)) as sim:
        assert usb(sim) == OPEN
    with Simulator(PICO, LOCK + "".join(it for it in lacking if "_LEFT" not in it)) as sim:
        assert usb(sim) == SHUT
        sim.powercycle()
        sim.press("A")
        sim.press("LEFT")
        sim.wait(3000)
        assert usb(sim) == OPEN


@pytest.mark.parametrize(
    "line", ["CATGAMES_PIN_START = GP99", "CATGAMES_PIN_STRAT = GP2", "CATGAMES_PRESSED = hi"]
)
def test_doubtful_wiring_is_never_locked(line):
    with Simulator(PICO, LOCK + line) as sim:
        assert usb(sim) == OPEN


def test_unknown_wiring_is_never_locked():
    with Simulator(PICO, LOCK, files={f"catgames/hardware/boards/{PICO}.py": None}) as sim:
        sim.expect("needs the wiring")
        assert sim.machine.usb == OPEN


@pytest.mark.parametrize("text", ["", 'CATGAMES_LOCK = "off"', '# CATGAMES_LOCK = "on"'])
def test_without_the_lock_only_keyboard_and_midi_go(text):
    with Simulator(settings=text + "\nCATGAMES_LOG = on") as sim:
        assert usb(sim) == OPEN


def test_the_lock_is_read_as_forgivingly_as_any_setting():
    with Simulator(settings="Catgames Lock: Yes\ncatgames_log=1".encode("utf-16")) as sim:
        assert usb(sim) == SHUT


def test_a_locked_kit_is_silent_unless_the_file_says_otherwise():
    assert not parse_settings(LOCK.encode()).sound
    assert parse_settings(b"CATGAMES_SOUND = on\n" + LOCK.encode()).sound


def test_autoreload_is_off_without_boot_py():
    with Simulator(settings=LOCK, files={"boot.py": None}) as sim:
        assert usb(sim)["drive"]


@each_board
def test_a_failure_at_any_line_leaves_the_drive(board, monkeypatch):
    """Raise at each line of boot.py and the lock in turn, until a run gets through."""
    files = listed(board, LOCK) | {"code.py": "print('ran')"}
    make = standins.MAKERS["supervisor"]
    for step in itertools.count():
        lines = itertools.count()
        raised = []

        def trace(frame, event, _, step=step, lines=lines, raised=raised):
            if not frame.f_code.co_filename.endswith(("boot.py", "/lock.py")):
                return None
            if event == "line" and next(lines) == step:
                raised.append(frame.f_lineno)
                raise RuntimeError("halfway")
            return trace

        def traced(machine, trace=trace):
            sys.settrace(trace)
            frame = sys._getframe()
            while frame := frame.f_back:
                if frame.f_code.co_filename.endswith("boot.py"):
                    frame.f_trace = trace
            return make(machine)

        monkeypatch.setitem(standins.MAKERS, "supervisor", traced)
        with Simulator(board, LOCK, files=files) as sim:
            sim.machine.run(100)
            assert "ran" in sim.serial
            assert sim.machine.usb["drive"] == bool(raised)
        if not raised:
            break
    assert step > 40
