"""One test for each ruling, on small carpets with a loaded die."""

import itertools
import random

import pytest

from catgames.core.game import Game
from catgames.games.wolle import rules
from catgames.games.wolle.rules import (
    DRAWING,
    FINISH,
    OVER,
    PASS,
    PLACE,
    PLACING,
    ROLL,
    ROLLING,
    SET,
    SHADED,
    Rules,
    stops,
)
from catgames.games.wolle.words import tell
from tests.games.wolle.wolle_table import carpet_text, dot, go, roll, table, threads

SET_ROW = ".....WMSP..."
PAW_ROW = ".....W.*...."


def told(game):
    return [tell(game, event) for event in game.events(game.fresh)]


def test_one_roll_serves_every_seat_and_the_die_goes_round():
    game = table(seats=3)
    order = []
    for _ in range(4):
        assert (game.phase(), game.legal()) == (ROLLING, [ROLL])
        turn = [game.turn()]
        roll(game, 1)
        while game.phase() == DRAWING:
            assert game.roll() == 1
            turn.append(game.turn())
            go(game, "D")
        order.append(turn)
    assert order == [[0, 0, 1, 2], [1, 1, 2, 0], [2, 2, 0, 1], [0, 0, 1, 2]]


def test_the_die_shows_nothing_at_first_and_then_every_face():
    faces = set()
    for deal in range(1, 60):
        game = table(deal=deal)
        assert game.roll() == 0
        game.play(ROLL)
        faces.add(game.roll())
    assert faces == {1, 2, 3, 4, 5, 6}


def test_a_solo_player_has_a_score_and_wins():
    game = table(SET_ROW)
    go(game, "RR")
    roll(game, 1)
    game.play(PASS)
    assert (game.winners(), game.score(0)) == ([0], 2)


def test_by_default_each_sheet_gets_six_cups_of_its_own_on_shaded_dots():
    game = table(seats=6, cups="random")
    for seat in range(6):
        assert len(set(game.cups(seat))) == 6
        assert {game.carpet[cup] for cup in game.cups(seat)} == {SHADED}
    assert len({frozenset(game.cups(seat)) for seat in range(6)}) > 3


def test_placed_cups_go_on_free_shaded_dots_and_the_sheets_are_dealt_again():
    deals = set()
    for deal in range(1, 100, 3):
        game = table(seats=3, deal=deal, cups="placed")
        placed = []
        for seat in range(3):
            free = list(range(108, 120))
            placed.append(free[seat : seat + 6])
            for cup in placed[seat]:
                assert (game.phase(), game.turn()) == (PLACING, seat)
                assert game.legal() == [PLACE + spot for spot in free]
                game.play(PLACE + cup)
                free.remove(cup)
        assert (game.phase(), game.turn()) == (ROLLING, 0)
        deals.add(tuple(placed.index(game.cups(seat)) for seat in range(3)))
    assert deals == set(itertools.permutations(range(3)))


def test_a_move_is_exactly_the_roll_with_at_most_one_bend():
    game = table()
    roll(game, 3)
    assert threads(game) == {"LLL", "RRR", "DDD"} | {
        *("LLD", "LDD", "RRD", "RDD"),
        *("DDL", "DLL", "DDR", "DRR"),
    }


def test_a_move_stays_on_the_carpet_and_enters_no_block():
    game = table("...........W", "..........X.")
    roll(game, 2)
    assert threads(game) == {"LL", "DD"}


def test_no_segment_is_used_twice_but_a_move_may_set_off_any_other_way():
    game = table()
    go(game, "DD")
    roll(game, 2)
    assert threads(game) == {"DD", "DL", "DR", "LL", "LU", "LD", "RR", "RU", "RD"}


def test_with_the_strict_bend_a_new_direction_uses_up_the_bend():
    game = table(strict_bend="on")
    go(game, "RD")  # the first move has no direction to keep
    roll(game, 2)
    assert threads(game) == {"DD", "DL", "DR", "LL", "RR"}


def test_the_thread_may_cross_and_stop_on_a_visited_dot():
    game = table()
    go(game, "DD", "RU")
    roll(game, 1)
    assert threads(game) == {"L", "U", "R"}
    go(game, "L")
    assert game.head(0) == dot(1, 5)
    assert game.links(0)[dot(1, 5)] == 1 | 2 | 4
    game = table()
    go(game, "DD", "RU", "LL")
    assert game.links(0)[dot(1, 5)] == 15


def test_without_crossing_no_visited_dot_is_entered_not_even_the_start():
    game = table(crossing="off")
    go(game, "DD", "RU")
    roll(game, 2)
    assert threads(game) == {"UR", "RR", "RU", "RD"}


def test_items_and_cups_count_when_first_reached_in_passing_or_at_the_end():
    game = table(".....W......", ".....M......", ".....SP.....")
    go(game, "DD")
    assert game.counts(0) == (1, 1, 0, 0)
    go(game, "RU", "LL")
    assert game.counts(0) == (1, 1, 1, 0)


