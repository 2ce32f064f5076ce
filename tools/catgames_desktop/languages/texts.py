"""Finds every text that can be translated, and where it stands."""

import ast
import io
import re
from collections.abc import Iterator
from html.parser import HTMLParser
from pathlib import Path
from typing import NamedTuple

from babel.messages.extract import extract

from catgames.games import BREED_NAMES
from catgames_desktop import paths
from catgames_desktop.web import pages

_MARKS = {"_": (0,), "N_": (0,), "pgettext": (1,), "ngettext": (0, 1)}
_ATTRIBUTES = ("aria-label", "placeholder", "title", "data-words")
#: What is the same in every language, or has no words.
_NO_TEXT = re.compile(r"Cat Games|[A-Z]+|CATGAMES_.*|[^A-Za-z]*")
_DESKTOP = Path(__file__).parents[1]
PAGE = "tools/web/page/"


class Text(NamedTuple):
    """One use of a text. `scope` is the function or name that has it, and `role` what it is for."""

    english: tuple[str, ...]
    path: str
    scope: str = ""
    role: str = ""
    context: str = ""


def _name(node: ast.AST) -> str:
    return str(getattr(node, "id", None) or getattr(node, "attr", ""))


def _role(node: ast.AST, parent: ast.AST, outer: ast.AST | None) -> str:
    """The keyword, variable or function that takes a value. A menu's button is an "item"."""
    match parent, outer:
        case ast.keyword(arg=str(keyword)), _:
            return keyword
        case ast.Tuple(values), ast.Assign([ast.Tuple(names)]):
            return _name(names[values.index(node)])  # type: ignore[arg-type]
        case ast.Tuple([ast.Name(icon), label, *_]), _ if label is node and "ICON_" in icon:
            return "item"
        case ast.Assign([target]), _:
            return _name(target)
        case ast.Call(function), _ if _name(function) not in ("format", "_", "str"):
            return _name(function)
    return ""


def _marked(node: ast.AST, around: list[ast.AST], path: str) -> Iterator[Text]:
    if isinstance(node, ast.Call) and (places := _MARKS.get(_name(node.func))):
        values = [it.value for it in node.args[: places[-1] + 1] if isinstance(it, ast.Constant)]
        if len(values) > places[-1]:
            chain = [node, *reversed(around), None]
            roles = [_role(*chain[at : at + 3]) for at in range(len(around))]  # type: ignore[arg-type]
            role = next(filter(None, roles), "")
            functions = [it.name for it in around if isinstance(it, ast.FunctionDef)]
            scope = functions[-1] if functions else [role, *filter(None, roles)][-1]
            context = str(values[0]) if places[0] else ""
            yield Text(tuple(str(values[at]) for at in places), path, scope, role, context)
    for child in ast.iter_child_nodes(node):
        yield from _marked(child, [*around, node], path)


def _in_python(folder: Path, name: str) -> Iterator[Text]:
    for file in sorted(folder.rglob("*.py")):
        source = file.read_text("utf-8")
        if "core.words import" in source and file.name != "words.py":
            path = f"{name}/{file.relative_to(folder).as_posix()}"
            yield from _marked(ast.parse(source), [], path)


def _in_assets() -> Iterator[Text]:
    """The title and the prose of each page of help, and each breed's name and fact."""
    for file in sorted((paths.DRIVE / "assets/help").glob("*.txt")):
        for page in re.split(r"\n\s*\n", file.read_text("utf-8-sig").strip()):
            head, *lines = [line.strip() for line in page.splitlines()]
            yield Text((head.partition(" | ")[0],), f"assets/help/{file.name}", role="heading")
            yield Text((" ".join(lines),), f"assets/help/{file.name}", role="prose")
    for line in (paths.DRIVE / BREED_NAMES).read_text("utf-8-sig").splitlines():
        for role, text in zip(("name", "fact"), line.split("|"), strict=False):
            yield Text((text,), BREED_NAMES, role)


class _PageTexts(HTMLParser):
    """Leaves out what is in an element that has `translate="no"`."""

    def __init__(self) -> None:
        super().__init__()
        self.found: list[str] = []
        self._kept_as_it_is = ""

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.found += [value for name, value in attrs if name in _ATTRIBUTES and value]
        if ("translate", "no") in attrs:
            self._kept_as_it_is = tag

    def handle_endtag(self, tag: str) -> None:
        if tag == self._kept_as_it_is:
            self._kept_as_it_is = ""

    def handle_data(self, data: str) -> None:
        if not self._kept_as_it_is:
            self.found.append(" ".join(data.split()))


def _in_the_page() -> Iterator[Text]:
    for file in sorted(paths.PAGE.glob("*.html")):
        if not file.name.endswith(".part.html"):
            page = _PageTexts()
            page.feed(pages.filled(file.read_bytes()).decode())
            wanted = [text for text in page.found if not _NO_TEXT.fullmatch(text)]
            yield from (Text((text,), PAGE + file.name) for text in wanted)
    for file in sorted(paths.PAGE.glob("js/*.js")):
        source = io.BytesIO(b"" if file.name == "words.js" else file.read_bytes())
        for _line, text, *_ in extract("javascript", source, {"_": None}):
            yield Text((str(text),), f"{PAGE}js/{file.name}")


def find() -> list[Text]:
    """Every use of every text: the screens' first, then those on paper and in the web page."""
    found = [*_in_python(paths.FIRMWARE, "catgames"), *_in_assets()]
    found += [*_in_python(_DESKTOP, "tools/catgames_desktop"), *_in_the_page()]
    return [text for text in found if text.english[0]]
