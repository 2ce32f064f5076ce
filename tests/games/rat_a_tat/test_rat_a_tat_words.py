"""What Rat-a-Tat Cat tells the table."""

import random

from catgames.games.rat_a_tat.rules import (
    CHOOSING,
    DISCARD,
    DONE,
    DRAW_TWO,
    KEEP,
    KNOCK,
    LOOK,
    NEXT,
    PEEK,
    SWAP,
    TAKE,
    swap_move,
)
from catgames.games.rat_a_tat.words import recap, tell
from tests.games.rat_a_tat.rat_a_tat_table import draw, idle, new, piles, table

ROW = (1, 2, DRAW_TWO, 4)


def test_what_the_table_saw_is_told_to_each_player_on_one_screen():
    game = table(*[ROW] * 6)
    assert recap(game, 0) == []
    idle(game)
    for move in (TAKE, KEEP + 1, DONE):
        game.play(move)
    for card, move in ((PEEK, LOOK + 3), (SWAP, swap_move(0, 0, 2)), (0, KEEP + 2)):
        draw(game, card)
        game.play(move)
        game.play(DONE)
    idle(game, knock=True)
    assert recap(game, 0) == [
        (1, "Took the 9", "New 2nd card, threw 2"),
        (2, "Drew a card", "Peeked at 4th card"),
        (3, "Drew a card", "Swap 1st for YOUR 3rd"),
        (4, "Drew a card", "New 3rd, threw Draw 2"),
        (5, "Drew a card, KNOCKED!", "Threw away 9"),
    ]
    assert [entry[0] for entry in recap(game, 2)] == [3, 4, 5]
    assert recap(game, 2)[0][2] == "Swap 1st for Mochi 3rd"


def chain(*thrown):
    game = table(ROW, ROW)
    draw(game, DRAW_TWO)
    for at, card in enumerate(thrown, 1):
        draw(game, card)
        draw(game, DRAW_TWO if at < len(thrown) else 0, DISCARD)
    game.play(KEEP)
    return game


def test_the_longest_draw_two_chain_is_told_with_its_discards():
    game = chain(9, 8, 7)
    game.play(DONE)
    assert recap(game, 1) == [(0, "Draw 2, threw 9 8 7", "New 1st card, threw 1")]


def test_a_crowded_line_keeps_the_knock_and_the_latest_discard():
    game = chain(SWAP, SWAP, PEEK)
    game.play(KNOCK)
    assert recap(game, 1)[0][1] == "Draw 2, no Peek, KNOCK"


def test_a_new_round_starts_with_nothing_to_tell():
    game = table(ROW, ROW)
    idle(game, knock=True)
    idle(game)
    assert recap(game, 0) == [(1, "Drew a card", "Threw away 9")]
    game.play(NEXT)
    assert recap(game, 0) == recap(game, 1) == []


def test_the_recap_fits_and_lists_exactly_the_turns_since_the_viewers_own():
    picker = random.Random(1)
    for seats in range(2, 7):
        game = new(seats, end="limit", limit=400)
        turns = []
        while game.winners() is None:
            if game.phase() == CHOOSING:
                seat = game.turn()
                told = recap(game, seat)
                since = turns[turns.index(seat) + 1 :] if seat in turns else turns
                assert [entry[0] for entry in told] == since
                assert all(0 < len(line) <= 22 for entry in told for line in entry[1:])
                assert told == recap(game.seen_by(seat), seat)
                turns = [*since, seat]
            move = picker.choice(game.legal())
            turns = [] if move == NEXT else turns
            game.play(move)


def test_the_log_names_places_and_only_cards_that_are_face_up():
    game = table(ROW, ROW)
    draw(game, 7)
    game.play(KEEP + 1)
    game.play(KNOCK)
    draw(game, SWAP)
    piles(game, [3, 3], [2])
    game.play(swap_move(3, 0, 1))
    assert [tell(game, event) for event in game.events(10)] == [
        "Mochi draws",
        "Mochi replaces the 2nd card, throws 2",
        "Mochi knocks",
        "Tigs draws",
        "Tigs shows Swap",
        "Tigs swaps the 4th card for Mochi's 2nd",
        "Mochi gets 3 for the 3rd card",
        "Mochi scores 12",
        "Tigs gets 3 for the 3rd card",
        "Tigs scores 13",
    ]
