import random

from catgames.core.match import HARD
from catgames.games.wolle.rules import DRAWING, THREAD, stops
from tests.ui.helpers import device, game, words


def test_the_pad_never_leads_into_a_dead_end():
    chance = random.Random(4)
    with device(start="wolle", seats="human") as child:
        while child.app.saver.match:
            if game(child).phase() == DRAWING and child.view.routes:
                for _ in range(8):
                    child.tap(chance.choice(["UP", "DOWN", "LEFT", "RIGHT"]))
                    assert any(route.startswith(child.view.path) for route, _ in child.view.routes)
                child.tap(*"B" * 6)
            child.move()


def test_b_takes_a_step_back_and_never_passes():
    with device(start="wolle", seats="human") as child:
        child.tap("A", "DOWN")
        assert len(child.view.path) == 2
        child.tap("B", "B", "B")
        assert len(child.view.path) == 1 and game(child).moves == 1


def test_a_step_that_cannot_be_taken_says_why():
    with device(start="wolle", seats="human") as child:
        child.tap("A", "UP")
        assert "That's the edge" in words(child)


def test_a_pass_that_would_end_the_game_warns_and_is_not_the_default():
    with device(start="wolle", seats="human") as child:
        child.tap("A", "A")
        assert "the game ends" in words(child)
        child.tap("A")
        assert game(child).moves == 1


def test_a_hint_previews_hards_move_without_playing_it():
    with device(start="wolle", seats="human") as child:
        child.tap("A", "START")
        before = game(child).pack()
        child.choose("Hint")
        move = child.decide(HARD)
        assert game(child).pack() == before
        assert move >= THREAD and list(child.view.path[1:]) == game(child).path(0, move)


def test_another_tap_changes_between_two_routes_and_confirms_a_lone_one():
    with device("pyportal", start="wolle", seats="human") as child:
        while True:
            child.move()
            view = child.view
            ends = [route[-1] for route, _ in view.routes] if game(child).phase() == DRAWING else []
            if {1, 2} <= {ends.count(end) for end in ends}:
                break
        twice, once = (next(end for end in ends if ends.count(end) == n) for n in (2, 1))
        moves, paths = game(child).moves, []
        for _ in range(3):
            child.touch_place(view.board.places([twice])[0])
            paths.append(view.path)
        assert paths[0] == paths[2] != paths[1] and game(child).moves == moves
        for _ in range(2):
            child.touch_place(view.board.places([once])[0])
        assert game(child).head(0) == once


def test_a_person_rolls_even_when_it_is_the_computers_roll():
    with device(start="wolle", seats="easy,human", deal=1) as child:
        assert game(child).moves == 0
        child.tap("A")
        assert game(child).moves == 2


def test_paper_play_rolls_until_the_timer_runs_out():
    with device() as child:
        child.set_up("Wolle", Paper_play=1)
        child.start()
        child.pick(0)
        child.pick(1)
        child.choose("Yes")
        assert "7 left on the timer" in words(child)
        while child.name == ".paper":
            child.pick(0)
        assert "Has everyone drawn" in words(child)
        child.choose("Yes")
        assert "add up your points" in words(child)


def test_pausing_and_the_score_sheet_keep_a_half_drawn_thread():
    with device(start="wolle", seats="human") as child:
        child.tap("A", "DOWN")
        path = child.view.path
        child.tap("START", "A", "SELECT", "B")
        assert child.view.path == path


def test_following_a_hint_to_stop_at_the_paw_stops_there():
    for deal in range(1, 20):
        with device(start="wolle", seats="human", deal=deal) as child:
            while child.app.saver.match and not stops(child.decide(HARD)):
                child.move(HARD)
            if child.app.saver.match:
                played = game(child)
                child.tap("START")
                child.choose("Hint")
                child.tap("A", "A")
                assert played.stopped(0)
                return
    raise AssertionError("hard never stopped at the paw")


def test_by_touch_passing_is_in_the_pause_menu_and_never_the_big_button():
    with device("pyportal", start="wolle", seats="human") as child:
        child.move()
        assert child.app.strip.toolbar.label.words == ""
        child.tap("A")
        assert child.name == ".view" and game(child).moves == 1
        child.tap("START")
        child.choose("Pass", "Pass")
        assert child.name == "result"


def test_a_tap_far_from_every_ring_draws_nothing():
    with device("pyportal", start="wolle", seats="human") as child:
        child.move()
        child.touch_place(child.view.table.places([108])[0])
        assert len(child.view.path) == 1 and "Tap a ring" in words(child)
