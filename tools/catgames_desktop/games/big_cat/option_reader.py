"""Reads the penalties: a number for each big cat, as in `--option penalties=1,2,3,5`."""

from collections.abc import Sequence

from catgames.core.options import Option
from catgames.games.big_cat.options import BIG_CATS, penalty, read_penalties
from catgames_desktop.inputs import whole_number


def _as_one(numbers: Sequence[int]) -> int:
    """The option's value. In hexadecimal each cat has one digit, with the Jaguar's last."""
    return int("".join(f"{number:x}" for number in reversed(numbers)), 16)


def accepted(option: Option) -> str:
    low, high = option.values[:2]
    return f"four whole numbers from {low} to {high} with commas between"


def parse(option: Option, text: str) -> int | None:
    low, high = map(int, option.values[:2])
    numbers = [whole_number(word, low, high) for word in text.split(",")]  # 01 is 1 here
    return read_penalties(",".join(map(str, numbers)))


def spell(option: Option, value: int) -> str:
    return ",".join(str(penalty(value, cat)) for cat in range(BIG_CATS))


def samples(option: Option) -> list[int]:
    """Every cat at its cheapest, the default, and every cat at its dearest."""
    low, high = map(int, option.values[:2])
    return sorted({_as_one([low] * BIG_CATS), option.default, _as_one([high] * BIG_CATS)})
