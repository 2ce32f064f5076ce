"""A game's options on the desktop: reading `NAME=VALUE`, and listing every variant."""

import itertools
from collections.abc import Iterator, Sequence

from catgames.core.options import CHOICE, EACH_SEAT, OFF_ON, OWN, Option
from catgames_desktop.errors import UserError

_SWITCHES = {"true": "on", "yes": "on", "false": "off", "no": "off"}


def accepted(option: Option, seats: int) -> str:
    """What may be typed as the option's value, in words."""
    if option.kind == CHOICE:
        return ", ".join(map(str, option.values)) + (", or a file's path" if option.files else "")
    if option.kind == EACH_SEAT:
        return f"on, off, or seats from 0 to {seats - 1} with commas between"
    low, high = option.values[:2]
    if option.kind == OWN:
        return f"four whole numbers from {low} to {high} with commas between"
    return f"a whole number from {low} to {high}"


def whole_number(text: str, low: int, high: int) -> int | None:
    """The number that the text spells, if it lies in the range."""
    text = text.strip()
    if text.isascii() and text.isdigit() and len(text) < 20 and low <= int(text) <= high:
        return int(text)
    return None


def _four_numbers(option: Option, text: str) -> int | None:
    low, high = map(int, option.values[:2])
    numbers = [whole_number(word, low, high) for word in text.split(",")]
    if len(numbers) != 4 or None in numbers:
        return None
    return sum(number << 4 * place for place, number in enumerate(numbers) if number)


def _value(option: Option, text: str, seats: int) -> int | None:
    if option.kind == OWN:
        return _four_numbers(option, text)
    if option.kind not in (CHOICE, EACH_SEAT):
        return whole_number(text, int(option.values[0]), int(option.values[1]))
    if option.values == OFF_ON:
        text = _SWITCHES.get(text, text)
    if option.kind == CHOICE:
        names = [str(name).lower() for name in option.values]
        return names.index(text) if text in names else None
    if text in OFF_ON:
        return (1 << seats) - 1 if text == "on" else 0
    bits = 0
    for word in text.split(","):
        seat = whole_number(word, 0, seats - 1)
        if seat is None:
            return None
        bits |= 1 << seat
    return bits


def parse(options: Sequence[Option], typed: Sequence[str], seats: int) -> tuple[int, ...]:
    """The value of each option: its default, unless one of the `NAME=VALUE` texts sets it."""
    names = [option.name for option in options]
    values = [option.default for option in options]
    given = set()
    for text in typed:
        name, _, word = (part.strip().lower() for part in text.partition("="))
        name = name.replace("_", "-")
        if name not in names:
            raise UserError(f"unknown option {name!r} (choose from {', '.join(names)})")
        index = names.index(name)
        value = _value(options[index], word, seats)
        if value is None:
            choices = accepted(options[index], seats)
            raise UserError(f"option {name} cannot be {word!r} (choose {choices})")
        if index in given and values[index] != value:
            raise UserError(f"option {name} is given twice, with different values")
        given.add(index)
        values[index] = value
    for index in sorted(given):
        needs = options[index].needs
        if needs and values[needs[0]] != needs[1]:
            other = options[needs[0]]
            raise UserError(f"option {names[index]} needs {other.name}={spell(other, needs[1])}")
    return tuple(values)


def spell(option: Option, value: int) -> str:
    """The text that `parse` reads as this value."""
    if option.kind == CHOICE:
        return str(option.values[value])
    if option.kind == EACH_SEAT:
        return (
            ",".join(str(seat) for seat in range(value.bit_length()) if value >> seat & 1) or "off"
        )
    if option.kind == OWN:
        return ",".join(str(value >> 4 * place & 15) for place in range(4))
    return str(value)


def _samples(option: Option, seats: int) -> list[int]:
    if option.kind == CHOICE:
        return list(range(len(option.values)))
    if option.kind == EACH_SEAT:
        return sorted({0, 1, (1 << seats) - 1})
    each = 0x1111 if option.kind == OWN else 1
    return sorted({int(option.values[0]) * each, option.default, int(option.values[1]) * each})


def variants(options: Sequence[Option], seats: int) -> Iterator[tuple[int, ...]]:
    """Every mix of choices.

    A number stands at its least, its default and its most, and an option for each seat is on for
    nobody, the first seat and everybody. An option that doesn't matter keeps its default.
    """
    for values in itertools.product(*(_samples(option, seats) for option in options)):
        if all(
            value == option.default
            or not option.needs
            or values[option.needs[0]] == option.needs[1]
            for option, value in zip(options, values, strict=True)
        ):
            yield values
