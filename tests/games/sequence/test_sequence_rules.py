"""The rules of Sequence Cats, one ruling at a time."""

import random
from collections import Counter

import pytest

from catgames.games.sequence.options import SEATS
from catgames.games.sequence.rules import (
    AGREE,
    AGREED,
    CLAIM,
    CLAIMED,
    DONE,
    DRAW,
    DREW,
    ENDED,
    EXCHANGE,
    EXCHANGED,
    FORGOT,
    HIDDEN,
    LAYOUTS,
    LOST,
    MEOW,
    NO_CARDS,
    PASS,
    PASSED,
    PLACED,
    PLAY,
    PURRR,
    REMOVED,
    SHUFFLED,
    TOO_LONG,
    WIDTH,
    Rules,
    card_of,
    play_move,
    space_of,
)
from tests.games.sequence.sequence_table import (
    FULL,
    at,
    cat,
    cover,
    give,
    kinds,
    pictures,
    play_and_draw,
    play_any,
    table,
)

LOSS = "loss-of-card=on"
DECK = Counter(dict.fromkeys(range(44), 2))
WINDOWS = [
    [at(row + down * n, column + across * n) for n in range(5)]
    for down, across in ((0, 1), (1, 0), (1, 1), (1, -1))
    for row in range(7 - 4 * down)
    for column in range(12)
    if 0 <= column + 4 * across < 12
]


def every_card(game):
    held = [card for seat in range(game.seats) for card in game.hand(seat)]
    return Counter([*game.cards[: game.deck()], *game.pile(), *held])


def kill(game, *cards):
    for card in cards:
        for space in pictures(game, card):
            game.board[space] = 2


def forget(game):
    play_any(game)
    game.play(DONE)


def remember(game):
    play_any(game)
    game.play(DRAW)


# The board, the deck and the players.


@pytest.mark.parametrize("layout", LAYOUTS)
def test_each_cat_is_pictured_twice_with_no_free_corners(layout):
    assert sorted(layout) == sorted([*range(42)] * 2)


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_cats_spaces_are_well_apart_and_never_share_a_line(layout):
    for card in range(42):
        one, other = divmod(layout.index(card), WIDTH), divmod(layout.rindex(card), WIDTH)
        down, across = abs(one[0] - other[0]), abs(one[1] - other[1])
        assert down + across >= 6
        assert 0 != down != across != 0


def test_the_deck_has_each_cat_and_each_wild_card_twice():
    assert every_card(table()) == DECK


def test_every_card_is_as_likely_to_be_dealt():
    dealt = Counter(card for deal in range(1, 2201) for card in Rules(2, (0, 0, 0), deal).hand(0))
    assert all(190 < dealt[card] < 310 for card in range(44))


@pytest.mark.parametrize(("seats", "cards"), [(2, 5), (3, 5), (4, 4), (6, 4)])
def test_hands_are_five_cards_alone_and_four_in_teams(seats, cards):
    game = table(seats=seats)
    assert [len(game.hand(seat)) for seat in range(seats)] == [cards] * seats
    assert game.deck() == 88 - seats * cards


def test_five_players_are_not_offered():
    assert SEATS == (2, 3, 4, 6)


@pytest.mark.parametrize(
    ("seats", "teams", "sides"),
    [
        (2, 3, [0, 1]),
        (3, 2, [0, 1, 2]),
        (4, 2, [0, 1, 0, 1]),
        (4, 3, [0, 1, 0, 1]),
        (6, 2, [0, 1, 0, 1, 0, 1]),
        (6, 3, [0, 1, 2, 0, 1, 2]),
    ],
)
def test_team_mates_alternate_and_share_a_colour(seats, teams, sides):
    game = table(seats=seats, options=f"teams={teams}")
    assert [game.side(seat) for seat in range(seats)] == sides
    assert game.sides() == max(sides) + 1
    assert [game.board[space_of(play_any(game))] - 1 for _ in sides] == sides


def test_team_mates_never_see_each_others_hands():
    game = table(seats=4)
    seen = game.seen_by(0)
    assert seen.hand(0) == game.hand(0)
    assert seen.hand(1) == seen.hand(2) == [HIDDEN] * 4
    assert not any(seen.cards)


def test_the_second_edition_has_its_own_layout():
    assert table().layout != table(options="edition=add-remove").layout


