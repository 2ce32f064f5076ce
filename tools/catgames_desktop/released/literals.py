"""Lets a module's short strings leave memory with it. The bundler itself does not use this.

The compiler makes a name of every string of ten letters or fewer, and a board never frees a name.
A string inside a constant tuple stays an ordinary object.
"""

import ast

LONGEST_NAME = 10
#: Code that is seldom in memory. While it is, a wrapped string costs some 40 bytes more.
PASSING = (
    "catgames/rescue/",
    "catgames/ui/screens/",
    "catgames/ui/start",
    "catgames/hardware/boards/",
    "catgames/hardware/device",
    "catgames/hardware/panel",
    "catgames/hardware/settings",
    "catgames/hardware/wiring",
    "catgames/core/text",
)
#: A game's modules that are in memory during play, when there is least to spare.
PLAYING = ("options.py", "rules.py", "bot.py", "board.py", "view.py")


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


def loosen(path: str, source: str) -> str:
    """Write `"word"` as `("word",)[0]`, in the modules where that pays."""
    in_a_game = path.startswith("catgames/games/") and path.count("/") == 3
    if path.startswith(PASSING) or (in_a_game and not path.endswith(PLAYING)):
        return ast.unparse(_Wrap().visit(ast.parse(source)))
    return source
