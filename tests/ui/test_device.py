"""Settings, records, the self-test, idling, the battery and taking back."""

import importlib.metadata
import random

import pytest

from catgames.core.match import HARD
from catgames.games import CATALOGUE
from tests.ui.helpers import device, game, restart, words

GAMES = [name for name, _, _ in CATALOGUE]


def test_a_setting_changed_on_the_device_wins_until_the_file_changes():
    with device(pace="fast") as child:
        child.choose("More", "Settings")
        child.dial("Pace", 2)
        child.dial("Screen")
        child.tap("B")
        restart(child)
        assert (child.app.pace, child.sim.machine.display.level) == (0, 0.25)
        nvm = child.sim.nvm
    with device(nvm=nvm, pace="normal") as child:
        assert child.app.pace == 1


def test_a_typed_deal_number_is_the_next_deal():
    with device(deal=None) as child:
        child.choose("More", "Settings")
        child.dial("Deal number")
        for key in (3, 1, 11):
            child.pick(key)
        child.home()
        child.set_up("BIG CAT")
        child.start()
        assert game(child).deal == 42


def test_sound_and_lights_can_be_turned_off():
    with device(start="dice") as child:
        child.tap("A")
        assert child.sim.machine.sounds and any(map(any, child.sim.neopixels))
        child.home()
        child.choose("More", "Settings")
        child.dial("Sound")
        child.dial("Lights", 2)
        child.home()
        child.sim.machine.sounds.clear()
        child.choose("Dice")
        child.tap("A")
        assert not child.sim.machine.sounds and not any(map(any, child.sim.neopixels))


def test_reset_for_the_next_class_asks_and_then_erases_everything():
    with device(start="sequence") as child:
        child.play()
        child.play_again()
        child.home()
        child.choose("Dice")
        child.tap("A", "B")
        child.choose("More", "Settings")
        child.dial("Screen")
        child.dial("Next class")
        child.tap("A")
        assert sum(map(child.app.store.has, range(32))) == 5
        child.dial("Next class")
        child.choose("Erase all")
        assert child.sim.nvm.count(b"Cg") == 1  # only the empty list of records
        assert child.sim.machine.display.level == 1


@pytest.mark.parametrize("board", ["pybadge", "pyportal"])
def test_a_locked_device_keeps_its_settings_for_the_teachers_hold_and_does_not_tell_it(board):
    with device(board, lock="on") as child:
        sim = child.sim
        child.choose("More", "Settings")
        assert words(child).split() == ["Ask", "your", "teacher"] + ["Back"] * (not child.by_touch)
        sim.finger(5, 5) if child.by_touch else (sim.press("START"), sim.press("SELECT"))
        sim.wait(2800)
        assert child.name == "locked"
        sim.wait(400)
        assert child.name == "settings" and "Off" in words(child)


def test_records_count_games_against_the_strongest_level():
    with device(start="wolle", seats="human,random,easy") as child:
        child.play(level=HARD)
        won = int("winners=0" in child.sim.serial)
        restart(child)
        child.home()
        child.choose("More", "Records")
        child.tap("RIGHT", "RIGHT", "RIGHT")
        assert f"Silly won 0 of 0 Easy won {won} of 1 Hard won 0 of 0" in words(child)


@pytest.mark.parametrize("board", ["pybadge", "pygamer"])
def test_the_self_test_shows_every_button_and_the_boards_facts(board):
    version = importlib.metadata.version("catgames")
    with device(board, sound="off", lights="off") as child:
        child.choose("More", "Self-test")
        assert f"Cat Games {version}" in words(child) and "Battery: 3.8" in words(child)
        child.tap("A", "B", "START", "SELECT", "UP", "DOWN", "LEFT", "RIGHT")
        assert [key.color_index for key in child.view.keys] == [12] * 8
        assert child.sim.machine.sounds and all(map(any, child.sim.neopixels))
        child.hold(1200, "B")
        assert child.name == "more" and not any(map(any, child.sim.neopixels))


@pytest.mark.parametrize("board", ["pybadge", "pyportal", "raspberry_pi_pico"])
def test_an_idle_device_saves_dims_and_blanks_and_the_waking_press_does_nothing_else(board):
    with device(board, start="wolle", seats="human") as child:
        sim = child.sim
        child.play(2)
        picture, moves = sim.screenshot().tobytes(), game(child).moves
        sim.wait(62_000)
        assert b"Cg\x03" in sim.nvm
        assert board == "raspberry_pi_pico" or sim.machine.display.level < 0.1
        sim.wait(121_000)
        assert not sim.screenshot().getbbox() and not any(map(any, sim.neopixels))
        child.tap("A")
        assert sim.screenshot().tobytes() == picture and game(child).moves == moves
        assert sim.machine.display.level == 1


def test_waking_returns_to_the_curtain():
    with device(start="sequence", seats="human,human") as child:
        for keys in ((), ("SELECT",)):
            child.open_curtain()
            child.tap(*keys)
            child.sim.wait(185_000)
            child.hold(900)
            assert child.name == "curtain"


def test_a_low_battery_shows_and_saves():
    with device(start="wolle") as child:
        child.play(2)
        child.sim.machine.battery_volts = 3.45
        child.sim.wait(31_000)
        assert "Battery low" in words(child) and child.sim.nvm_erases == 1


@pytest.mark.parametrize("name", ["sequence", "wolle"])
def test_taking_back_restores_the_position_and_sets_no_record(name):
    with device(start=name) as child:
        child.play(3)
        before = game(child).pack()
        child.move()
        child.tap("START")
        child.choose("Take back")
        assert game(child).pack() == before
        child.tap("START")
        assert "Take back" not in child.labels()
        restart(child)
        child.play()
        assert "No record" in words(child) and not child.app.store.has(17)


@pytest.mark.parametrize(("name", "seats"), [("wolle", "human,human"), ("rat-a-tat", "human,easy")])
def test_nothing_is_taken_back_from_other_people_or_in_a_game_of_memory(name, seats):
    with device(start=name, seats=seats) as child:
        child.play(4)
        child.tap("START")
        assert "Take back" not in child.labels()


@pytest.mark.parametrize("name", GAMES)
def test_a_cut_with_no_pause_loses_at_most_two_minutes(name):
    with device(start=name) as child:
        for _ in range(3):
            child.move()
            child.sim.wait(1000)
        kept = game(child).moves
        for _ in range(4):
            child.sim.wait(29_000)
            child.tap("B")
        restart(child)
        assert game(child).moves >= kept


def test_an_hour_of_play_without_pausing_erases_at_most_forty_times_and_at_each_end():
    with device(start="wolle", seats="human") as child:
        while child.sim.machine.now < 3_600_000:
            child.move() if child.app.saver.match else child.play_again()
            child.sim.wait(4000)
        assert 30 <= child.sim.nvm_erases - child.sim.serial.count("catgames: over") <= 40


@pytest.mark.parametrize("seed", range(3))
def test_the_device_starts_with_random_bytes_in_its_nvm(seed):
    with device(nvm=random.Random(seed).randbytes(8192)) as child:
        child.sim.expect("screen home")
