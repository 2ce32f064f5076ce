"""Reading carpets, naming their faults, and the two that come with the game."""

import random
from collections import Counter

import pytest

from catgames.core.match import EASY
from catgames.games.wolle import carpet
from catgames.games.wolle.carpet import Carpet, CarpetError, read
from catgames.games.wolle.carpet_check import faults
from catgames.games.wolle.rules import BLOCK, EMPTY, MOUSE, PAW, PLANE, ROLL, SHADED, SOCK, THREAD
from catgames_desktop import paths
from catgames_desktop.referees import Referee
from tests.games.wolle.wolle_table import spell

GOOD = """\
timer 5 3 1
bonus 1 2 3 4 5 10
. . W . . . . . . . . *
M M M M M M . . . . . .
S S S S S S . . . . . .
P P P P P P . . . . . .
o o o o o o o o o o o o
X X X X X X X X . . . .
. . . . . . . . . . . .
. . . . . . . . . . . .
. . . . . . . . . . . .
. . . . . . . . . . . .
"""
REFEREE = Referee("wolle")
both_carpets = pytest.mark.parametrize("index", [0, 1], ids=["a", "b"])


@pytest.fixture(autouse=True)
def carpets_from_any_folder(monkeypatch, tmp_path):
    monkeypatch.setattr(carpet, "FOLDER", str(paths.DRIVE / "assets" / "carpets"))
    monkeypatch.chdir(tmp_path)


def facts(parsed):
    return parsed.kinds, parsed.origin, parsed.timer, parsed.bonuses


def edited(line, text):
    lines = GOOD.splitlines()
    lines[line - 1 : line] = text.splitlines()
    return lines


def test_a_good_carpet():
    parsed = Carpet(GOOD.splitlines())
    assert list(parsed.kinds[:72:12]) == [EMPTY, MOUSE, SOCK, PLANE, SHADED, BLOCK]
    assert list(parsed.kinds[:12]) == [EMPTY] * 11 + [PAW]
    assert facts(parsed)[1:] == (2, [5, 3, 1], [1, 2, 3, 4, 5, 10])
    assert faults(parsed) == []


def test_the_timer_and_bonus_lines_may_be_left_out():
    assert facts(Carpet(GOOD.splitlines()[2:]))[2:] == ([4, 4, 3, 3, 2, 2, 1], [2, 3, 4, 5, 6, 7])


TYPED = {
    "lower case": GOOD.lower().encode(),
    "upper case": GOOD.upper().encode(),
    "notepad": GOOD.replace("\n", "\r\n").encode("utf-8-sig"),
    "utf-16": GOOD.encode("utf-16"),
    "tabs": GOOD.replace(" ", "\t").encode(),
    "commas": GOOD.replace(" ", ",").encode(),
    "quoted cells": ('"' + GOOD.replace(" ", '";"').replace("\n", '"\n"')).encode(),
    "no spaces": (GOOD[:31] + GOOD[31:].replace(" ", "")).encode(),
    "ellipses": GOOD.replace(". . .", "\u2026").encode(),
    "zeroes": GOOD.replace("o o", "0 0").encode(),
    "notes": ("# mine\n\n" + GOOD.replace("\n", "  # note\n\n  ")).encode(),
    "like settings": GOOD.replace("timer 5 3 1", "Timer = [5, 3, 1]").encode(),
    "plural": GOOD.replace("bonus", "Bonuses:").encode(),
    "numbers last": (GOOD[31:] + GOOD[:30]).encode(),
}


@pytest.mark.parametrize("name", TYPED)
def test_it_reads_the_same_however_it_was_typed(name, tmp_path):
    (tmp_path / "mine.txt").write_bytes(TYPED[name])
    assert facts(read("mine.txt")) == facts(Carpet(GOOD.splitlines()))


@pytest.mark.parametrize(
    ("line", "text", "fault"),
    [
        (1, "timer 5 7", "line 1, column 9: timer numbers go from 1 to 6"),
        (1, "timer five", "line 1, column 7: timer numbers go from 1 to 6"),
        (1, "timer", "line 1, column 6: timer has 1 to 7 numbers"),
        (1, "timer 1 1 1 1 1 1 1 1", "line 1, column 21: timer has 1 to 7 numbers"),
        (2, "bonus 1 2 3", "line 2, column 12: bonus has 6 numbers"),
        (2, "bonus -1", "line 2, column 7: bonus numbers go from 0 to 20"),
        (2, "timer 1", "line 2, column 1: there is a timer line already"),
        (3, "...........*", "line 3, column 1: the top row needs a W for the wool"),
        (3, "W.W........*", "line 3, column 3: only one W, in the top row"),
        (9, "...W........", "line 9, column 4: only one W, in the top row"),
        (9, ". . k", "line 9, column 5: 'k' is not one of . o X M S P * W"),
        (9, "\x1b", "line 9, column 1: this is not one of . o X M S P * W"),
        (9, "...........", "line 9, column 12: a row has 12 dots, not 11"),
        (9, " ..............", "line 9, column 14: a row has 12 dots, not 14"),
        (9, "..#", "line 9, column 3: a row has 12 dots, not 2 (a block is X; # starts a note)"),
        (9, "", "line 12, column 1: a carpet has 10 rows, not 9"),
        (13, "............", "line 13, column 1: a carpet has only 10 rows"),
        (7, "ooooo.......", "line 3, column 1: the 6 cups need shaded dots (o)"),
    ],
)
def test_a_fault_is_named_with_its_line_and_column(line, text, fault):
    with pytest.raises(CarpetError) as caught:
        Carpet(edited(line, text))
    assert str(caught.value) == fault


