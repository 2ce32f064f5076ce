"""A match makes the moves, takes them back, keeps the clock and enters the finish."""

import pytest

from catgames.core.game import Game
from catgames.core.match import EASY, HARD, HUMAN, Match
from catgames.core.records import BEST, tally
from catgames.core.saves import Store

ADD, TIME_UP = 1, 9
GOAL, LIMIT = 6, 30


class Race(Game):
    """Each move adds one to a count. Whoever reaches the goal wins."""

    TIMED = True

    def allocate(self):
        self.count, self.seconds, self.late = bytearray(1), bytearray(1), bytearray(1)
        return [self.count, self.seconds, self.late]

    def start(self, first):
        pass

    def turn(self):
        return self.count[0] % self.seats

    def legal(self):
        return [ADD]

    def asides(self):
        return [] if self.late[0] else [TIME_UP]

    def apply(self, move):
        (self.count if move == ADD else self.late)[0] += 1

    def winners(self):
        return [(GOAL - 1) % self.seats] if self.count[0] == GOAL else None

    def spend(self, seconds):
        self.seconds[0] += seconds

    def usual_seconds(self):
        return 10

    def overdue(self):
        return TIME_UP if self.seconds[0] >= LIMIT and not self.late[0] else None


def race(*levels, options=()):
    return Match(Race(len(levels), options, 1), levels)


def test_taking_back_undoes_the_persons_move_and_the_reply():
    match = race(HUMAN, EASY)
    before = match.game.pack()
    match.play(ADD, final=False)
    match.play(ADD, final=False)
    match.take_back()
    assert (match.game.pack(), match.before, match.took_back()) == (before, b"", True)


@pytest.mark.parametrize("levels", [(HUMAN, EASY), (HUMAN, HUMAN)])
def test_a_final_move_cannot_be_taken_back(levels):
    match = race(*levels)
    match.play(ADD)
    assert not match.before


@pytest.mark.parametrize("next_seat", [HUMAN, EASY])
def test_among_people_a_move_can_be_taken_back_until_the_next_seat_acts(next_seat):
    match = race(HUMAN, next_seat, HUMAN)
    start = match.game.pack()
    match.play(ADD, final=False)
    assert match.before == start
    between = match.game.pack()
    match.play(ADD, final=False)
    assert match.before == (between if next_seat == HUMAN else b"")


def test_taking_back_wins_no_time():
    match = race(HUMAN, HUMAN)
    match.elapse(3)
    match.play(ADD, final=False)
    match.elapse(4)
    match.take_back()
    assert (match.game.count[0], match.game.seconds[0]) == (0, 7)


@pytest.mark.parametrize("levels", [(HUMAN, EASY), (EASY, EASY)])
def test_an_illegal_move_changes_nothing(levels):
    match = race(*levels)
    before = match.pack()
    with pytest.raises(ValueError, match="illegal move 5"):
        match.play(5, final=False)
    assert (match.pack(), match.before) == (before, b"")


def test_people_play_by_the_real_clock():
    match = race(HUMAN, EASY)
    match.play(ADD)
    match.elapse(LIMIT - 1)
    assert match.due() is None
    match.elapse(1)
    assert match.due() == TIME_UP


def test_computers_play_by_turns_however_long_they_take():
    match = race(EASY, HARD)
    for _ in range(2):
        match.elapse(100)
        match.count_turn()
        match.play(ADD)
    assert (match.game.seconds[0], match.due()) == (20, None)
    match.play(ADD)
    assert match.due() == TIME_UP


def test_the_finish_enters_the_win_and_a_best_score_once_beaten():
    store = Store(None)
    for score, new_best in ((5, True), (5, False), (6, True)):
        match = race(HARD, HUMAN)
        while match.game.winners() is None:
            match.play(ADD)
        match.finish(store, 2, (1, score))
        assert match.new_best == new_best
    assert tally(store, 2)[2 * HARD : 2 * HARD + 2] == [3, 3]
    assert tally(store, 2)[BEST + 1] == 6


def test_only_taking_back_costs_the_record_and_no_other_flag():
    assert not Match(Race(1, (), 1), [HUMAN], 2).took_back()


def test_a_save_from_before_an_option_was_added_gets_its_default():
    match = race(HUMAN, EASY, options=(7,))
    match.play(ADD)
    opened = Match.unpack(Race, match.pack(), defaults=(1, 300, 2))
    assert (opened.game.options, opened.game.count[0]) == ((7, 300, 2), 1)
