"""`catgames match big-cat --hands`, and the published deals."""

import json
from pathlib import Path

import pytest

from catgames_desktop.cli import main

DATA = Path(__file__).resolve().parents[4] / "shared" / "data"
BEGGAR = ("--option", "penalties=1,2,3,4")


def published(name, key, title):
    path = DATA / name
    if not path.exists():
        return [pytest.param(None, marks=pytest.mark.skip(reason=f"{name} is not present"))]
    return [pytest.param(case, id=case[title]) for case in json.loads(path.read_text())[key]]


@pytest.fixture
def play(capsys):
    def play(hands, *more):
        assert main(["match", "big-cat", "--hands", hands, *more, "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    return play


def check(result, endless, expected):
    assert result["endless"] is endless
    assert (result["winner"] is None) is endless
    if not endless:
        assert (result["cards"], result["tricks"]) == (expected["cards"], expected["tricks"])


@pytest.mark.parametrize("deal", published("beggar_records.json", "deals", "credit"))
def test_the_record_deals_come_out_right(play, deal):
    check(play("/".join(deal["hands"]), *BEGGAR), deal.get("endless", False), deal)


@pytest.mark.parametrize("case", published("camicia.json", "cases", "description"))
def test_the_camicia_cases_come_out_right(play, case):
    hands = "/".join(
        "".join("-" if card.isdigit() else card for card in case["input"][player])
        for player in ("playerA", "playerB")
    )
    check(play(hands, *BEGGAR), case["expected"]["status"] == "loop", case["expected"])


def test_the_json_adds_winner_cards_tricks_and_endless(play):
    assert play("J/--") == {
        "games": 1,
        "wins": [1, 0],
        "draws": 0,
        "moves": 4,
        "winner": 0,
        "cards": 4,
        "tricks": 2,
        "endless": False,
    }


def test_an_endless_deal_has_no_winner(play):
    result = play("J--/-J-")
    assert (result["winner"], result["endless"], result["draws"]) == (None, True, 1)


def test_a_tied_short_game_has_no_winner_and_is_not_endless(play):
    result = play("-" * 49 + "J/" + "-" * 150, "--option", "short=on")
    assert (result["winner"], result["endless"], result["draws"]) == (None, False, 1)


@pytest.mark.parametrize("hands", ["-q-a-j/k--a--", "-Q-A-J/K--A--", "-w-L-j / T--l--\n"])
def test_published_letters_are_read_in_either_case(play, hands):
    assert play(hands) == play("-W-L-J/T--L--")


@pytest.mark.parametrize(
    ("hands", "winner"), [("-/-", 1), ("--/-", 0), ("--j/--", 0), ("-l/-", 0), ("-/-/-/-", 3)]
)
def test_a_hand_that_begins_with_a_dash_is_no_flag_and_the_first_hand_leads(play, hands, winner):
    assert play(hands)["winner"] == winner


def test_hands_may_come_before_the_game_or_after_an_equals_sign(capsys):
    assert main(["match", "--hands", "--/-", "big-cat"]) == 0
    assert main(["match", "big-cat", "--hands=--/-", "--log"]) == 0
    out = capsys.readouterr().out
    assert out.count("1 game, 3 moves") == 2
    assert "Deal --/-" in out


@pytest.mark.parametrize(("cat", "asks"), [("J", 4), ("W", 6), ("T", 9), ("L", 12)])
def test_penalties_go_from_jaguar_to_lion(play, cat, asks):
    exact = play(f"{cat}/{'-' * asks}", "--option", "penalties=4,6,9,12")
    more = play(f"{cat}/{'-' * (asks + 1)}", "--option", "penalties=4,6,9,12")
    assert (exact["tricks"], more["tricks"]) == (1, 2)


def test_seats_may_be_named_with_hands(play):
    assert play("L-/--/-T", "--seats", "hard,easy,random") == play("L-/--/-T")


def test_a_hand_may_have_hundreds_of_cards(play):
    result = play("-" * 700 + "/" + "-" * 600)
    assert (result["winner"], result["cards"], result["tricks"]) == (0, 1201, 1)


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("big-cat --hands --J-", ("2 to 4 hands", "not 1")),
        ("big-cat --hands=", ("2 to 4 hands", "not 1")),
        ("big-cat --hands=--", ("2 to 4 hands", "not 1")),
        ("big-cat --hands -/-/-/-/-", ("2 to 4 hands", "not 5")),
        ("big-cat --hands J/", ("hand 2 is empty",)),
        ("big-cat --hands --/-x", ("hand 2", "'x'", "-, J, W, T, L, Q, K, A")),
        ("big-cat --hands \u2014J/-", ("hand 1", "'\u2014'")),
        pytest.param("big-cat --hands J/" + "-" * 65535, ("65535",), id="too many cards"),
        ("big-cat --hands --json", ("--hands", "expected one argument")),
        ("big-cat --hands J/- --games 2", ("one given deal", "--games")),
        ("big-cat --hands J/- --deal 2", ("one given deal", "--deal")),
        ("big-cat --hands J/-/- --seats easy,easy", ("--seats names 2", "--hands has 3")),
        ("big-cat --option penalties=1,2,3", ("'1,2,3'", "four whole numbers from 1 to 15")),
        ("big-cat --option penalties=1,2,3,4,5", ("four whole numbers",)),
        ("big-cat --option penalties=0,2,3,4", ("1 to 15",)),
        ("big-cat --option penalties=1,2,3,16", ("1 to 15",)),
        ("big-cat --option penalties=a,b,c,d", ("1 to 15",)),
        ("wolle --hands J/-", ("--hands is for big-cat",)),
    ],
)
def test_a_wrong_deal_gets_one_clear_line(capsys, line, words):
    assert main(["match", *line.split()]) == 2
    out, err = capsys.readouterr()
    (message,) = err.splitlines()
    assert not out
    assert all(word in message for word in words)
