"""What is in the flash at the moments when people switch off."""

import random

import pytest

from catgames.core.saves import CALIBRATION, Store
from catgames.games import CATALOGUE
from catgames_desktop.simulator.standins.system import Nvm
from tests.core.test_saves import image, record
from tests.ui.helpers import device, game, play_a_while, restart, words

GAMES = [name for name, _, _ in CATALOGUE]
BOARDS = ["pybadge", "pyportal"]


def flash_when_shown(child, wanted):
    """A list that gets the flash's contents at each frame that has these words."""
    seen = []

    def look():
        if wanted in words(child):
            seen.append(bytearray(child.sim.nvm))

    child.sim.machine.on_frame = look
    return seen


def use_up_the_allowance(child):
    child.app.saver.spare = 0


@pytest.fixture
def failing(monkeypatch):
    """`failing[0]` is how many writes are still to raise, each after wiping the block."""
    count, write = [0], Nvm.__setitem__

    def worn(self, index, value):
        if count[0]:
            count[0] -= 1
            write(self, slice(0, 4096), bytes(4096))
            raise RuntimeError("Unable to write to nvm.")
        write(self, index, value)

    monkeypatch.setattr(Nvm, "__setitem__", worn)
    return count


@pytest.mark.parametrize("board", BOARDS)
@pytest.mark.parametrize("name", GAMES)
def test_the_first_frame_of_paused_comes_after_the_write(board, name):
    with device(board, start=name) as child:
        play_a_while(child, 5)
        use_up_the_allowance(child)
        seen = flash_when_shown(child, "Paused")
        child.tap("START")
        assert Store(seen[0]).get(child.app.game[2]) == child.app.saver.match.pack()


def test_pausing_at_the_curtain_writes_first_too():
    with device(start="sequence", seats="human,human") as child:
        child.move()
        seen = flash_when_shown(child, "Paused")
        child.tap("START")
        assert Store(seen[0]).get(0) == child.app.saver.match.pack()


@pytest.mark.parametrize("name", GAMES)
def test_the_first_frame_of_the_podium_comes_after_the_write_with_no_allowance_left(name):
    with device(start=name) as child:
        play_a_while(child, 4)
        child.tap("START", "B")
        while child.app.saver.match:
            use_up_the_allowance(child)
            seen = flash_when_shown(child, "Home")
            child.move()
        kept = Store(seen[0])
        assert kept.has(17) and not kept.has(child.app.game[2])


@pytest.mark.parametrize("board", BOARDS)
def test_a_mark_is_on_the_glass_during_a_write_and_gone_after_it(board, monkeypatch):
    write, during = Nvm.__setitem__, []
    with device(board, start="wolle", seats="human") as child:
        corner = (child.app.scene.width - 12, 0, child.app.scene.width, 12)

        def watched(*args):
            during.append(child.sim.screenshot().crop(corner).tobytes())
            write(*args)

        monkeypatch.setattr(Nvm, "__setitem__", watched)
        child.play(3)
        assert len(during) == 1 and len(child.app.scene.root) == 2
        after = child.sim.screenshot().crop(corner).tobytes()
        child.tap("SELECT", "B")
        assert during[0] != after == child.sim.screenshot().crop(corner).tobytes()


@pytest.mark.parametrize("board", BOARDS)
def test_the_mark_is_over_the_table_while_a_pause_writes(board, monkeypatch):
    write, during = Nvm.__setitem__, []
    with device(board, start="wolle", seats="human") as child:
        corner = (child.app.scene.width - 12, 0, child.app.scene.width, 12)
        child.play(5)
        table = child.sim.screenshot()

        def watched(*args):
            during.append(child.sim.screenshot())
            write(*args)

        monkeypatch.setattr(Nvm, "__setitem__", watched)
        child.tap("START")
        (glass,) = during
        assert glass.crop(corner).tobytes() != table.crop(corner).tobytes()
        assert glass.crop((0, 0, 100, 100)).tobytes() == table.crop((0, 0, 100, 100)).tobytes()
        assert len(child.app.scene.root) == 2 and "Paused" in words(child)


@pytest.mark.parametrize("board", BOARDS)
@pytest.mark.parametrize("name", GAMES)
def test_a_new_game_is_saved_within_three_turns(board, name):
    with device(board, start=name, seats="human,human") as child:
        child.play(3)
        child.sim.wait(1100)
        restart(child)
        assert game(child).moves == 3


