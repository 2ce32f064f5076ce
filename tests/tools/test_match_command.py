"""`catgames match`, and the options that it reads."""

import json

import pytest

from catgames.core.options import EACH_SEAT, NUMBER, Option
from catgames_desktop import match, referees
from catgames_desktop.cli import main
from catgames_desktop.errors import UserError
from catgames_desktop.game_options import parse, spell, variants

OPTIONS = (
    Option("end", "End", "", ("rounds", "limit")),
    Option("limit", "Limit", "", (10, 200, 10), default=100, kind=NUMBER, needs=(0, 1)),
    Option("young", "Young", "", kind=EACH_SEAT),
    Option("memory", "Memory", ""),
)


@pytest.fixture
def run(capsys, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)

    def run(line, status=0):
        assert main(["match", *line.split()]) == status
        return capsys.readouterr()

    return run


def test_game_k_has_deal_d_plus_k(run):
    common = "wolle --seats easy,easy,random --json"
    singles = [json.loads(run(f"{common} --deal {deal}").out) for deal in range(40, 46)]
    result = run(f"{common} --deal 40 --games 6")
    assert json.loads(result.out) == {
        "games": 6,
        "wins": [sum(single["wins"][seat] for single in singles) for seat in range(3)],
        "draws": sum(single["draws"] for single in singles),
        "moves": sum(single["moves"] for single in singles),
    }
    assert "6/6" in result.err


def test_a_shared_win_is_a_draw(run):
    result = run("wolle --seats easy,easy --option cups=none --games 30 --log --json")
    endings = [line for line in result.err.splitlines() if line.startswith("Won by")]
    counts = json.loads(result.out)
    assert counts["draws"] == sum(" and " in line for line in endings) > 0
    assert counts["wins"][0] == sum(line.startswith("Won by Mochi:") for line in endings)
    assert sum(counts["wins"]) + counts["draws"] == 30


def test_the_log_tells_every_move(run):
    moves = json.loads(run("wolle --deal 2 --json").out)["moves"]
    lines = run("wolle --deal 2 --log").out.splitlines()
    assert lines[0] == "Deal 2"
    assert lines[1].startswith("   1  Tigs rolls")
    assert {int(line[:4]) for line in lines if line[:1] == " "} == set(range(1, moves + 1))
    assert f"1 game, {moves} moves" in lines


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("chess", ("chess", "wolle")),
        ("wolle --seats human,easy", ("'human'", "random, easy, hard")),
        ("wolle --seats " + "easy," * 7, ("7", "1, 2, 3, 4, 5, 6")),
        ("wolle --games 0", ("--games", "1 to 999999")),
        ("wolle --deal x", ("--deal", "1 to 999999")),
        ("wolle --deal 999999 --games 2", ("999999", "--games is 1 to 1")),
        ("wolle --option rug=a", ("'rug'", "carpet, cups")),
        ("wolle --option carpet", ("carpet", "a, b")),
        ("wolle --option no-penalty=2", ("no-penalty", "0 to 1")),
        ("wolle --option carpet=a --option carpet=b", ("carpet", "twice")),
    ],
)
def test_bad_input_gets_one_line_with_the_accepted_values(run, line, words):
    result = run(line, status=2)
    (message,) = result.err.splitlines()
    assert not result.out
    assert all(word in message for word in words)


def test_a_game_can_add_flags_and_fields(run, monkeypatch):
    class Referee(referees.Referee):
        def add_arguments(self, parser):
            if self.game_id == "wolle":
                parser.add_argument("--solo", action="store_true")

        def read_arguments(self, args):
            args.seats = "easy" if args.solo else args.seats

        def fields(self, game):
            return {"deal": game.deal}

    monkeypatch.setattr(match, "referee_for", Referee)
    result = json.loads(run("wolle --solo --deal 8 --json").out)
    assert (result["wins"], result["deal"]) == ([1], 8)


def test_options_are_read_in_any_case_and_default_otherwise():
    assert parse(OPTIONS, [], 3) == (0, 100, 0, 0)
    typed = ["LIMIT = 55", "End=Limit", "young=0, 2", "memory=true"]
    assert parse(OPTIONS, typed, 3) == (1, 55, 0b101, 1)
    assert parse(OPTIONS, ["young=on"], 3)[2] == 0b111


def test_a_number_must_be_in_range_and_must_matter():
    with pytest.raises(UserError, match="from 10 to 200"):
        parse(OPTIONS, ["end=limit", "limit=201"], 2)
    with pytest.raises(UserError, match="limit needs end=limit"):
        parse(OPTIONS, ["limit=50"], 2)


def test_variants_mix_every_choice_that_matters():
    mixes = list(variants(OPTIONS, 2))
    assert {mix[:2] for mix in mixes} == {(0, 100), (1, 10), (1, 100), (1, 200)}
    assert len(mixes) == len(set(mixes)) == 4 * 3 * 2
    for mix in mixes[6:]:
        typed = [f"{o.name}={spell(o, value)}" for o, value in zip(OPTIONS, mix, strict=True)]
        assert parse(OPTIONS, typed, 2) == mix
