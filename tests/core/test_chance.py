"""The generator repeats itself, stays small and is fair."""

import itertools
from collections import Counter

import pytest

from catgames.core.chance import Chance

# Chi-squared values that a fair source passes 999 times in 1,000, by degrees of freedom.
LIMITS = {2: 13.82, 5: 20.52, 23: 49.73, 35: 66.62}


def assert_even(samples, outcomes):
    counts = Counter(samples)
    assert set(counts) == set(outcomes)
    expected = counts.total() / len(counts)
    chi_squared = sum((count - expected) ** 2 / expected for count in counts.values())
    assert chi_squared < LIMITS[len(counts) - 1]


def draws(chance, count=8):
    return tuple(chance.draw() for _ in range(count))


def test_the_same_name_gives_the_same_numbers():
    assert draws(Chance(77, 2, 5)) == draws(Chance(77, 2, 5))


def test_deal_stream_and_move_count_each_give_other_numbers():
    names = list(itertools.product((1, 2, 65537, 999999), (0, 1, 15), (0, 1, 65536)))
    assert len({draws(Chance(*name)) for name in names}) == len(names)


def test_the_words_are_the_whole_state_and_fit_sixteen_bits():
    chance, twin = Chance(999999, 15, 100000), Chance(1)
    for _ in range(2000):
        twin.words = list(chance.words)
        assert twin.draw() == chance.draw()
        assert all(0 <= word < 65536 for word in chance.words)


def test_a_die_is_fair():
    chance = Chance(1)
    assert_even([chance.below(6) for _ in range(60000)], range(6))


def test_a_roll_says_nothing_of_the_next():
    chance = Chance(2)
    assert_even([chance.below(6) * 6 + chance.below(6) for _ in range(36000)], range(36))


@pytest.mark.parametrize(
    "name", [lambda n: (n + 1,), lambda n: (7, 1, n)], ids=["deals", "move counts"]
)
def test_the_first_rolls_of_neighbours_are_fair_and_unrelated(name):
    rolls = [Chance(*name(n)).below(6) for n in range(14400)]
    assert_even([a * 6 + b for a, b in zip(rolls[::2], rolls[1::2], strict=True)], range(36))


def test_a_large_range_does_not_favour_its_low_end():
    chance = Chance(3)
    assert_even([chance.below(49152) // 16384 for _ in range(9000)], range(3))


def test_pick_is_fair():
    chance = Chance(4)
    assert_even([chance.pick((5, 7, 9)) for _ in range(9000)], (5, 7, 9))


def test_every_order_of_a_shuffle_is_as_likely_and_the_rest_stays():
    chance = Chance(5)
    orders = []
    for _ in range(12000):
        cards = bytearray(range(6))
        chance.shuffle(cards, 4)
        orders.append(tuple(cards))
    assert_even(orders, [(*order, 4, 5) for order in itertools.permutations(range(4))])
