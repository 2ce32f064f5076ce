"""Slimming changes what code costs, never what it does."""

import textwrap

import pytest

from catgames_desktop.bundler.slim import slim_firmware, slim_library


def slim(users=(), **modules):
    sources = {f"pkg/{name}.py": textwrap.dedent(text) for name, text in modules.items()}
    return {path[4:-3]: text for path, text in slim_firmware(sources, dict(users)).items()}


@pytest.mark.parametrize(
    ("source", "wanted"),
    [
        ("A = 3\nB: int = A * 2 + 1\nx = B", "x = 7"),
        ("A, B, _C = range(1, 4)\nx = (A, _C)", "x = (1, 3)"),
        ("A, B = 1, 1 << 4\nx = B", "x = 16"),
        ("A = 'pause'\nx = (A,)", "x = ('pause',)"),
        ("A = -3\nx = A ** 2", "x = (-3) ** 2"),
        ("A = 2\nPAIR = (A, 5)", "PAIR = (2, 5)"),
        ("A = 2\nclass K:\n    'Doc.'\n    y: int", "class K:\n    pass"),
        ("TYPE_CHECKING = False\nif TYPE_CHECKING:\n    import typing\nelse:\n    x = 1", "x = 1"),
    ],
)
def test_constants_are_written_in_place(source, wanted):
    assert slim(one=source)["one"] == wanted


@pytest.mark.parametrize(
    "source",
    [
        "A = 1\nA = 2\nx = A",
        "A = 1\nA += 1\nx = A",
        "A = 1\ndef f(A):\n    return A\nx = f(5) + A",
        "A = 1\ndef f():\n    global A\n    A = 9\nf()\nx = A",
        "A = 1\nclass K:\n    A = 2\n    B = A\nx = K.B + A",
        "A = 1\nx = [A for A in (7,)][0] + A",
        "if 0:\n    A = 1\nelse:\n    A = 2\nx = A",
        "range = lambda n: (5, 6)\nA, B = range(2)\nx = B",
        "A, B = 1, 'a longer text'\nx = B * A",
        "A = 1 / 2\nB = True\nx = repr((A, B))",
    ],
)
def test_names_that_are_no_constants_keep_their_meaning(source):
    before, after = {}, {}
    exec(source, before)
    exec(slim(one=source)["one"], after)
    assert after["x"] == before["x"]
    assert "A" in after


def test_constants_cross_imports_and_leave_no_trace():
    assert slim(
        one="A = 3\nB = 4\nf = 0",
        two="from pkg.one import A, B as C, f\nD = A + C",
        three="def g():\n    from .two import D, A\n    print(D * A)",
    ) == {"one": "f = 0", "two": "from pkg.one import f", "three": "def g():\n    print(7 * 3)"}


@pytest.mark.parametrize(
    "user",
    [
        "from pkg import one\nx = one.A",
        "from pkg import one\nx = getattr(one, 'A')",
        "from pkg.one import *",
        "from pkg.one import A\ndef f(A): pass",
        "from pkg.one import A as lower",
    ],
)
def test_definition_stays_for_whoever_needs_it(user):
    assert slim(one="A = 3\nx = A", two=user)["one"] == "A = 3\nx = 3"


def test_definition_stays_for_code_py_also_when_passed_on():
    modules = slim({"code.py": "from pkg.two import A"}, one="A = 3", two="from pkg.one import A")
    assert modules == {"one": "", "two": "A = 3"}


def test_name_that_another_module_assigns_is_no_constant():
    modules = slim(one="A = 3\nx = A", two="from pkg import one\none.A = 4")
    assert modules["one"] == "A = 3\nx = A"


def test_library_loses_typing_imports_unless_its_code_uses_them():
    source = "try:\n    from typing import List\n    import fontio\nexcept ImportError:\n    pass\n"
    assert slim_library(source + "def f(a: List) -> fontio.X: pass") == "def f(a):\n    pass"
    assert "import fontio" in slim_library(source + "x = fontio.Glyph")
