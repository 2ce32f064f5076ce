"""What the contract gives every game, shown on a tiny one."""

import pytest

from catgames.core.game import Game


class Race(Game):
    """Add 1 or 2 until the total is 10. Each seat holds a secret card; 9 is a wave, out of turn."""

    LOG = 3

    def allocate(self):
        self.table = bytearray(2)
        self.cards = bytearray(self.seats)
        return [self.table, self.cards]

    def start(self, first):
        self.table[0] = first
        self.cards[:] = bytes(1 + self.chance.below(200) for _ in self.cards)

    def turn(self):
        return self.table[0]

    def legal(self):
        return [1, 2]

    def asides(self):
        return [9]

    def apply(self, move):
        self.note(move, self.turn(), self.table[1])
        if move != 9:
            self.table[:] = bytes(((self.turn() + 1) % self.seats, self.table[1] + move))

    def winners(self):
        return [self.turn()] if self.table[1] >= 10 else None

    def hide(self, seat):
        self.cards[:] = bytes(card * (at == seat) for at, card in enumerate(self.cards))

    def rebuild(self):
        self.known = sum(self.cards)


def race(*moves):
    game = Race(3, (4, 60000), 999998)
    for move in moves:
        game.play(move)
    return game


def test_the_deal_names_the_first_seat():
    assert [Race(3, (), deal).turn() for deal in range(1, 6)] == [0, 1, 2, 0, 1]


def test_moves_and_asides_are_counted():
    assert race(1, 9, 2).moves == 3


@pytest.mark.parametrize(("before", "move"), [((1,), 3), ((2,) * 5, 1)])
def test_an_illegal_move_or_one_after_the_end_changes_nothing(before, move):
    game = race(*before)
    with pytest.raises(ValueError, match=f"illegal move {move}"):
        game.play(move)
    assert (game.pack(), game.fresh) == (race(*before).pack(), 1)


def test_the_log_keeps_the_latest_events_oldest_first():
    assert race().events(3) == []
    assert race(2).events(3) == [bytes((2, 1, 0, 0))]
    game = race(1, 2, 1, 2)
    assert [event[2] for event in game.events(99)] == [1, 3, 4]
    assert [event[2] for event in game.events(game.fresh)] == [4]
    assert game.events(0) == []


def test_a_seat_sees_neither_secrets_nor_the_deal_nor_the_dice():
    game = race(1, 2)
    seen = game.seen_by(1)
    assert list(seen.cards) == [0, game.cards[1], 0]
    assert seen.known == game.cards[1]
    assert (seen.table, seen.log, seen.moves) == (game.table, game.log, 2)
    assert seen.deal != game.deal
    assert seen.chance.words != game.chance.words
    seen.play(1)
    assert game.pack() == race(1, 2).pack()


def test_unpack_restores_everything():
    game = race(1, 2)
    twin = Race.unpack(game.pack())
    assert (twin.seats, twin.options, twin.deal, twin.moves) == (3, (4, 60000), 999998, 2)
    assert (twin.parts, twin.log, twin.known) == (game.parts, game.log, sum(game.cards))
    assert twin.chance.draw() == game.chance.draw()


def test_bytes_of_any_other_length_are_refused():
    data = race(1).pack()
    for wrong in [data[:size] for size in range(len(data))] + [data + b"\0"]:
        with pytest.raises(ValueError, match="saved game"):
            Race.unpack(wrong)
