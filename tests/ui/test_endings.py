"""The podium, and taking a move back among several people."""

import pytest

from catgames.games.rat_a_tat.rules import CLOSING, HOLDING
from catgames.games.wolle.rules import DRAWING
from tests.ui.helpers import device, game, words


@pytest.mark.parametrize("game_id", ["big-cat", "wolle"])
def test_pressing_a_again_and_again_never_loses_the_result(game_id):
    with device(start=game_id) as child:
        child.play()
        headline = words(child)
        child.tap(*"A" * 20)
        assert words(child) == headline
        assert child.sim.serial.count("catgames: start") == 1


@pytest.mark.parametrize("board", ["pybadge", "pyportal"])
def test_the_podium_has_a_way_to_play_again(board):
    with device(board, start="wolle", seats="human") as child:
        child.play()
        child.play_again()
        assert child.name == ".view" and game(child).deal == 8


def test_a_losers_best_is_named_as_their_own():
    with device(start="rat-a-tat", seats="human,hard") as child:
        played = game(child)
        child.play(level=1)
        assert played.winners() == [1]
        assert f"Your best {played.score(0)}" in words(child) and "New best" not in words(child)


def test_home_puts_the_cursor_back_where_it_was():
    with device() as child:
        for label in ("Album", "Dice", "More", "Wolle"):
            child.choose(label)
            child.tap("B")
            assert child.labels()[child.view.picker.index] == label


def can_take_back(child):
    child.arrive()
    child.tap("START")
    offered = "Take back" in child.labels()
    child.choose("Play on")
    return offered


def take_back(child):
    child.arrive()
    child.tap("START")
    child.choose("Take back")


def test_a_sequence_move_is_taken_back_from_the_curtain_and_leads_to_the_movers_own():
    with device(start="sequence", seats="human,human") as child:
        before = game(child).pack()
        child.move()
        assert child.name == "curtain"
        take_back(child)
        assert game(child).pack() == before
        assert child.name == "curtain" and child.view.seat == 0
        assert not can_take_back(child)


def test_a_thread_is_taken_back_until_the_die_is_rolled():
    with device(start="wolle", seats="human,human") as child:
        child.play(2)
        before = game(child).pack()
        child.move()
        take_back(child)
        assert game(child).pack() == before
        child.play(2)
        assert game(child).phase() == DRAWING and not can_take_back(child)


def test_in_rat_a_tat_only_a_move_that_showed_no_card_is_taken_back():
    with device(start="rat-a-tat", seats="human,human") as child:
        child.play(2)
        seen = set()
        while len(seen) < 3:
            played = game(child)
            phase = played.phase()
            child.move()
            if played.phase() == HOLDING and not played.taken():
                assert not can_take_back(child)
                seen.add("drawn")
            elif played.phase() == HOLDING:
                assert can_take_back(child)
                seen.add("taken")
            elif phase == CLOSING and played.knocker() < 0:
                assert can_take_back(child)
                seen.add("done")