def test_a_cup_falls_once_and_only_on_its_own_sheet():
    game = table(".....W......", ".....o......", seats=2, cups="placed")
    for cup in (dot(1, 5), *range(108, 113), *range(108, 114)):
        game.play(PLACE + cup)
    go(game, "DD", "DD", "RU", "RU", "LL", "LL")
    for seat in (0, 1):
        knocked = dot(1, 5) in game.cups(seat)
        assert (game.counts(seat)[3], game.score(seat)) == (knocked, -2 * knocked)
    assert game.score(0) != game.score(1)


@pytest.mark.parametrize("die", [2, 3, 6])
def test_a_thread_that_reaches_the_paw_within_the_roll_may_stop_for_five(die):
    game = table(PAW_ROW)
    roll(game, die)
    go(game, "RR*")
    assert (game.stopped(0), game.score(0), game.head(0)) == (True, 5, dot(0, 7))


def test_the_paw_is_out_of_reach_of_a_short_roll():
    game = table(PAW_ROW)
    roll(game, 1)
    assert not any(map(stops, game.legal()))


def test_going_on_past_the_paw_earns_nothing_and_standing_there_is_no_stop():
    game = table(PAW_ROW)
    go(game, "RR")
    roll(game, 2)
    assert not any(map(stops, game.legal()))
    go(game, "RR")
    assert (game.stopped(0), game.score(0)) == (False, 0)


def test_a_seat_that_stopped_neither_rolls_nor_draws_again():
    game = table(PAW_ROW, seats=2)
    go(game, "RR*", "DD")
    for _ in range(3):
        assert game.turn() == 1
        go(game, "D")
        assert game.phase() == ROLLING


def test_the_game_ends_when_every_thread_has_stopped():
    game = table(PAW_ROW, seats=2)
    go(game, "RR*", "RR*")
    assert game.phase() == OVER


def test_a_player_may_always_pass_and_plays_again_on_the_next_roll():
    game = table(seats=2)
    roll(game, 2)
    game.play(PASS)
    go(game, "DD", "D", "D")
    assert (game.head(0), game.head(1)) == (dot(1, 5), dot(3, 5))


def test_a_seat_with_no_move_still_passes_for_itself():
    game = table("....XWX.....", ".....X......")
    roll(game, 1)
    assert game.legal() == [PASS]


def test_the_timer_starts_after_the_turn_of_the_first_set():
    game = table(SET_ROW, seats=2, timer="1 1")
    go(game, "RR", "DD", "D")
    assert not game.timing()
    go(game, "R")
    assert (game.timing(), game.crossed()) == (True, 0)
    game = table(SET_ROW, seats=2, timer="1 1")
    go(game, "RRR")
    assert not game.timing()
    go(game, "DDD")
    assert told(game) == ["Tigs goes 3 down", "Mochi has a set: the timer starts"]


@pytest.mark.parametrize(("die", "crossed"), [(2, 0), (3, 1), (6, 1)])
def test_a_roll_of_the_top_number_or_more_crosses_off_that_one_number(die, crossed):
    game = table(SET_ROW, timer="3 2 1")
    go(game, "RRR")
    roll(game, die)
    assert (game.crossed(), game.timer()) == (crossed, [3, 2, 1])


def test_the_game_ends_after_the_turn_that_crosses_off_the_last_number():
    game = table(SET_ROW, seats=2, timer="2")
    go(game, "RRR", "RRR", "DD")
    assert (game.crossed(), game.winners()) == (1, None)
    assert not game.pass_ends_game()
    go(game, "DD")
    assert game.phase() == OVER


def test_the_game_ends_after_a_turn_in_which_no_thread_grew_with_a_warning():
    game = table(seats=2)
    go(game, "D")
    assert not game.pass_ends_game()
    game.play(PASS)
    roll(game, 1)
    assert not game.pass_ends_game()
    game.play(PASS)
    assert game.pass_ends_game()
    game.play(PASS)
    assert game.phase() == OVER


def test_the_warning_also_comes_when_those_still_to_draw_are_stuck():
    game = table("...X.W......", "....X.......", seats=2, deal=2)
    go(game, "L", "R")
    roll(game, 1)
    assert game.turn() == 0
    assert game.pass_ends_game()


def test_the_score_adds_items_sets_and_the_paw_and_takes_off_cups():
    """The printed example: 5 mice, 6 socks, 2 planes, 2 cups and the paw."""
    game = table("WMMMMMSSSSSS", ".....*oooPPo", cups="placed")
    for cup in (dot(1, 7), dot(1, 8), *range(108, 112)):
        game.play(PLACE + cup)
    go(game, "RRRRRR", "RRRRRD", "LLLLLL*")
    assert game.counts(0) == (5, 6, 2, 2)
    assert game.breakdown(0) == (13, 2 + 3, 5, -4)
    assert game.score(0) == 19


def test_a_tie_goes_to_most_items():
    game = table("MMMMMW.*....", seats=2)
    roll(game, 5)
    go(game, "RR*", "LLLLL")
    roll(game, 1)
    game.play(PASS)
    assert (game.score(0), game.score(1), game.winners()) == (5, 5, [1])


