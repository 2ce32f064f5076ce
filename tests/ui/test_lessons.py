"""The lessons on the screen: the offer, the paw, and what a lesson leaves alone."""

import random

import pytest

from catgames.games import CATALOGUE
from catgames_desktop.bundler.contents import parse_settings
from tests.games.test_lessons import TAUGHT, each_lesson
from tests.ui.helpers import device, restart, words

TITLES = {game: title for game, title, _ in CATALOGUE}
PAD_AND_A = ("UP", "DOWN", "LEFT", "RIGHT", "A")


def learnt(child, game_id):
    return f"catgames: learnt {game_id}\n" in child.sim.serial


def finish(child):
    presses = 0
    while child.name != "result":
        child.follow_paw()
        presses += 1
    return presses


@each_lesson
@pytest.mark.parametrize("board", ["pybadge", "pyportal"])
def test_following_the_paw_finishes_the_lesson_in_about_a_minute(game_id, board):
    with device(board, start=f"learn:{game_id}", pace="normal") as child:
        began = child.sim.machine.now
        presses = finish(child)
        assert learnt(child, game_id)
        # This is the device's own time, with a second and a half to find each button.
        assert child.sim.machine.now - began + 1500 * presses < 90_000
        child.tap("A")
        assert child.name == "setup"


@each_lesson
def test_random_presses_of_the_pad_and_a_finish_it_too(game_id):
    chance = random.Random(game_id)
    with device(start=f"learn:{game_id}") as child:
        for _ in range(400):
            child.tap(chance.choice(PAD_AND_A))
            if learnt(child, game_id):
                break
        assert learnt(child, game_id)


@each_lesson
def test_a_wrong_press_moves_the_paw_and_nothing_else(game_id):
    with device(start=f"learn:{game_id}") as child:
        child.tap("A")
        coach = child.match.coach
        before = child.match.game.moves, coach.wanted, coach.place, words(child)
        for key in ("B", "SELECT", "UP", "LEFT"):
            picture = child.sim.screenshot().tobytes()
            child.tap(key)
            assert child.sim.screenshot().tobytes() != picture
            assert (child.match.game.moves, coach.wanted, coach.place, words(child)) == before


def test_a_tap_far_from_the_paw_is_turned_back():
    with device("pyportal", start="learn:wolle") as child:
        child.follow_paw()
        child.touch(40, 150)
        assert child.match.game.moves == 0
        child.follow_paw()
        assert child.match.game.moves == 1


@pytest.mark.parametrize("board", ["pybadge", "pyportal"])
def test_it_is_offered_once_is_skipped_by_one_press_and_stays_in_the_set_up(board):
    with device(board, lessons=None) as child:
        child.choose("Wolle")
        assert child.name == "goal"
        child.skip_lesson()
        assert child.name == "setup"
        child.home()
        restart(child)
        child.choose("Wolle")
        assert child.name == "setup"
        child.pick(len(child.view.places) - 1)
        assert child.name == "goal"
        child.home()
        child.choose("BIG CAT")
        assert child.name == "goal"


def test_the_setting_stops_the_offers_and_a_plain_start_goes_straight_into_play():
    with device(lessons="off") as child:
        child.choose("Wolle")
        assert child.name == "setup"
    with device(lessons=None, start="wolle") as child:
        assert child.name == ".view" and not child.match.coach


def test_the_next_class_is_offered_the_lessons_again():
    with device(lessons=None) as child:
        child.set_up("Wolle")
        child.home()
        child.choose("More", "Settings")
        child.dial("Next class")
        child.choose("Erase all")
        child.home()
        child.choose("Wolle")
        assert child.name == "goal"


@each_lesson
def test_a_lesson_survives_a_pause_and_leaves_the_save_and_the_records_alone(game_id):
    with device(start=game_id) as child:
        child.move()
        child.home()
        store = child.app.store
        kept = [store.get(key) for key in range(21)]
        child.set_up(TITLES[game_id])
        child.pick(len(child.view.places) - 1)
        child.tap("A")
        while child.name != "result":
            if child.name == ".view":
                child.tap("START", "START")
            for _ in range(6):  # a pause puts a half-made move back, so finish one
                if child.name != "result":
                    child.follow_paw()
        child.home()
        assert [store.get(key) for key in range(21)] == kept


@pytest.mark.parametrize("typed", ["learn:wolle", "Learn: Wolle", " LEARN : wolle "])
def test_the_start_setting_names_a_lesson(typed):
    settings = parse_settings(f'CATGAMES_START = "{typed}"'.encode())
    assert (settings.start, settings.problems) == ("learn:wolle", [])


def test_the_dice_have_no_lesson():
    settings = parse_settings(b'CATGAMES_START = "learn:dice"')
    assert settings.start == ""
    assert '"dice" is not ' in settings.problems[0] and TAUGHT[0] in settings.problems[0]
