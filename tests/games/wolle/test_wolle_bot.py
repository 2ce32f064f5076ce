"""The computer players: `easy` as defined, and `hard` where the right move is plain."""

from collections import Counter

import pytest

from catgames.core.match import EASY, HARD, RANDOM, Match
from catgames.games.wolle.rules import PLACE
from catgames_desktop import paths
from catgames_desktop.referees import Referee
from tests.games.wolle.wolle_table import dot, go, roll, spell, table

REFEREE = Referee("wolle")


def choices(game, level, tries=40):
    """How often the level makes each move, over many deal numbers."""
    found = Counter()
    for game.deal in range(1, tries + 1):
        found[spell(game, REFEREE.decide(Match(game, [level] * game.seats)))] += 1
    return found


def test_random_picks_evenly_passing_and_stopping_included():
    game = table(".....W*.....")
    roll(game, 1)
    found = choices(game, RANDOM, 1000)
    assert set(found) == {"pass", "L", "D", "R", "R*"}
    assert all(160 < count < 240 for count in found.values())


def test_easy_takes_the_most_points_now_with_ties_at_random():
    game = table("....MWS.....")
    roll(game, 1)
    assert set(choices(game, EASY)) == {"L", "R"}


def test_easy_counts_a_set_bonus():
    game = table(".....W......", ".....M......", "...MMSP.....")
    go(game, "DD")
    roll(game, 2)
    assert set(choices(game, EASY)) == {"RR", "RU", "RD"}


@pytest.mark.parametrize(("gentle", "moves"), [("off", {"D"}), ("on", {"L", "D", "R"})])
def test_easy_avoids_cups_that_cost_it_points(gentle, moves):
    game = table("....oWo.....", cups="placed", no_penalty=gentle)
    for cup in (dot(0, 4), dot(0, 6), *range(108, 112)):
        game.play(PLACE + cup)
    roll(game, 1)
    assert set(choices(game, EASY)) == moves


def test_easy_passes_only_when_it_must():
    game = table("....XWo.....", ".....X......", seats=2, cups="placed")
    for cup in (dot(0, 6), *range(108, 113)) * 2:
        game.play(PLACE + cup)
    roll(game, 1)
    assert set(choices(game, EASY)) == {"R"}
    assert set(choices(game, HARD)) <= {"R", "pass"}


@pytest.mark.parametrize(("timer", "stop"), [("1 1 1", False), ("1 1", True), ("1", True)])
def test_easy_stops_at_the_paw_once_at_most_one_number_is_left(timer, stop):
    game = table(".....WMSP*..", timer=timer)
    go(game, "RRR")
    roll(game, 1)
    assert set(choices(game, EASY)) == ({"R*"} if stop else {"R", "D"})


def test_easy_stops_at_the_paw_when_it_has_no_other_move():
    game = table("....XW*X....", ".....XX.....")
    roll(game, 3)
    assert set(choices(game, EASY)) == {"R*"}


def test_hard_leaves_an_item_in_a_dead_end():
    game = table("...XMW.SP...", "....X.......")
    roll(game, 1)
    assert set(choices(game, EASY)) == {"L"}
    assert "L" not in choices(game, HARD, 3)


def test_hard_takes_the_paw_on_the_last_turn_and_not_on_the_first():
    game = table(".....W*.....", "MSPMSPMSPMSP")
    roll(game, 1)
    assert "R*" not in choices(game, HARD, 3)
    game = table(".....WMSP*..", "........M...", timer="1")
    go(game, "RRR")
    roll(game, 1)
    assert set(choices(game, HARD, 3)) == {"R*"}


@pytest.mark.parametrize(("first", "ends"), [("LLLLLL", True), ("DDDDDD", False)])
def test_hard_ends_the_game_by_passing_only_when_it_is_ahead(first, ends):
    game = table("MMMMMMW*....", seats=2)
    go(game, first, "R*")
    roll(game, 1)
    assert (set(choices(game, HARD, 3)) == {"pass"}) == ends


@pytest.mark.parametrize("carpet", [0, 1])
@pytest.mark.parametrize(("rival", "least"), [(EASY, 77), (RANDOM, 96)])
def test_hard_is_strong_in_a_short_match(carpet, rival, least, monkeypatch):
    """A guard against a broken bot. docs/match.md has the rates over 1,000 games."""
    monkeypatch.chdir(paths.DRIVE)
    wins = 0
    for deal in range(1, 101):
        match = REFEREE.deal((HARD, rival), (carpet, 0, 0, 1, 0, 0), deal)
        list(REFEREE.play(match))
        wins += match.game.winners() == [0]
    assert wins >= least
