"""safemode.py brings a board back after a flat battery, and after nothing else."""

import pytest

from catgames_desktop.simulator import Simulator

LOCK = "CATGAMES_LOCK = on\nCATGAMES_LOG = on\n"
STRANDED = "Running in safe mode"


@pytest.mark.parametrize("board", ["pybadge", "pyportal"])
def test_a_brown_out_waits_and_then_starts_the_games_locked(board):
    with Simulator(board, LOCK) as sim:
        sim.machine.enter_safe_mode("BROWNOUT")
        sim.wait(4000)
        assert "boot.py" not in sim.serial  # a battery that is still flat must not be hurried
        sim.expect("screen home")
        assert not sim.machine.usb["drive"] and STRANDED not in sim.serial


def test_without_the_file_a_brown_out_strands_the_board():
    with Simulator("pybadge", LOCK, files={"safemode.py": None}) as sim:
        sim.machine.enter_safe_mode("BROWNOUT")
        sim.expect(STRANDED)


@pytest.mark.parametrize("reason", ["USER", "HARD_FAULT", "PROGRAMMATIC", "WATCHDOG"])
def test_any_other_safe_mode_stays_and_shows_the_drive(reason):
    with Simulator("pybadge", LOCK) as sim:
        sim.machine.enter_safe_mode(reason)
        sim.expect(STRANDED, 100)
        sim.wait(10_000)
        assert sim.machine.usb["drive"] and "code.py" not in sim.serial
