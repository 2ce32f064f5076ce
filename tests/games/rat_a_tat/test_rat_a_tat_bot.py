"""The computer players of Rat-a-Tat Cat."""

from collections import Counter

import pytest

from catgames.core.match import EASY, HARD, RANDOM
from catgames.games.rat_a_tat.rules import (
    DISCARD,
    DONE,
    DRAW,
    DRAW_TWO,
    KEEP,
    KNOCK,
    LEARNT,
    LOOK,
    PEEK,
    SWAP,
    TAKE,
    swap_move,
    swap_parts,
)
from catgames_desktop.referees import referee_for
from tests.games.rat_a_tat.rat_a_tat_table import decide, draw, idle, new, table

B = (5, 6, 7, 8)


def holding(row, card, knows_all=False, **options):
    game = table(row, B, **options)
    if knows_all:
        game.seen[:4] = bytes([LEARNT | 1] * 4)
    draw(game, card)
    return game


@pytest.mark.parametrize("card", [3, PEEK, SWAP])
def test_random_has_five_even_choices_its_four_places_and_the_discard_pile(card):
    game = holding(B, card)
    moves = [decide(game, RANDOM, seed) for seed in range(500)]
    counts = Counter(swap_parts(move)[0] if card == SWAP else move for move in moves)
    assert len(counts) == 5
    assert all(70 < count < 130 for count in counts.values())


@pytest.mark.parametrize(
    ("row", "card", "move"),
    [
        ((9, 0, 0, 9), 8, KEEP),
        ((6, 9, 9, 7), 6, KEEP + 3),
        ((5, 0, 0, 5), 4, KEEP + 1),
        ((PEEK, 0, 0, 1), 4, KEEP + 1),
        ((1, 9, 9, 1), 5, DISCARD),
        ((7, 9, 9, 1), 7, DISCARD),
    ],
)
def test_easy_keeps_a_card_lower_than_its_highest_place_unknown_first_then_left(row, card, move):
    assert decide(holding(row, card), EASY) == move


def test_easy_counts_a_power_card_that_it_knows_as_five():
    assert decide(holding((4, 0, SWAP, 0), 4, knows_all=True), EASY) == KEEP + 2
    assert decide(holding((4, 0, SWAP, 0), 5, knows_all=True), EASY) == DISCARD


@pytest.mark.parametrize(("high", "top", "move"), [(9, 4, TAKE), (9, 5, DRAW), (4, 4, DRAW)])
def test_easy_takes_a_discard_of_four_or_less_that_is_below_its_highest(high, top, move):
    game = table((high, 0, 0, 0), B, top=top)
    game.seen[:4] = bytes([LEARNT | 1] * 4)
    assert decide(game, EASY) == move


def test_easy_peeks_at_its_leftmost_unknown_card_or_discards_the_peek():
    assert decide(holding(B, PEEK), EASY) == LOOK + 1
    assert decide(holding(B, PEEK, knows_all=True), EASY) == DISCARD


def test_easy_swaps_its_highest_known_card_of_seven_or_more_for_any_card():
    game = holding((7, 9, 9, 7), SWAP)
    moves = {decide(game, EASY, seed) for seed in range(40)}
    assert moves == {swap_move(0, 1, slot) for slot in range(4)}
    assert decide(holding((6, 9, 9, 6), SWAP), EASY) == DISCARD
    assert decide(holding((9, 9, 9, 9), SWAP, younger="on"), EASY) == DISCARD


def test_to_easy_a_swapped_place_is_unknown_on_both_sides():
    game = holding((0, 1, 1, 1), SWAP)
    game.seen[4] |= 1
    game.seen[0] |= 2
    game.play(swap_move(0, 1, 0))
    for _ in range(2):
        game.play(DONE)
        draw(game, PEEK)
        assert decide(game, EASY) == LOOK
        game.play(DISCARD)


def test_easy_always_plays_draw_two():
    assert decide(holding((0, 0, 0, 0), DRAW_TWO, knows_all=True), EASY) == DRAW


@pytest.mark.parametrize(("row", "move"), [((0, 9, 9, 0), KNOCK), ((0, 0, 0, 1), DONE)])
def test_easy_knocks_when_its_count_is_ten_or_less(row, move):
    game = holding(row, 9)
    game.play(DISCARD)
    assert decide(game, EASY) == move


@pytest.mark.parametrize("level", [RANDOM, EASY, HARD])
def test_every_level_knocks_by_its_twentieth_turn(level):
    game = table((9, 9, 9, 9), B)
    for move in (DONE, KNOCK):
        for _ in range(36 if move == DONE else 1):
            idle(game)
        draw(game, 9)
        game.play(DISCARD)
        moves = {decide(game, level, seed) for seed in range(20)}
        assert DONE in moves if move == DONE else moves == {KNOCK}
        game.play(DONE)


def test_hard_swaps_its_rat_for_a_cat_that_it_saw_taken():
    game = table((1, 1, 1, 9), B)
    draw(game, 0)
    game.play(DISCARD)
    game.play(DONE)
    for move in (TAKE, KEEP + 2, DONE):
        game.play(move)
    draw(game, SWAP)
    assert decide(game, HARD) == swap_move(3, 1, 2)


def test_a_discard_caps_the_cards_that_its_player_knows():
    game = holding((1, 9, 9, 2), 3)
    game.play(DISCARD)
    assert list(game.seen_by(1).caps[:4]) == [3, 9, 9, 3]


@pytest.mark.parametrize(("other", "least"), [(EASY, 120), (RANDOM, 185)])
def test_hard_wins_most_of_200_games(other, least):
    referee = referee_for("rat-a-tat")
    wins = 0
    for deal in range(1, 201):
        match = referee.deal([HARD, other], new().options, deal)
        list(referee.play(match))
        wins += match.game.winners() == [0]
    assert wins >= least
