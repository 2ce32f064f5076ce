"""A month of three players' games, with power cuts, against a ledger that is kept beside it.

Seats, questions and gifts go by presses. To save time, the moves are made without the screen.
"""

import random
from collections import Counter, defaultdict

import pytest

from catgames.core.match import EASY, FIRST_RIVAL, HARD, HUMAN, RANDOM
from catgames.core.progress import RARE
from catgames.core.records import tally
from catgames.core.saves import Store
from catgames.games import CATALOGUE, load, manifest
from tests.ui.family import finish, play_unseen, saved
from tests.ui.helpers import device, restart

NAMES = ("Mia", "Ben", "Dad")
SKILLS = (RANDOM, EASY, HARD)


class Ledger:
    """What the manual says should have happened. Most keys are a player and a game's number."""

    def __init__(self):
        self.played, self.won, self.rung, self.losses = Counter(), Counter(), Counter(), Counter()
        self.beaten, self.medals = defaultdict(set), defaultdict(set)
        self.usual, self.rare = Counter(), Counter()
        self.wins = defaultdict(Counter)  # by who is at the table
        self.among_people = Counter()

    def enter(self, entry, people, match):
        game_id, _title, number = entry
        winners = match.game.winners()
        self.among_people[number] += len(people) > 1
        self.wins[frozenset(match.names)].update(match.names[seat] for seat in winners)
        for seat, who in enumerate(people):
            key = who, number
            self.played[key] += 1
            self.won[key] += seat in winners
            self.usual[who] = min(24, self.usual[who] + 1)
            feats = len(self.beaten[key]) + len(self.medals[key])
            earned = load(game_id, "medals").earned(match.game, seat)
            self.medals[key] |= {medal for medal in range(3) if earned[medal]}
            if len(people) == 1 and manifest(game_id).ladder and winners == [0]:
                self.beaten[key].add(self.rung[key])
                self.rung[key], self.losses[key] = min(7, self.rung[key] + 1), 0
            elif len(people) == 1 and manifest(game_id).ladder and winners == [1]:
                self.losses[key] += 1
            for _ in range(len(self.beaten[key]) + len(self.medals[key]) - feats):
                kind, most = (self.rare, 18) if self.rare[who] < 18 else (self.usual, 24)
                kind[who] = min(most, kind[who] + 1)

    def check(self, child):
        for who, name in enumerate(NAMES):
            for _game_id, _title, number in CATALOGUE:
                player, key = saved(child, who, number), (who, number)
                assert (player.name, player.played, player.won) == (
                    name,
                    self.played[key],
                    self.won[key],
                )
                assert player.rung == self.rung[key]
                assert player.beaten == sum(2**rung for rung in self.beaten[key])
                assert player.medals == sum(2**medal for medal in self.medals[key])
            cats = [breed in RARE for breed in range(42) if player.has(breed)]
            assert (cats.count(False), cats.count(True)) == (self.usual[who], self.rare[who])
        store = Store(bytearray(child.sim.nvm))
        assert all(tally(store, number)[0] == count for number, count in self.among_people.items())


def seat_them(child, entry, people):
    child.set_up(entry[1])
    while len(child.view.levels) < len(people):
        child.pick(len(child.view.levels) + 2)
    for seat, who in enumerate(people):
        if child.view.names[seat] != NAMES[who]:
            child.give_seat(seat, NAMES[who])
    while len(child.view.levels) > max(2, len(people)):
        child.give_seat(len(child.view.levels) - 1, "Nobody")
    if len(people) == 1 and child.view.levels[1] == HUMAN:
        child.pick(3)
        child.choose("Computer")
        child.tap("A")  # the cursor is on the next rival


@pytest.mark.parametrize("games", [20, pytest.param(200, marks=pytest.mark.long)])
def test_every_record_rung_and_cat_is_right_at_the_end(games):
    picker, ledger, seen = random.Random(games), Ledger(), Counter()
    with device(players="on", deal=None) as child:
        child.choose("More", "Players")
        for name in NAMES:
            child.new_player(name)
            child.tap("B")
        child.home()
        for _ in range(games):
            entry = picker.choice(CATALOGUE[:4])
            people = picker.sample(range(3), picker.choice((1, 1, 1, 2, 3)))
            key = people[0], entry[2]
            seat_them(child, entry, people)
            child.start()
            if len(people) == 1 and manifest(entry[0]).ladder:
                assert child.match.levels[1] == FIRST_RIVAL + ledger.rung[key]
            if picker.random() < 0.3:
                play_unseen(child, EASY, 4)
                child.app.go(".view")
                child.settle()
                child.tap("START")
                restart(child)
                child.choose(entry[1], "Continue")
                seen["cuts in a game"] += 1
            match = child.match
            finish(child, SKILLS[people[0]])
            ledger.enter(entry, people, match)
            if len(people) > 1:
                assert match.wins == [ledger.wins[frozenset(match.names)][it] for it in match.names]
            tough = len(people) == 1 and ledger.losses[key] >= 3 and ledger.rung[key] > 0
            assert match.too_tough == (tough and match.game.winners() == [1])
            if match.too_tough:
                child.tap(*"B" * (2 if match.gifts else 1))
                child.pick(1)
                ledger.rung[key], ledger.losses[key] = ledger.rung[key] - 1, 0
                child.sim.wait(240_000)  # two minutes, or four after many short games
                child.tap("START")
                seen["steps down"] += 1
            if picker.random() < 0.5:
                restart(child)
                seen["cuts at a podium"] += 1
            child.home()
            ledger.check(child)
    print(dict(seen), "cats:", ledger.usual + ledger.rare)
    assert seen["cuts in a game"] and seen["cuts at a podium"]
    assert games < 200 or seen["steps down"]
