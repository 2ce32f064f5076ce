"""A game's options on the desktop: reading `NAME=VALUE`, and listing every variant."""

import itertools
from collections.abc import Iterator, Sequence

from catgames.core.numbers import bit, has_bit
from catgames.core.options import CHOICE, EACH_SEAT, OFF_ON, OWN, Option
from catgames_desktop.errors import UserError
from catgames_desktop.inputs import whole_number
from catgames_desktop.matches.own_options import reader_for

_SWITCHES = {"true": "on", "yes": "on", "false": "off", "no": "off"}


def accepted(option: Option, seats: int) -> str:
    """What may be typed as the option's value, in words."""
    if option.kind == CHOICE:
        return ", ".join(map(str, option.values)) + (", or a file's path" if option.files else "")
    if option.kind == EACH_SEAT:
        return f"on, off, or seats from 0 to {seats - 1} with commas between"
    if option.kind == OWN:
        return reader_for(option).accepted(option)
    low, high = option.values[:2]
    return f"a whole number from {low} to {high}"


def _every_seat(seats: int) -> int:
    """The value of an option for each seat when it is on for all of them."""
    return sum(bit(seat) for seat in range(seats))


def _value(option: Option, text: str, seats: int) -> int | None:
    if option.kind == OWN:
        return reader_for(option).parse(option, text)
    if option.kind not in (CHOICE, EACH_SEAT):
        return whole_number(text, int(option.values[0]), int(option.values[1]))
    if option.values == OFF_ON:
        text = _SWITCHES.get(text, text)
    if option.kind == CHOICE:
        names = [str(name).lower() for name in option.values]
        return names.index(text) if text in names else None
    if text in OFF_ON:
        return _every_seat(seats) if text == "on" else 0
    bits = 0
    for word in text.split(","):
        seat = whole_number(word, 0, seats - 1)
        if seat is None:
            return None
        bits |= bit(seat)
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
        seats = [str(seat) for seat in range(value.bit_length()) if has_bit(value, seat)]
        return ",".join(seats) or "off"
    if option.kind == OWN:
        return reader_for(option).spell(option, value)
    return str(value)


def _samples(option: Option, seats: int) -> list[int]:
    if option.kind == CHOICE:
        return list(range(len(option.values)))
    if option.kind == EACH_SEAT:
        return sorted({0, bit(0), _every_seat(seats)})
    if option.kind == OWN:
        return reader_for(option).samples(option)
    return sorted({int(option.values[0]), option.default, int(option.values[1])})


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