def test_early_saves_leave_enough_for_the_next_games_first():
    with device(start="rat-a-tat") as child:
        child.play()
        child.home()
        child.choose("Dice")
        for _ in range(12):
            child.tap("A", "B")
            child.choose("Dice")
        child.home()
        child.set_up("Wolle")
        child.start()
        child.play(3)
        assert Store(bytearray(child.sim.nvm)).has(3)


@pytest.mark.parametrize("title", [title for _, title, _ in CATALOGUE])
def test_after_power_on_the_cursor_is_on_the_game_that_was_left(title):
    with device() as child:
        for left in ("BIG CAT", title):
            child.set_up(left)
            child.start()
            child.home()
        restart(child)
        assert child.labels()[child.view.picker.index] == title


def test_pausing_with_no_move_writes_nothing_though_the_clock_runs():
    with device(start="rat-a-tat") as child:
        child.play(2)
        child.tap("START", "START")
        erases = child.sim.nvm_erases
        for _ in range(10):
            child.sim.wait(2000)
            child.tap("START", "START")
        assert child.sim.nvm_erases == erases


def take_a_hint(child):
    child.tap("START")
    child.choose("Hint")


@pytest.mark.parametrize("board", BOARDS)
def test_hints_on_every_move_cost_no_write(board):
    with device(board, start="sequence") as child:
        child.play(2)
        take_a_hint(child)
        erases = child.sim.nvm_erases
        for _ in range(5):
            child.tap("B")
            child.move()
            take_a_hint(child)
        assert child.sim.nvm_erases == erases


@pytest.mark.parametrize("then", ["wait", "Home", "Play on"])
def test_a_pause_where_a_hint_was_expected_is_written_before_it_says_so(then):
    with device(start="sequence") as child:
        child.play(2)
        take_a_hint(child)
        child.tap("B")
        child.move()
        child.tap("START")
        assert "Paused" not in words(child)
        before = game(child).pack()
        use_up_the_allowance(child)
        if then == "wait":
            child.sim.wait(5200)
            assert "Paused" in words(child)
        else:
            child.choose(then)
        restart(child)
        assert game(child).pack() == before


def test_a_write_that_fails_once_is_tried_again_at_once(failing):
    with device(start="wolle") as child:
        child.play(5)
        before = game(child).pack()
        failing[0] = 1
        child.tap("START")
        assert "Paused" in words(child)
        restart(child)
        assert game(child).pack() == before


def test_a_write_that_keeps_failing_is_told_and_tried_until_it_works(failing):
    with device(start="wolle") as child:
        child.play(5)
        before = game(child).pack()
        failing[0] = 4
        child.tap("START")
        assert "Could not save!" in words(child) and "Paused" not in words(child)
        child.sim.wait(25_000)
        assert "Paused" in words(child) and "Could not" not in words(child)
        restart(child)
        assert game(child).pack() == before


def test_the_podium_tells_of_a_failed_write(failing):
    with device(start="wolle", seats="human") as child:
        failing[0] = 999
        child.play()
        assert child.name == "result" and "Could not save!" in words(child)


def test_next_class_erases_a_newer_releases_records_and_keeps_the_calibration():
    calibration = record(CALIBRATION, 1, b"board")
    with device(nvm=image(record(3, 2, b"later"), calibration, record(40, 1, b"?"))) as child:
        use_up_the_allowance(child)
        child.choose("More", "Settings")
        child.dial("Next class")
        child.choose("Erase all")
        assert child.sim.nvm.rstrip(b"\xff") == image(calibration)
        child.home()
        child.set_up("Wolle")
        child.start()
        child.move()
        child.tap("START")
        assert Store(bytearray(child.sim.nvm)).has(3)


def test_another_programs_bytes_are_not_called_damage_and_stay_until_there_is_a_save():
    theirs = random.Random(1).randbytes(4096).replace(b"Cg", b"--")
    with device(nvm=theirs) as child:
        assert child.name == "home" and child.sim.nvm[:4096] == theirs
        child.set_up("Wolle")
        child.start()
        child.tap("START")
        restart(child)
        assert child.name == "home" and child.app.store.has(3)
