"""Seats, the way a computer player is asked, and packing both with the game."""

import itertools

from catgames.core.chance import Chance
from catgames.core.game import Game
from catgames.core.match import EASY, HARD, HUMAN, RANDOM, Match


class Secret(Game):
    def allocate(self):
        return [bytearray(1)]

    def start(self, first):
        self.parts[0][0] = 42

    def turn(self):
        return self.moves % self.seats

    def hide(self, seat):
        self.parts[0][0] = 0


def spy(*arguments):
    return arguments


def test_people_are_the_human_seats():
    assert Match(Secret(4, (), 1), (EASY, HUMAN, RANDOM, HUMAN)).people == [1, 3]


def test_a_bot_gets_the_seats_view_and_chance_of_its_own():
    game = Secret(3, (), 77)
    game.moves = 5
    before = game.pack()
    seen, seat, level, chance = Match(game, [HUMAN] * 3).think(spy, HARD)
    assert (seen.parts[0][0], seat, level) == (0, 2, HARD)
    assert chance.words == Chance(77, 3, 5).words
    chance.draw()
    assert game.pack() == before


def test_every_seating_survives_packing():
    for seats in (1, 2, 6):
        game = Secret(seats, (3,), 9)
        for levels in itertools.product(range(4), repeat=seats):
            twin = Match.unpack(Secret, Match(game, levels, 201).pack())
            assert (tuple(twin.levels), twin.flags, twin.game.pack()) == (levels, 201, game.pack())
