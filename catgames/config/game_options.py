"""Reads CATGAMES_OPTIONS, which sets the games' defaults. Needed at start-up only.

It loads the games that are named, so it is not a part of reading the file: the lock and the
check of the drive do that too, when a game may be missing.
"""

from catgames.config.settings_parser import at_line, number_in, on_or_off, one_of, shown, with_ids
from catgames.core.options import CHOICE, EACH_SEAT, NUMBER, OFF_ON
from catgames.core.words import _
from catgames.games import CATALOGUE, ID, manifest

TYPE_CHECKING = False
if TYPE_CHECKING:
    from catgames.config.settings import Settings
    from catgames.core.options import Option

_EVERY_SEAT = 0b111111


def _pieces(text: str) -> list[str]:
    """Each GAME.OPTION=VALUE. A value may have commas of its own, as in 1,2,3,5."""
    text = with_ids(text.strip("[]").replace(";", ","))
    if text.count("=") > 1:  # a comma may have been forgotten
        for entry in CATALOGUE:
            text = text.replace(" %s." % entry[ID], ",%s." % entry[ID])
    pieces: list[str] = []
    for piece in text.split(","):
        if pieces and piece.strip() and not piece.strip(" 0123456789"):
            pieces[-1] += "," + piece
        elif piece.strip():
            pieces.append(piece.strip())
    return pieces


def _value(option: "Option", text: str) -> int:
    names = [str(name) for name in option.values]
    own = option.read(text)
    if own is not None:
        return own
    if option.kind == NUMBER:
        return number_in(text, int(names[0]), int(names[1]))
    if option.kind == EACH_SEAT:
        return _EVERY_SEAT if on_or_off(text) else 0
    if option.kind != CHOICE:
        raise ValueError(
            _('{name} cannot be "{typed}"').format(name=option.name, typed=shown(text))
        )
    return int(on_or_off(text)) if option.values == OFF_ON else names.index(one_of(text, names))


def _read(text: str) -> "dict[tuple[str, int], int]":
    """The value for each game and index of an option. Raises ValueError."""
    values = {}
    for piece in _pieces(text):
        key, equals, typed = piece.partition("=")
        game, dot, name = key.partition(".")
        if not (equals and dot):
            raise ValueError(_('"%s" is not like game.option=value') % shown(piece))
        game = one_of(game.strip(), [entry[ID] for entry in CATALOGUE])
        options = manifest(game).options
        names = [option.name for option in options] or ["-"]
        index = names.index(one_of("-".join(name.replace("_", " ").split()), names))
        if (game, index) in values:
            raise ValueError(_("%s is given twice") % shown(key.strip()))
        try:
            values[game, index] = _value(options[index], typed.strip())
        except ValueError as error:
            raise ValueError("%s.%s: %s" % (game, names[index], error)) from None
    return values


def _check_needs(values: "dict[tuple[str, int], int]") -> None:
    """Refuse an option that would make no difference, such as minutes in a game of rounds."""
    for game, index in sorted(values):
        options = manifest(game).options
        if needs := options[index].needs:
            other = options[needs[0]]
            if values.get((game, needs[0]), other.default) != needs[1]:
                wanted = "%s.%s=%s" % (game, other.name, other.values[needs[1]])
                problem = _("{name} needs {other} too")
                raise ValueError(problem.format(name=options[index].name, other=wanted))


def resolve(settings: "Settings") -> None:
    """Turn the typed `options` into `option_values`, or else into one of the `problems`."""
    try:
        values = _read(settings.options)
        _check_needs(values)
    except ValueError as error:
        line = settings.lines.pop("options")
        settings.problems.append(at_line(line, "CATGAMES_OPTIONS: %s" % error))
        return
    settings.option_values = [(game, index, values[game, index]) for game, index in values]