def test_the_second_edition_has_three_colours_only_for_three_players():
    assert [Rules(seats, (1, 1, 0), 1).sides() for seats in SEATS] == [2, 3, 2, 2]


# A turn.


def test_a_cat_goes_on_either_of_its_open_spaces():
    game = give(table(), [7])
    one, other = pictures(game, 7)
    assert game.legal() == [play_move(7, one), play_move(7, other)]
    game.board[one] = 1
    assert game.spaces(7) == [other]
    assert not game.allows(play_move(7, one))


def test_a_move_names_its_card_and_space():
    assert play_move(0, 0) == PLAY
    assert (card_of(play_move(MEOW, 83)), space_of(play_move(MEOW, 83))) == (MEOW, 83)


def test_a_drawn_card_takes_the_place_of_the_one_played():
    game = give(table(), [1, 2, 3, 4, 5])
    play_and_draw(game, play_move(3, game.spaces(3)[0]), 30)
    assert game.hand(0) == [1, 2, 30, 4, 5]
    assert game.turn() == 1


def test_purrr_goes_on_any_open_space():
    game = give(table("XO"), [PURRR])
    assert game.spaces(PURRR) == list(range(2, 84))
    play_and_draw(game, play_move(PURRR, 83), 30)
    assert (game.board[83], game.hand(0)) == (1, [30])


def test_meow_removes_another_colour_and_never_a_team_mates_chip():
    game = give(table("XOZX", seats=6, options="teams=3"), [MEOW])
    assert game.spaces(MEOW) == [1, 2]
    play_and_draw(game, play_move(MEOW, 2), 30)
    assert list(game.board[:4]) == [1, 2, 0, 1]
    assert list(game.events(1)[0]) == [REMOVED, 0, MEOW, 2]
    assert (game.hand(0), game.turn()) == ([30], 1)


def test_a_meow_with_no_chip_to_take_cannot_be_played():
    game = give(table("XX"), [MEOW])
    assert game.spaces(MEOW) == []
    assert game.legal() == [PASS]


# Winning.


def test_every_line_of_five_wins_at_once_whichever_chip_is_last():
    assert len(WINDOWS) == 140
    for window in WINDOWS:
        for last in window:
            game = give(table(), [PURRR])
            for space in window:
                game.board[space] = space != last
            game.play(play_move(PURRR, last))
            assert (game.winners(), game.line()) == ([0], window)


def test_lines_never_wrap_round_an_edge():
    for step in (1, 11, 13):
        for first in range(84 - 4 * step):
            spaces = list(range(first, first + 5 * step, step))
            for last in () if spaces in WINDOWS else (spaces[0], spaces[-1]):
                game = give(table(), [PURRR])
                for space in spaces:
                    game.board[space] = space != last
                game.play(play_move(PURRR, last))
                assert (game.winners(), game.line()) == (None, [])


def test_another_colour_breaks_a_line():
    game = table("XXOXX")
    cover(give(game, [cat(game, 0, 5)]), 0, 5)
    assert game.winners() is None


def test_filling_the_gap_in_a_line_of_six_is_one_win():
    game = table("XXX.XX")
    cover(give(game, [cat(game, 0, 3)]), 0, 3)
    assert (game.winners(), game.line()) == ([0], [0, 1, 2, 3, 4, 5])
    assert kinds(game) == [PLACED, ENDED]


def test_two_lines_made_by_one_chip_are_one_win():
    game = table(".XXXX", "XX", "X", "X", "X")
    cover(give(game, [cat(game, 0, 0)]), 0, 0)
    assert (game.winners(), game.line()) == ([0], [0, 1, 2, 3, 4, 12, 24, 36, 48])
    assert kinds(game) == [PLACED, ENDED]


@pytest.mark.parametrize(("teams", "winners"), [(2, [1, 3, 5]), (3, [1, 4])])
def test_the_whole_team_wins(teams, winners):
    game = give(table("OOOO", seats=6, options=f"teams={teams}"), [], [PURRR])
    game.play(PASS)
    game.play(play_move(PURRR, 4))
    assert game.winners() == winners


# Dead cards and passing.


def test_a_cat_card_is_dead_while_both_its_spaces_are_covered():
    game = table()
    one, other = pictures(game, 7)
    game.board[one] = 1
    assert not game.dead(7)
    game.board[other] = 2
    assert game.dead(7)


