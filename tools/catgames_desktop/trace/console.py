"""Rewrites a board's console text, or the words of its error screen.

A replacement may be an ordinary word, such as `key` or `row`. So only a traceback's frames are
touched, and the places where CircuitPython's own messages put a name.
"""

import re
from collections.abc import Mapping
from typing import NamedTuple

from catgames_desktop.bundler import name_map
from catgames_desktop.trace.names import Module, Names

_FRAME = re.compile(r'(.*?)File "([^"]+)", line (\d{1,9})(?:, in (\S+))?\s*')
_ERROR = re.compile(r"\b\w*(?:Error|Exception):")
_SCREEN_PLACE = re.compile(r"\b([a-z_]\w*\.[a-z_][\w.]*) ?: ?(\d{1,9})\b")
_QUOTE = "['\"‘’“”]"
_QUOTED = re.compile(rf"{_QUOTE}(\w+){_QUOTE}")
_ABOUT_NAMES = re.compile(r"\b(?:Attribute|Import|Name|Type)Error:")
#: CircuitPython's phrases. What stands at CLASS, NAME and FUNCTION may have been replaced.
_PHRASES = (
    r"'CLASS' object\b",
    r"type object 'CLASS'",
    r"object of type 'CLASS'",
    r"unsupported types? for \S+ 'CLASS'",
    r"unsupported types for \S+ '\w+', 'CLASS'",
    r"can't convert 'CLASS'",
    r"can't convert CLASS to\b",
    r"can't convert \w+ to CLASS",
    r"must be (?:of type [\w ,]+?|integers), not CLASS",
    r"<CLASS object at\b",
    r"<class 'CLASS'>",
    r"(?:no|set) attribute 'NAME'",
    r"name 'NAME' (?:is not|isn't) defined",
    r"(?:can't|cannot) import name NAME",
    r"(?:keyword|values for) argument 'NAME'",
    r"\bFUNCTION\(\) takes \d",
    r"<function FUNCTION at\b",
    r"<generator object 'FUNCTION'",
)
_PATTERNS = [
    re.compile(re.sub("CLASS|NAME|FUNCTION", r"(?P<\g<0>>\\w+)", phrase.replace("'", _QUOTE)))
    for phrase in _PHRASES
]
#: More meanings than this go into a note, and not into the message.
_MOST_IN_PLACE = 3


class Place(NamedTuple):
    """The place where an error was raised. Code that was not renamed has no `module`."""

    module: Module | None
    line: int


class Explanation(NamedTuple):
    """A text in our names. If the map cannot be the board's, it is unchanged: see `misfit`."""

    text: str
    notes: list[str]
    misfit: str = ""


class _MisfitError(Exception):
    """The error comes from code that the map does not describe."""


