"""The computer players: `easy` as defined, and `hard` where the right move is plain."""

from collections import Counter

import pytest

from catgames.core.match import EASY, HARD, RANDOM, Match
from catgames.games.sequence.rules import DRAW, EXCHANGE, MEOW, PASS, PURRR, play_move
from catgames_desktop.referees import Referee
from tests.games.sequence.sequence_table import FULL, at, cat, give, pictures, play_any, table

REFEREE = Referee("sequence")


def choices(game, level, tries=40):
    """How often the level makes each move, over many deal numbers."""
    found = Counter()
    for game.deal in range(1, tries + 1):
        found[REFEREE.decide(Match(game, [level] * game.seats))] += 1
    return found


def onto(game, row, column):
    return play_move(cat(game, row, column), at(row, column))


def test_random_picks_evenly_among_distinct_pairs_and_the_exchange():
    game = give(table(), [7, 7, 8, 9])
    for space in pictures(game, 9):
        game.board[space] = 2
    found = choices(game, RANDOM, 1000)
    assert sorted(found) == game.legal()
    assert len(found) == 5
    assert all(160 < count < 240 for count in found.values())


@pytest.mark.parametrize("level", [RANDOM, EASY, HARD])
def test_computer_players_never_forget_to_draw(level):
    game = table(options="loss-of-card=on")
    play_any(game)
    assert set(choices(game, level)) == {DRAW}


@pytest.mark.parametrize("level", [RANDOM, EASY, HARD])
def test_on_a_full_board_they_exchange_then_pass(level):
    game = give(table(*FULL), [7, 8, PURRR])
    assert set(choices(game, level)) == {EXCHANGE + 7, EXCHANGE + 8}
    assert set(choices(give(game, [PURRR]), level)) == {PASS}


def test_easy_turns_in_a_dead_card_first_but_hard_wins_first():
    game = table("XXXX")
    dead = cat(game, 3, 6)
    for space in pictures(game, dead):
        game.board[space] = 2
    give(game, [dead, cat(game, 0, 4)])
    assert set(choices(game, EASY)) == {EXCHANGE + dead}
    assert set(choices(game, HARD)) == {onto(game, 0, 4)}


@pytest.mark.parametrize("level", [EASY, HARD])
def test_a_win_comes_before_a_block_and_a_cat_before_purrr(level):
    game = table("XXXX", "", "OOOO")
    give(game, [cat(game, 0, 4), cat(game, 2, 4), PURRR, MEOW])
    assert set(choices(game, level)) == {onto(game, 0, 4)}
    give(game, [cat(game, 2, 4), PURRR, MEOW])
    assert set(choices(game, level)) == {play_move(PURRR, 4)}


@pytest.mark.parametrize("level", [EASY, HARD])
@pytest.mark.parametrize(("row", "seats"), [("OO.OO", 2), ("ZZ.ZZ", 3)])
def test_a_cat_blocks_another_colours_five(level, row, seats):
    game = table("XX", "", row, seats=seats)
    give(game, [cat(game, 0, 2), cat(game, 2, 2), PURRR, MEOW])
    assert set(choices(game, level)) == {onto(game, 2, 2)}


def test_easy_blocks_with_purrr_before_meow():
    game = give(table("OO.OO"), [PURRR, MEOW])
    assert set(choices(game, EASY)) == {play_move(PURRR, 2)}


def test_easy_plays_the_meow_that_leaves_the_fewest_winning_spaces():
    game = table("OOOO", "O", "O", "O", "", "", "XXX")
    give(game, [cat(game, 6, 3), MEOW])
    assert set(choices(game, EASY)) == {play_move(MEOW, 0)}


def test_easy_keeps_a_meow_that_would_only_open_a_five_for_the_third_colour():
    game = table("OO.OO", *["ZZXZZ"] * 4, "XOOXO", seats=3)
    give(game, [MEOW, cat(game, 6, 11)])
    assert max(choices(game, EASY)) < play_move(PURRR, 0)
    game.board[at(2, 0)] = 1
    assert set(choices(game, EASY)) == {play_move(MEOW, 0)}


def test_easy_makes_the_longest_line_whatever_room_it_has():
    game = table("XX.O", "", "", "....X")
    give(game, [cat(game, 0, 2), cat(game, 3, 5), PURRR, MEOW])
    assert set(choices(game, EASY)) == {onto(game, 0, 2)}


def test_easy_prefers_any_cat_to_purrr_and_breaks_ties_at_random():
    game = table("XXX")
    card = cat(game, 2, 9)
    give(game, [card, PURRR])
    assert set(choices(game, EASY)) == {play_move(card, space) for space in pictures(game, card)}


def test_easy_plays_purrr_for_the_longest_line_and_last_any_meow():
    game = give(table("XXX", "", "O.O"), [PURRR, MEOW])
    assert set(choices(game, EASY)) == {play_move(PURRR, 3)}
    give(game, [MEOW])
    assert set(choices(game, EASY)) == {play_move(MEOW, 24), play_move(MEOW, 26)}


def test_hard_builds_where_there_is_room_and_keeps_its_wild_cards():
    game = table("XX.O", "", "", "....XX")
    give(game, [cat(game, 0, 2), cat(game, 3, 6), PURRR, MEOW])
    assert set(choices(game, HARD)) == {onto(game, 3, 6)}


def test_hard_breaks_a_four_with_meow():
    game = table("", "", "", "...OOOO")
    give(game, [cat(game, 6, 11), MEOW])
    assert set(choices(game, HARD)) <= {play_move(MEOW, at(3, column)) for column in range(3, 7)}


@pytest.mark.parametrize(("rival", "games", "least"), [(EASY, 200, 126), (RANDOM, 50, 45)])
def test_hard_beats_the_other_levels(rival, games, least):
    wins = 0
    for deal in range(1, games + 1):
        match = REFEREE.deal((HARD, rival), (0, 0, 0), deal)
        list(REFEREE.play(match))
        wins += match.game.winners() == [0]
    assert wins >= least