def test_a_tie_in_items_too_is_shared():
    game = table("....MWS.....", seats=3)
    go(game, "L", "D", "R")
    roll(game, 1)
    for _ in range(3):
        game.play(PASS)
    assert game.winners() == [0, 2]


def test_the_variant_without_cups():
    game = table(".....Wo.....", cups="none")
    go(game, "R")
    assert (game.cups(0), game.score(0)) == ([], 0)


def test_no_cup_penalty_is_chosen_for_each_player():
    game = table(".....Wo.....", seats=2, cups="placed", no_penalty="1")
    for cup in (dot(0, 6), *range(108, 113)) * 2:
        game.play(PLACE + cup)
    go(game, "R", "R")
    assert [(game.counts(seat)[3], game.score(seat)) for seat in (0, 1)] == [(1, -2), (1, 0)]


def test_paper_play_is_only_the_die_and_the_timer():
    game = table(timer="3 1", paper="on", cups="placed")
    assert game.legal() == [ROLL]
    roll(game, 6)
    assert game.legal() == [ROLL, SET, FINISH]
    game.play(SET)
    assert told(game) == ["Someone has a set: the timer starts"]
    assert (game.timing(), game.crossed(), game.legal()) == (True, 0, [ROLL, FINISH])
    for die, crossed in ((2, 0), (3, 1), (1, 2)):
        roll(game, die)
        assert game.crossed() == crossed
    assert game.legal() == [FINISH]  # the last roll is still to be drawn
    game.play(FINISH)
    assert game.winners() == []


def test_paper_play_ends_when_nobody_could_draw():
    game = table(paper="on")
    roll(game, 6)
    game.play(FINISH)
    assert (game.phase(), game.winners()) == (OVER, [])


def test_the_latest_move_stays_known_through_a_pass_and_a_save():
    game = table(seats=2)
    assert game.last(0) == []
    go(game, "RD", "DD", "D")
    game.play(PASS)
    assert Rules.unpack(game.pack()).last(0) == [dot(0, 5), dot(0, 6), dot(1, 6)]


def test_a_saved_game_carries_its_carpet():
    game = table(SET_ROW, timer="6 5")
    twin = Rules.unpack(game.pack())
    assert (twin.carpet, twin.timer(), twin.origin()) == (game.carpet, [6, 5], dot(0, 5))


def test_moves_are_told_in_words():
    game = table(".....WM.....", "......S*....", timer="1")
    roll(game, 4)
    assert told(game) == ["Mochi rolls 4"]
    go(game, "RDDD")
    assert told(game) == ["Mochi goes 1 right, 3 down: 2 items"]
    go(game, "RUU*")
    assert told(game) == ["Mochi goes 1 right, 2 up to stop at the paw"]


def spelled_out(game, visited, used, facing):
    """The moves that the rules allow, found by trying every string of steps."""
    steps = {"U": (-1, 0), "R": (0, 1), "D": (1, 0), "L": (0, -1)}
    found = set()
    trails = [("", [divmod(game.head(0), 12)])]
    for text, trail in trails:
        if text and game.carpet[dot(*trail[-1])] == rules.PAW:
            found.add(text + "*")
        if len(text) == game.roll():
            found.add(text)
            continue
        for letter, (down, right) in steps.items():
            to = (trail[-1][0] + down, trail[-1][1] + right)
            if (
                0 <= to[0] < 10
                and 0 <= to[1] < 12
                and game.carpet[dot(*to)] != rules.BLOCK
                and len(list(itertools.groupby(facing + text + letter))) <= 2
                and to not in trail
                and dot(*to) not in visited
                and frozenset((dot(*to), dot(*trail[-1]))) not in used
            ):
                trails.append((text + letter, [*trail, to]))
    return found


@pytest.mark.parametrize("crossing", ["on", "off"])
@pytest.mark.parametrize("strict", ["on", "off"])
def test_the_legal_moves_are_those_that_a_plain_search_finds(crossing, strict):
    picker = random.Random(1)
    for deal in range(1, 60):
        signs = picker.sample("W" + "." * 11, 12) + picker.choices(".X*", (20, 2, 1), k=96)
        rows = ["".join(signs[at : at + 12]) for at in range(0, 108, 12)]
        game = table(*rows, deal=deal, crossing=crossing, strict_bend=strict)
        trail = [game.origin()]
        facing = ""
        while game.winners() is None:
            game.play(ROLL)
            used = {frozenset(pair) for pair in itertools.pairwise(trail)}
            moves = spelled_out(game, trail if crossing == "off" else (), used, facing)
            assert threads(game) == moves, carpet_text(*rows)
            assert len(game.legal()) == len(moves) + 1
            onward = sorted(move for move in moves if "*" not in move)
            if not onward:
                break
            text = picker.choice(onward)
            go(game, text)
            trail += game.last(0)[1:]
            facing = text[-1] if strict == "on" else ""
            for twin in (Rules.unpack(game.pack()), game.seen_by(0)):
                assert (twin.threads, twin.walls) == (game.threads, game.walls)
            assert game.seen_by(0).pack() == Game.seen_by(game, 0).pack()
