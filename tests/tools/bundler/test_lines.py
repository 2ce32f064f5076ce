"""Transformed code keeps each statement on its line of the source."""

import ast

import pytest

from catgames_desktop import paths
from catgames_desktop.bundler import bundle
from catgames_desktop.bundler.lines import unparse_in_place

AWKWARD = {
    "gaps": "a = (1,\n 2)\n\n\n# note\nb = 2",
    "branches": "if a:\n\n b\n\nelif c:\n d\nelse:\n\n if e:\n  f\ng",
    "try": "try:\n a\n\nexcept B:\n c\nelse:\n d\n\nfinally:\n e\nf",
    "decorators": "a = 1\n@b\n\n@c\ndef d():\n e\nclass F:\n def g(): pass\n h = 1",
    "one line": "a = 1; b = 2\nif a: c; d\nelse: e\nwhile f: g\nh",
    "text": 'a = """\n\ndef b\n"""\nc = f"""{a}\n"""\nd',
}


def statements(text):
    return [node for node in ast.walk(ast.parse(text)) if isinstance(node, ast.stmt)]


@pytest.mark.parametrize("name", AWKWARD)
def test_the_code_and_its_lines_stay_the_same(name):
    source = AWKWARD[name]
    written = unparse_in_place(ast.parse(source))
    assert ast.dump(ast.parse(written)) == ast.dump(ast.parse(source))
    assert [it.lineno for it in statements(written)] == [it.lineno for it in statements(source)]


def test_every_statement_of_the_firmware_is_on_its_own_line():
    checked = 0
    for path, text in bundle.prepared().sources.items():
        if path.startswith("catgames/"):
            source = (paths.FIRMWARE.parent / path).read_text(encoding="utf-8")
            kinds = {it.lineno: type(it) for it in statements(source)}
            for statement in statements(text.partition("\nif __name__ is None")[0]):
                was = kinds.get(statement.lineno)
                if isinstance(statement, ast.Global) or ast.unparse(statement).endswith("= None"):
                    assert was  # what frees a function stands beside its first statement
                elif isinstance(statement, ast.Assign):  # it may be what is left of another kind
                    assert was in (ast.Assign, ast.AnnAssign, ast.ImportFrom), path
                elif not isinstance(statement, ast.Pass):
                    assert was is type(statement), (path, statement.lineno)
                checked += 1
    assert checked > 3000