class _Reader:
    """A reader of one text, who collects notes on what stays uncertain."""

    def __init__(self, names: Names) -> None:
        self.names = names
        self.notes: list[str] = []

    def frame(self, found: re.Match[str]) -> tuple[Place, list[str]]:
        """A frame's place, and its lines as they should read."""
        lead, file, number, function = found.groups()
        line = int(number)
        module = self.names.modules.get(file)
        if module:
            return Place(module, line), self._located(lead, module, line, function)
        if file.startswith("catgames.") and not file.endswith(".py"):
            raise _MisfitError(f"it has no module {file}")
        if line == 1 and re.fullmatch(r"(adafruit_|neopixel)[\w.]*", file):
            return Place(None, 0), [f'{lead}File "{file}", in {function}']  # it has no line numbers
        if line == 1 and file.isidentifier():
            raise _MisfitError("the error is from a release that had no name maps")
        return Place(None, line), [found[0]]

    def _located(self, lead: str, module: Module, line: int, function: str | None) -> list[str]:
        around = module.around(line)
        if not function:
            function = around[0].name if around else "<module>"
        elif not function.startswith("<"):
            fitting = [it.name for it in around if it.replacement == function]
            if not fitting:
                raise _MisfitError(f"it has no {function} at line {line} of {module.path}")
            function = fitting[0]
        elif around and function != "<module>":
            function = f"{around[0].name}.{function}"
        lines = [f'{lead}File "{module.path}", line {line}, in {function}']
        return lines + [f"{lead}  {text}" for text in [module.text(line)] if text]

    def _meanings(self, kind: str, word: str, place: Place | None) -> list[str]:
        if kind == "CLASS":
            return [self.names.classes.get(word, word)]
        if place and not place.module:
            return []
        here = place.module.meanings(word, place.line) if place and place.module else []
        if kind == "FUNCTION":  # it may have been called by another name
            functions = self.names.functions(word)
            return [name for name in here if name in functions] or functions
        if place and place.module and not here and self.names.anywhere(word):
            raise _MisfitError(f"it has no {word} in {place.module.path}")
        return here or self.names.anywhere(word)

    def _note(self, word: str, meanings: list[str]) -> None:
        note = f"'{word}' may stand for: {', '.join(meanings)}"
        if meanings and note not in self.notes:
            self.notes.append(note)

    def message(self, line: str, place: Place | None) -> str:
        """A line with our names in it."""
        slots = {}
        for pattern in _PATTERNS:
            for found in pattern.finditer(line):
                slots[found.span(1)] = str(found.lastgroup)
        if not slots and _ABOUT_NAMES.search(line):  # such as a board that speaks German
            for word in _QUOTED.findall(line):
                self._note(word, self._meanings("ANY", word, None))
        for (start, end), kind in sorted(slots.items(), reverse=True):
            meanings = self._meanings(kind, line[start:end], place)
            if len(meanings) > _MOST_IN_PLACE:
                self._note(line[start:end], meanings)
            elif meanings:
                line = line[:start] + " or ".join(meanings) + line[end:]
        return line

    def screen(self, words: str) -> list[str]:
        """The error screen's words, however they were broken into lines."""
        words = " ".join(words.split())
        for found in _SCREEN_PLACE.finditer(words):
            if module := self.names.ending(found[1]):
                place = Place(module, int(found[2]))
                rest = f"{words[: found.start()]} {words[found.end() :]}".split()
                frame = self._located("  ", module, place.line, None)
                return [*frame, self.message(" ".join(rest), place)]
        return [self.message(words, None)]

    def console(self, lines: list[str]) -> list[str]:
        """Any number of tracebacks, among other lines."""
        frames = {
            at: self.frame(found)
            for at, line in enumerate(lines)
            if (found := _FRAME.fullmatch(line))
        }
        raised = {at + 1: place for at, (place, _) in frames.items() if at + 1 not in frames}
        # The log repeats an error's message, without its traceback.
        known = {lines[at].strip(): place for at, place in raised.items() if at < len(lines)}
        written = []
        for at, line in enumerate(lines):
            if at in frames:
                written += frames[at][1]
            elif error := _ERROR.search(line):
                place = raised.get(at) or known.get(line[error.start() :].strip())
                written.append(self.message(line, place))
            else:
                written.append(line)
        return written


def translate(text: str, names: Names) -> Explanation:
    """Console text, or the words of the error screen, with our names, files and lines."""
    reader = _Reader(names)
    lines = text.splitlines()
    is_console = any(_FRAME.fullmatch(line) or line.startswith("catgames: ") for line in lines)
    try:
        if is_console or len(_ERROR.findall(text)) > 1:
            written = reader.console(lines)
        else:
            written = reader.screen(text)
    except _MisfitError as misfit:
        return Explanation(text, [], str(misfit))
    ending = "\n" if text.endswith("\n") else ""
    return Explanation("\n".join(written) + ending, reader.notes)


def explain(text: str, files: Mapping[str, bytes]) -> str:
    """What a board with these files on its drive printed, with our names, files and lines.

    Text without an error comes back as it is, and so does all text if the drive has no map.
    """
    if name_map.PATH not in files or not (_ERROR.search(text) or 'File "' in text):
        return text
    return translate(text, Names(files[name_map.PATH])).text
