"""Writes changed code so that each statement stays on its line of the source.

The compiler takes line numbers from the text, so a board's traceback then has our own.
"""

import ast
from collections.abc import Iterator

_Statement = ast.stmt | ast.ExceptHandler


def _statements(node: ast.AST) -> Iterator[tuple[_Statement, bool]]:
    """Each statement, and whether it follows a colon with its whole block, as in `if x: y`."""
    for field in ("body", "handlers", "orelse", "finalbody"):
        block = getattr(node, field, [])
        for statement in block:
            alone = block[0].lineno == block[-1].lineno and not hasattr(statement, "body")
            yield statement, alone
            yield from _statements(statement)


def unparse_in_place(tree: ast.Module) -> str:
    """As `ast.unparse`. A statement that took several lines is all on the first of them."""
    text = ast.unparse(tree)
    rows = text.split("\n")
    moved = [statement for statement, _ in _statements(ast.parse(text))]
    starts = {new.lineno: old for new, old in zip(moved, _statements(tree), strict=True)}
    simple = {new.lineno: new.col_offset for new in moved if not hasattr(new, "body")}
    lines: list[str] = []
    for number, row in enumerate(rows, 1):
        following = rows[number].lstrip() if number < len(rows) else ""
        if not row and following.startswith(("def ", "async def ", "class ", "@")):
            continue  # the gap that `unparse` leaves above a definition
        if number in starts:
            statement, alone = starts[number]
            if statement.lineno <= len(lines) and number in simple:
                if simple.get(number - 1) == simple[number]:
                    lines[-1] += "; " + row.lstrip()
                    continue
                if alone and lines[-1].endswith(":"):
                    lines[-1] += " " + row.lstrip()
                    continue
            # Decorators and `else:` are written already, and Python allows a gap after both.
            lines += [""] * (statement.lineno - 1 - len(lines))
        lines.append(row)
    return "\n".join(lines)
