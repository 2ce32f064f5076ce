"""Hints with their reasons, and the bubbles that explain a thing once."""

import pytest

from catgames.core.match import HARD
from catgames.games import load
from catgames.games.rat_a_tat.rules import HOLDING, PEEK
from catgames.games.sequence.rules import MEOW, PURRR, play_move
from catgames.games.wolle.rules import DRAWING
from tests.games.sequence.sequence_table import at, table
from tests.ui.helpers import device, game, restart, texts, words

NAMES = ("Mochi", "Tigs")


def redraw(child):
    child.app.go(".view")
    child.settle()


@pytest.mark.parametrize("board", ["pybadge", "pyportal"])
@pytest.mark.parametrize("game_id", ["sequence", "rat-a-tat", "wolle"])
def test_one_press_sets_the_hint_up_and_gives_its_reason_and_writes_nothing(game_id, board):
    with device(board, start=game_id) as child:
        child.play(5)
        hinted = 0
        while hinted < 6 and child.match:
            child.arrive()
            if child.app.strip.hints[2] == "\x83":
                played, erases = game(child), child.sim.nvm_erases
                move = child.decide(HARD)
                why = load(game_id, "advice").reason(played.seen_by(0), move, NAMES)
                child.tap("B")
                assert why in words(child) and len(why) <= 20
                assert child.sim.nvm_erases == erases
                if game_id == "sequence":
                    view = child.view
                    assert play_move(view.cards[view.slot], view.spaces[view.picker.index]) == move
                hinted += 1
                redraw(child)
            child.move()
        assert hinted == 6


@pytest.mark.parametrize(
    ("rows", "card", "space", "why"),
    [
        (["OOOO"], PURRR, at(0, 4), "Blocks Tigs"),
        (["OOOO.XXXX"], PURRR, at(0, 4), "Wins the game!"),
        (["XX"], PURRR, at(0, 2), "Makes 3 in a row"),
        ([""], PURRR, at(3, 3), "Starts a new row"),
        (["OOO"], MEOW, at(0, 1), "Spoils Tigs's row"),
    ],
)
def test_a_sequence_hint_says_what_the_move_does(rows, card, space, why):
    assert load("sequence", "advice").reason(table(*rows), play_move(card, space), NAMES) == why


def test_among_people_rat_a_tat_gives_no_hint_unless_it_was_asked_for():
    with device(start="rat-a-tat", seats="human,human") as child:
        child.play(2)
        child.arrive()
        logged = len(child.sim.serial)
        child.tap("B")
        assert "thinking" not in child.sim.serial[logged:]


def test_a_bubble_comes_once_goes_with_a_press_and_is_remembered():
    with device(start="sequence", lessons=None) as child:
        game(child).hands[0][:] = bytes((0, 1, 2, 3, PURRR))
        redraw(child)
        assert "chip anywhere" in words(child)
        child.tap("RIGHT")
        assert "chip anywhere" not in words(child) and child.view.slot == 1
        child.home()
        restart(child)
        assert PURRR in game(child).hand(0) and "chip anywhere" not in words(child)


def test_the_setting_stops_the_bubbles():
    with device(start="sequence", lessons="off") as child:
        game(child).hands[0][:] = bytes((0, 1, 2, 3, PURRR))
        redraw(child)
        assert not child.view.paw_or_bubble


def test_the_first_power_card_and_the_timer_each_get_their_bubble():
    with device(start="rat-a-tat", lessons=None) as child:
        while not (game(child).phase() == HOLDING and game(child).held() >= PEEK):
            child.move()
        lines = load("rat-a-tat", "advice").TIPS[game(child).held() - PEEK][2]
        assert lines.replace("\n", " ") in words(child)
    with device(start="wolle", lessons=None) as child:
        while not game(child).timing() or game(child).phase() == DRAWING:
            child.move()
        assert "When the timer" in words(child)


@pytest.mark.parametrize("board", ["pybadge", "pyportal", "pyportal_titano"])
@pytest.mark.parametrize("game_id", ["sequence", "rat-a-tat", "big-cat", "wolle"])
def test_every_bubble_fits_beside_any_corner(game_id, board):
    with device(board, start=game_id, lessons=None) as child:
        scene, view = child.app.scene, child.view
        for tip, (_, _, said) in enumerate(load(game_id, "advice").TIPS):
            for corner in ((0, 0, 13, 13), (scene.width - 13, scene.height - 13, 13, 13)):
                view.drop_paw_or_bubble()
                child.app.told = 0
                view.explain(tip, corner)
                boxes = [box for text, box in texts(child) if text in said.split("\n")]
                assert len(boxes) == 2
                for left, top, right, bottom in boxes:
                    assert 0 <= left < right < scene.width and 0 <= top < bottom < scene.height
