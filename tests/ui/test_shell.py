import pytest

from catgames.core.match import EASY, HARD, HUMAN
from catgames.games import CATALOGUE
from catgames_desktop.simulator import Simulator
from tests.ui.helpers import device, game, matched, over, play_a_while, restart, toml, words

GAMES = [name for name, _, _ in CATALOGUE]


@pytest.mark.parametrize("name", GAMES)
def test_three_presses_of_a_start_playing(name):
    with device(games=name, deal=1) as child:
        child.tap("A", "A", "A")
        assert f"catgames: start {name} deal=1 moves=0" in child.sim.serial
        assert child.name == ".view"


@pytest.mark.parametrize("name", GAMES)
def test_computers_alone_play_the_game_that_match_plays(name, capsys):
    with device(start=name, seats="hard,easy", deal=12) as child:
        assert over(child.sim.serial) == matched(name, "hard,easy", 12, capsys)


@pytest.mark.parametrize("name", GAMES)
def test_a_paused_game_survives_a_power_cut(name):
    with device(start=name) as child:
        play_a_while(child, 5)
        before = game(child).pack()
        child.tap("START")
        restart(child)
        assert game(child).pack() == before


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("board", ["pybadge", "pygamer", "pyportal", "pyportal_titano"])
def test_random_presses_raise_no_error(board, name):
    with Simulator(board, toml(start=name, pace="fast")) as sim:
        sim.timeout_ms = 600_000
        sim.monkey(3, 150)
        assert "catgames: error" not in sim.serial
        assert sim.serial.count("catgames: screen") > 3


def test_set_up_is_remembered_until_the_settings_change():
    with device(seats="human,easy") as child:
        child.set_up("Wolle", 3, Carpet=1)
        child.pick(3)
        child.start()
        child.home()
        restart(child)
        child.set_up("Wolle")
        assert child.view.levels == [HUMAN, HARD, HUMAN]
        nvm = child.sim.nvm
    with device(nvm=nvm, seats="easy,human") as child:
        child.set_up("Wolle")
        assert child.view.levels == [EASY, HUMAN]
        assert child.view.options[0] == 1


def test_the_last_seat_can_leave_the_table():
    with device() as child:
        child.set_up("Wolle")
        for _ in range(3):
            child.pick(3)
        assert child.view.levels == [HUMAN]


def test_starting_over_asks_first_and_mashing_a_keeps_the_save():
    with device(start="wolle") as child:
        child.play(4)
        before = game(child).pack()
        child.home()
        child.set_up("Wolle")
        child.tap("A")
        assert "will be lost" in words(child)
        child.tap("A", "A")
        assert game(child).pack() == before


def test_a_finished_game_is_no_longer_offered_and_a_rematch_takes_the_next_deal():
    with device(start="wolle", deal=999999) as child:
        child.play()
        assert not child.app.store.has(child.app.game[2])
        child.play_again()
        assert game(child).deal == 1


def test_a_solo_best_score_is_kept():
    with device(start="wolle", seats="human") as child:
        child.play(level=HARD)
        assert "New best!" in words(child)
        best = child.view.match.game.score(0)
        restart(child)
        child.play(level=1)
        assert f"Best: {best}" in words(child)


def test_a_damaged_save_is_named_and_the_rest_load():
    with device() as child:
        child.set_up("Wolle", 4)
        child.start()
        child.home()
        nvm = bytearray(child.sim.nvm)
    nvm[nvm.index(b"Cg\x03") + 30] ^= 1
    with device(nvm=nvm) as child:
        assert "game of Wolle was damaged" in words(child)
        child.tap("A")
        child.choose("Wolle")
        assert len(child.view.levels) == 4
        restart(child)
        assert child.name == "home"


def test_a_bad_setting_is_named_and_the_device_starts_unattended():
    with device(pace="fsat") as child:
        assert "line 3" in words(child) and "CATGAMES_PACE" in words(child)
        child.sim.expect("catgames: screen home")


def test_an_exception_shows_its_cause_and_a_way_home_and_loses_nothing():
    with device(start="wolle") as child:
        child.play(3)
        before = game(child).pack()
        child.view.press = lambda event: 1 // 0
        child.sim.tap("A")
        child.sim.expect("catgames: error ZeroDivisionError")
        child.sim.settle()
        assert "ZeroDivisionError" in words(child)
        child.sim.tap("A")
        child.sim.expect("catgames: screen home")
        assert child.app.store.get(child.app.game[2]).endswith(before)


def test_the_menu_shows_only_the_games_that_are_set():
    with device(games="wolle") as child:
        assert "Dice" not in child.labels() and "Wolle" in child.labels()


def test_leaving_a_game_unloads_it():
    with device(start="wolle") as child:
        child.home()
        assert not [name for name in child.sim.modules if name.startswith("catgames.games.")]


def test_a_press_skips_an_animation_and_a_waiting_screen_is_still():
    with device(start="wolle", seats="human", pace="slow") as child:
        child.sim.tap("A")
        assert child.view.task
        child.sim.tap("B")
        assert not child.view.task
        frames = child.sim.machine.frames
        child.sim.wait(5000)
        assert child.sim.machine.frames == frames


def test_starting_over_outlasts_a_power_cut_and_deals_go_on_from_a_continued_game():
    with device(start="wolle") as child:
        child.tap("START")
        restart(child)
        child.home()
        child.set_up("Wolle")
        child.start()
        restart(child)
        assert game(child).deal == 8


def test_every_bad_setting_is_shown_unattended():
    with device(pace="fsat", sound="loud", lights="dim") as child:
        for key in ("PACE", "SOUND", "LIGHTS"):
            assert key in words(child)
            child.sim.wait(2050)
        assert child.name == "home"