def test_a_meow_brings_a_dead_card_back():
    game = give(table(), [MEOW], [7])
    kill(game, 7)
    game.play(play_move(MEOW, pictures(game, 7)[0]))
    assert game.legal() == [play_move(7, pictures(game, 7)[0])]


def test_purrr_and_meow_are_never_dead():
    for game, card in ((table(*FULL), PURRR), (table(), MEOW)):
        give(game, [card])
        assert not game.dead(card)
        assert not game.allows(EXCHANGE + card)
        assert game.legal() == [PASS]


def test_one_dead_card_may_be_turned_in_each_turn():
    game = give(table(), [7, 8, 9])
    kill(game, 7, 8)
    assert game.legal()[:2] == [EXCHANGE + 7, EXCHANGE + 8]
    game.play(EXCHANGE + 7)
    assert (game.turn(), game.discard(0), kinds(game)) == (0, 7, [EXCHANGED])
    assert game.legal()[0] >= PLAY
    assert not game.allows(EXCHANGE + 8)
    play_any(game)
    play_any(game)
    assert game.allows(EXCHANGE + 8)


def test_turning_in_a_dead_card_is_optional_and_only_before_the_move():
    game = give(table(options=LOSS), [7, 9])
    kill(game, 7)
    play_any(game)
    assert game.legal() == [DRAW, DONE]
    assert not game.allows(EXCHANGE + 7)


def test_the_new_card_may_be_played_at_once():
    game = give(table(options=LOSS), [7])
    kill(game, 7)
    play_and_draw(game, EXCHANGE + 7, 30)
    assert game.legal() == [play_move(30, space) for space in pictures(game, 30)]


def test_a_hand_of_dead_cards_whose_replacement_is_dead_too_passes():
    game = give(table(), [7, 8, 9, 10, 11])
    kill(game, 7, 8, 9, 10, 11, 30)
    assert game.legal() == [EXCHANGE + card for card in (7, 8, 9, 10, 11)]
    play_and_draw(game, EXCHANGE + 9, 30)
    assert game.legal() == [PASS]
    game.play(PASS)
    assert (game.turn(), game.hand(0), kinds(game)) == (1, [7, 8, 30, 10, 11], [PASSED])


def test_nobody_passes_with_a_card_to_play():
    assert not table().allows(PASS)


# Discards.


def test_each_players_last_discard_is_public():
    game = table(seats=3)
    played = [card_of(play_any(game)) for _ in range(2)]
    assert [game.seen_by(2).discard(seat) for seat in range(3)] == [*played, -1]


@pytest.mark.parametrize("edition", ["cats", "add-remove"])
def test_an_empty_deck_is_rebuilt_from_all_the_discards(edition):
    game = table(options=f"edition={edition}")
    while game.deck():
        game.board[:] = bytes(84)
        play_any(game)
    assert len(game.pile()) == 78
    play_any(game)
    assert kinds(game) == [PLACED, SHUFFLED]
    assert (game.deck(), len(game.pile()), game.discard(0), game.discard(1)) == (78, 0, -1, -1)
    assert every_card(game) == DECK


# Loss of card.


def test_the_device_draws_for_you_by_default():
    game = table()
    play_any(game)
    assert (len(game.hand(0)), game.drawing(), game.asides()) == (5, False, [])
    assert not game.allows(DRAW)


def test_with_loss_of_card_drawing_is_a_move_of_its_own():
    game = table(options=LOSS)
    play_any(game)
    assert (len(game.hand(0)), game.drawing(), game.turn(), game.forgot()) == (4, True, 0, [])
    game.play(DRAW)
    assert (len(game.hand(0)), game.drawing(), game.turn(), kinds(game)) == (5, False, 1, [DREW])


def test_a_forgotten_card_can_be_claimed_until_the_next_player_has_moved_and_drawn():
    game = table(options=LOSS)
    forget(game)
    assert (kinds(game), game.asides()) == ([FORGOT], [CLAIM])
    play_any(game)
    game.play(CLAIM)
    assert (kinds(game), len(game.hand(0)), game.forgot()) == ([CLAIMED], 5, [])
    assert (game.turn(), game.drawing()) == (1, True)


def test_after_that_the_hand_stays_one_card_smaller():
    game = table(options=LOSS)
    forget(game)
    remember(game)
    assert kinds(game) == [DREW, LOST]
    assert not game.allows(CLAIM)
    remember(game)
    assert len(game.hand(0)) == 4


