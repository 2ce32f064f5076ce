"""Keeps each string in the form that costs a board least: as a name, or as an object.

The compiler makes a name of every string of ten letters or fewer, and a board never frees a name.
A string inside a constant tuple stays an ordinary object.
"""

import ast
import functools
from collections.abc import Set

from catgames.games import CATALOGUE, ID, manifest, module_name
from catgames.ui import memory
from catgames_desktop.bundler.lines import unparse_in_place
from catgames_desktop.bundler.name_map import module_name as module_at

LONGEST_NAME = 10
#: The code that starts a board is left alone, since it would start later.
STARTING = ("config/", "core/sizes", "core/text", "hardware/", "rescue/", "ui/start")
#: Any game has these in memory during play, when a wrapped string's 40 bytes cannot be spared.
PLAYING = ("/rules.py", "/bot.py", "/view.py")


class _Wrap(ast.NodeTransformer):
    def visit_JoinedStr(self, node: ast.JoinedStr) -> ast.AST:
        return node

    def visit_Tuple(self, node: ast.Tuple) -> ast.AST:
        constant = all(isinstance(part, ast.Constant) for part in node.elts)
        return node if constant else self.generic_visit(node)

    def visit_Constant(self, node: ast.Constant) -> ast.AST:
        if isinstance(node.value, str) and 1 < len(node.value) <= LONGEST_NAME:
            return ast.Subscript(ast.Tuple([node], ast.Load()), ast.Constant(0), ast.Load())
        return node


@functools.cache
def _in_play() -> set[str]:
    """The modules that the games' manifests keep at the table."""
    games = [game[ID] for game in CATALOGUE]
    return {module_name(game, part) for game in games for part in manifest(game).modules}


def loosen(path: str, source: str) -> str:
    """Write `"word"` as `("word",)[0]`, in a module that does not stay in memory during play."""
    name = module_at(path)
    stays = memory.rooms_of(name) & memory.TABLE or name in _in_play() or path.endswith(PLAYING)
    if not (stays or path.removeprefix("catgames/").startswith(STARTING)):
        return unparse_in_place(_Wrap().visit(ast.parse(source)))
    return source


def share(path: str, source: str, modules: Set[str]) -> str:
    """Make names of the strings that spell `modules`, in a module that stays for good.

    A board has a name for each module that it has imported, and loads a string as the name
    that it equals. An import that never runs brings the names in before the strings.
    """
    strings = {it.value for it in ast.walk(ast.parse(source)) if isinstance(it, ast.Constant)}
    spelt = sorted(name for name in modules if name in strings and len(name) > LONGEST_NAME)
    if spelt and memory.rooms_of(module_at(path)) == memory.EVERYWHERE:
        return f"{source}\nif __name__ is None: import {', '.join(spelt)}"
    return source
