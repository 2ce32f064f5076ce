"""The puzzles: their files, the solver that proves their best scores, and `catgames check`."""

import random

import pytest

from catgames.games.wolle import puzzle_file, puzzle_list
from catgames.games.wolle.carpet import CarpetError
from catgames.games.wolle.puzzle_file import Puzzle
from catgames.games.wolle.puzzle_list import stars_for
from catgames.games.wolle.puzzle_rules import Rules
from catgames_desktop import paths
from catgames_desktop.cli import dispatch
from catgames_desktop.games.wolle.solver import solve

FOURTH = (paths.DRIVE / puzzle_list.path(3)).read_text()
THIRD = (paths.DRIVE / puzzle_list.path(2)).read_text()


def ours(number):
    return puzzle_file.read(str(paths.DRIVE / puzzle_list.path(number)))


def by_brute_force(game):
    """The best score, by playing every move with the real rules."""
    if game.winners() is not None:
        return game.score(0)
    scores = []
    for move in game.legal():
        after = game.seen_by(0)
        after.__class__ = Rules
        after.play(move)
        scores.append(by_brute_force(after))
    return max(scores)


def check(tmp_path, capsys, data):
    (tmp_path / "mine.txt").write_bytes(data if isinstance(data, bytes) else data.encode())
    status = dispatch(["check", str(tmp_path / "mine.txt")])
    return status, capsys.readouterr().out.replace(str(tmp_path / "mine.txt"), "").strip()


@pytest.mark.parametrize("number", range(puzzle_list.OURS))
def test_the_best_score_in_each_file_is_the_solvers_and_the_real_rules_give_it(number):
    puzzle = ours(number)
    solution = solve(puzzle)
    game = Rules.of(puzzle)
    rolls = []
    for move in solution.moves:
        rolls.append(game.roll())
        game.play(move)
    assert game.winners() == [0]
    assert game.score(0) == solution.score == puzzle.best
    assert rolls == puzzle.rolls[: len(rolls)]


def test_there_are_thirty_and_they_grow_from_one_move_to_seven():
    assert len(list((paths.DRIVE / "assets/puzzles").iterdir())) == 30
    lengths = [len(ours(number).rolls) for number in range(30)]
    assert lengths == sorted(lengths) and (lengths[0], lengths[-1]) == (1, 7)


@pytest.mark.parametrize("seed", range(25))
def test_the_solver_agrees_with_trying_every_move(seed):
    picker = random.Random(seed)
    signs = list("MMMMMSSSSSPPPPPCCCCCC**" + "X" * 22)
    dots = picker.sample(signs + ["."] * (71 - len(signs)), 71)
    dots.insert(picker.randrange(12), "W")
    rows = ["".join(dots[at : at + 12]) for at in range(0, 72, 12)] + ["X" * 12] * 4
    rolls = " ".join(str(picker.randint(1, 4)) for _ in range(4))
    puzzle = Puzzle([f"rolls {rolls}", f"bonus {picker.randrange(9)} 1 9 0 0 0", *rows])
    assert solve(puzzle).score == by_brute_force(Rules.of(puzzle))


def test_stars_go_by_the_share_of_the_best_score():
    puzzle = Puzzle(FOURTH.replace("best 5", "best 9").splitlines())
    assert [stars_for(score, puzzle.best) for score in range(-1, 10)] == [
        0,
        0,
        1,
        1,
        1,
        1,
        1,
        2,
        2,
        2,
        3,
    ]
    unchecked = Puzzle(FOURTH.replace("best 5", "").splitlines())
    assert [stars_for(score, unchecked.best) for score in (0, 1, 50)] == [0, 1, 1]


@pytest.mark.parametrize(
    "data",
    [
        THIRD,
        THIRD.lower(),
        THIRD.upper().replace("\n", "\r\n").encode("utf-16"),
        b"\xef\xbb\xbf" + THIRD.replace(" ", ",").encode(),
        THIRD.replace(" ", "\t").replace("rolls", "Roll:").replace("best", "Best ="),
        THIRD.replace(". ", ".").replace("...", "\u2026"),
        THIRD.replace("rolls 4\n", "") + "rolls [4]  # a cup costs two",
    ],
    ids=["as it is", "small", "Notepad", "spreadsheet", "tabs", "an editor's dots", "rolls last"],
)
def test_check_tells_the_best_score_however_the_file_was_typed(data, tmp_path, capsys):
    assert check(tmp_path, capsys, data) == (0, ": a good puzzle. Its best score is 2")
    assert puzzle_file.read(str(tmp_path / "mine.txt")).cups == [7, 17]


def test_check_says_which_line_to_add_for_stars(tmp_path, capsys):
    status, said = check(tmp_path, capsys, FOURTH.replace("best 5", ""))
    assert status == 0 and said.endswith("add the line `best 5`")


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("best 5", "best 6", ":4:1: the best score is 5, not 6"),
        ("best 5", "best 5 6", ":4:8: best has 1 number"),
        ("rolls 6", "rolls 7", ":3:7: rolls numbers go from 1 to 6"),
        ("rolls 6", "rolls 1 1 1 1 1 1 1 1", ":3:21: rolls has 1 to 7 numbers"),
        ("rolls 6", "rolls 6\nrolls 2", ":4:1: there is a rolls line already"),
        ("rolls 6", "", ":1:1: a puzzle needs a line such as: rolls 3 5 2"),
        ("rolls 6", "rolls 1", ":1:1: no thread scores a point with these rolls"),
        (
            ". . . . . . X . . . . .",
            "C C C C C C X C . . . .",
            ":10:15: a puzzle has at most 6 cups",
        ),
    ],
)
def test_check_names_each_fault(old, new, fault, tmp_path, capsys):
    assert check(tmp_path, capsys, FOURTH.replace(old, new)) == (1, fault)


def test_a_damaged_file_is_read_or_refused_and_never_anything_else():
    picker = random.Random(1)
    for _ in range(400):
        letters = list(THIRD)
        for _ in range(picker.randint(1, 4)):
            letters[picker.randrange(len(letters))] = picker.choice("cC.\u2026\xdf 7#\nW")
        try:
            game = Rules.of(Puzzle("".join(letters).split("\n")))
        except CarpetError:
            continue
        assert game.legal()