def test_the_next_players_exchange_does_not_end_the_claim():
    game = give(table(options=LOSS), [1, 2], [7, 8])
    kill(game, 7)
    forget(game)
    game.play(EXCHANGE + 7)
    assert game.forgot() == [0]


def test_the_next_players_late_draw_ends_the_claim():
    game = table(seats=3, options=LOSS)
    forget(game)
    forget(game)
    assert game.forgot() == [0, 1]
    game.play(CLAIM + 1)
    assert (kinds(game), game.forgot(), len(game.hand(0))) == ([CLAIMED, LOST], [], 4)


def test_a_late_draw_for_an_earlier_move_does_not_end_the_claim():
    game = table(options=LOSS)
    forget(game)
    forget(game)
    game.play(CLAIM)
    assert game.forgot() == [1]


def test_playing_on_without_a_forgotten_card_loses_it():
    game = table(options=LOSS)
    forget(game)
    forget(game)
    play_any(game)
    assert kinds(game) == [PLACED, LOST]
    game.play(DRAW)
    assert [len(game.hand(seat)) for seat in (0, 1)] == [4, 4]


# Draws.


def test_a_full_board_goes_on_and_a_meow_reopens_it():
    game = give(table("." + FULL[0][1:], *FULL[1:]), [PURRR], [MEOW])
    assert not game.allows(AGREE)
    game.play(play_move(PURRR, 0))
    assert (game.full(), game.winners(), game.asides()) == (True, None, [AGREE])
    game.play(play_move(MEOW, 0))
    assert (game.full(), game.asides()) == (False, [])


def test_a_draw_can_be_agreed_on_a_full_board():
    game = table(*FULL)
    game.play(AGREE)
    assert (game.winners(), game.line(), game.asides()) == ([], [], [])
    assert game.events(1)[0][2] == AGREED


def test_the_game_is_a_draw_after_300_turns():
    game = give(table(), [MEOW], [MEOW])
    for _ in range(300):
        game.play(PASS)
    assert game.winners() == []
    assert game.events(1)[0][2] == TOO_LONG


def test_five_in_a_row_on_the_last_turn_wins():
    game = give(table(), [MEOW], [MEOW])
    for _ in range(299):
        game.play(PASS)
    game.board[:4] = b"\2\2\2\2"
    game.hands[1][0] = PURRR
    game.play(play_move(PURRR, 4))
    assert game.winners() == [1]


def test_the_game_is_a_draw_when_nobody_has_a_card_or_can_claim_one():
    game = give(table(options=LOSS), [7], [])
    forget(game)
    game.play(PASS)
    assert (game.winners(), game.forgot()) == (None, [0])
    game.play(PASS)
    assert kinds(game) == [PASSED, LOST, ENDED]
    assert game.winners() == []
    assert game.events(1)[0][2] == NO_CARDS


# Whole games.


@pytest.mark.parametrize("seats", SEATS)
@pytest.mark.parametrize("loss", [0, 1])
def test_random_games_keep_every_card_and_every_mark_and_end_on_the_first_five(seats, loss):
    picker = random.Random(seats)
    for deal in range(1, 6):
        game = Rules(seats, (deal % 2, deal % 2 ^ 1, loss), deal)
        marks = [[] for _ in range(seats)]
        while game.winners() is None:
            claims = [move for move in game.asides() if move != AGREE]
            game.play(picker.choice(claims if claims and picker.random() < 0.7 else game.legal()))
            for event in game.events(game.fresh):
                if event[0] in (PLACED, REMOVED):
                    marks = [[*older, event] for older in marks]
                if event[0] in (PLACED, REMOVED, PASSED):
                    marks[event[1]] = []
                if event[0] in (PASSED, DREW, FORGOT, CLAIMED, LOST, SHUFFLED):
                    assert not any(event[2:])
            assert [game.since(seat) for seat in range(seats)] == marks
            assert every_card(game) == DECK
            board = game.board
            fives = [w for w in WINDOWS if board[w[0]] and all(board[s] == board[w[0]] for s in w)]
            assert game.line() == sorted({space for window in fives for space in window})
            assert bool(game.winners()) == bool(fives)
            if game.moves % 50 == 0:
                allowed = [move for move in range(-2, 46 * PLAY) if game.allows(move)]
                assert allowed == sorted(game.legal() + game.asides())
