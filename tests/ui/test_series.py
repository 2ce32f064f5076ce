"""Computers play a series on the device."""

import json
import re

import pytest

from catgames.games import CATALOGUE
from catgames_desktop.cli import dispatch
from tests.access.players import one_switch
from tests.ui.helpers import device, words


def scores(child):
    found = re.findall(r"series \S+ games=(\d+) wins=(\S+) draws=(\d+)", child.sim.serial)
    return [(int(games), json.loads(f"[{wins}]"), int(draws)) for games, wins, draws in found]


@pytest.mark.parametrize(("game", "title"), [entry[:2] for entry in CATALOGUE[:4]])
def test_the_score_is_that_of_catgames_match(game, title, capsys):
    with device(seats="silly,easy", deal=11) as child:
        child.set_up(title)
        saved = bytes(child.sim.nvm)
        child.pick(len(child.view.items) - 1)
        ((games, wins, draws),) = scores(child)
        assert all(str(count) in words(child).split() for count in wins)
        assert "10 games" in words(child) and bytes(child.sim.nvm) == saved
    dispatch(["match", game, "--seats", "random,easy", "--deal", "11", "--games", "10", "--json"])
    matched = json.loads(capsys.readouterr().out)
    assert (games, wins, draws) == (10, matched["wins"], matched["draws"])


def test_a_press_stops_it_and_it_goes_on_to_the_same_score():
    with device(seats="silly,hard", pace="normal") as child:
        child.set_up("Sequence Cats")
        child.pick(len(child.view.items) - 1)
        child.tap("B")
        child.steer(len(child.view.items) - 1)
        child.do("tap", "A")
        child.do("wait", 1500)
        child.tap("A", "A", "A")
        whole, stopped, finished, more = scores(child)
        assert stopped[0] < 10 and finished == whole and more[0] == 20


def test_it_is_offered_only_when_no_person_plays():
    with device() as child:
        child.set_up("Wolle")
        assert "Series" not in words(child)
    with device("pyportal", seats="easy,easy") as child:
        child.set_up("Wolle")
        assert "Series" in words(child) and "Learn" not in words(child)


def test_one_switch_reaches_it_and_leaves_it():
    with one_switch(seats="silly,easy") as child:
        child.set_up("Wolle")
        child.pick(len(child.view.items) - 1)
        assert scores(child)[0][0] == 10
        child.home()