@pytest.mark.parametrize(
    ("line", "text", "found"),
    [
        (3, "..W.........", ["line 3, column 1: a carpet has 1 paw (*), not 0"]),
        (4, "MMMMMM..M...", ["line 4, column 9: a carpet has 6 mice (M), not 7"]),
        (7, "oooooo......", ["line 3, column 1: a carpet has 12 or more shaded dots (o), not 6"]),
        (8, "X...........", ["line 3, column 1: a carpet has 8 to 14 blocks (X), not 1"]),
    ],
)
def test_the_check_counts_things(line, text, found):
    assert list(map(str, faults(Carpet(edited(line, text))))) == found


def test_the_check_finds_a_paw_that_is_walled_in_or_off_the_edge():
    lines = edited(3, "..W.........")
    lines[7:9] = ["XXXXXXXXXXXX", "...*........"]
    assert list(map(str, faults(Carpet(lines)))) == [
        "line 9, column 4: this paw cannot be reached",
        "line 9, column 4: the paw belongs on the edge",
    ]


def test_a_huge_file_is_refused_by_name(tmp_path):
    (tmp_path / "huge.txt").write_text(GOOD + "#" * 5000)
    with pytest.raises(ValueError, match=r"huge\.txt is too big"):
        read("huge.txt")


def test_a_mangled_carpet_is_read_or_has_a_named_fault():
    picker = random.Random(1)
    outcomes = Counter()
    for _ in range(1500):
        letters = list(GOOD)
        for _ in range(picker.randint(1, 3)):
            letters[picker.randrange(len(letters))] = picker.choice("\n #.oW*9-\xdf\xb2\u2026\0")
        try:
            parsed = Carpet("".join(letters).splitlines())
        except CarpetError as error:
            outcomes[min(error.line, error.column) >= 1] += 1
        else:
            assert len(parsed.kinds) == 120
            outcomes["unfair" if faults(parsed) else "fair"] += 1
    assert set(outcomes) == {True, "fair", "unfair"}


@both_carpets
def test_our_carpets_have_their_counts_and_everything_can_be_reached(index):
    assert faults(read(f"{carpet.FOLDER}/{'ab'[index]}.txt")) == []


@both_carpets
def test_every_first_roll_has_several_moves(index):
    fewest = {}
    for deal in range(1, 60):
        game = REFEREE.deal((EASY,), (index, 0, 0, 1, 0, 0), deal).game
        game.play(ROLL)
        fewest[game.roll()] = len(game.legal()) - 1
    assert len(fewest) == 6
    assert min(fewest.values()) >= 3


def easy_games(index):
    """For 200 games of two easy players: the game, its rolls, and each seat's first direction."""
    for deal in range(1, 201):
        match = REFEREE.deal((EASY, EASY), (index, 0, 0, 1, 0, 0), deal)
        game = match.game
        rolls = 0
        openings = {}
        while game.winners() is None:
            move = REFEREE.decide(match)
            rolls += move == ROLL
            if move >= THREAD:
                openings.setdefault(game.turn(), spell(game, move)[0])
            game.play(move)
        yield game, rolls, openings


def test_games_last_12_to_20_rolls_no_opening_always_wins_and_blue_is_harder():
    points = []
    for index in (0, 1):
        games = list(easy_games(index))
        assert 12 <= sum(rolls for _, rolls, _ in games) / len(games) <= 20
        tried, won = Counter(), Counter()
        for game, _, openings in games:
            tried.update(openings.values())
            won.update(openings[seat] for seat in game.winners())
        assert all(0.3 < won[way] / tried[way] < 0.7 for way in "LDR")
        points.append(sum(game.score(0) + game.score(1) for game, _, _ in games))
    assert points[1] < 0.9 * points[0]


def test_the_dots_of_an_endless_row_are_counted_and_not_kept():
    parsed = Carpet.__new__(Carpet)
    with pytest.raises(CarpetError, match="line 3, column 13: a row has 12 dots, not 3000"):
        parsed.__init__(edited(3, "." * 1500 + "\u2026" * 500))
    assert len(parsed.columns) < 30
