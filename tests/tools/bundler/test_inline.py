"""A small function is written out where it is called, and means the same there."""

import pytest

from catgames_desktop.bundler import bundle
from tests.tools.bundler.test_slim import slim

SMALL = """
def _(text):
    return text

def bit(place):
    return 1 << place

def less(a, b):
    return b - a

def pick(one, many, count):
    return one if count == 1 else many

def to(name, *more):
    return (name,) + more

def twice(a):
    return a + a
"""


@pytest.mark.parametrize(
    ("call", "written"),
    [
        ("_('Play')", "'Play'"),
        ("bit(n + 1) * 2", "(1 << n + 1) * 2"),
        ("bit(bit(n))", "1 << (1 << n)"),
        ("pick('cat', 'cats', f())", "'cat' if f() == 1 else 'cats'"),
        ("to('ask', n, f())", "('ask', n, f())"),
        ("less(f(), n)", "n - f()"),
    ],
)
def test_a_call_is_written_out_and_its_import_goes(call, written):
    name = call.partition("(")[0]
    assert slim(one=SMALL, two=f"from pkg.one import {name}\nx = {call}")["two"] == f"x = {written}"


@pytest.mark.parametrize(
    "call",
    [
        "twice(f())",
        "less(f(), g())",
        "pick(f(), 'cats', n)",
        "bit(place=n)",
        "to(*n)",
        "bit",
    ],
)
def test_a_call_that_could_change_its_meaning_stays_with_its_function(call):
    name = call.partition("(")[0]
    two = f"from pkg.one import {name}\nx = {call}"
    slimmed = slim(one=SMALL, two=two)
    assert slimmed["two"] == two
    assert f"def {name}(" in slimmed["one"]


def test_a_name_with_a_second_meaning_is_left_alone():
    two = "from pkg.one import bit\n\ndef f(bit):\n    print(bit(3))"
    assert slim(one=SMALL, two=two)["two"] == two


def test_a_function_stays_for_a_program_that_imports_it():
    assert "def bit(" in slim({"code.py": "from pkg.one import bit"}, one=SMALL)["one"]


def test_a_board_loads_no_module_for_sums_routes_or_events():
    helpers = ("core.numbers", "ui.routes", "hardware.events")
    sources = bundle.prepared().sources
    assert [
        (path, it) for path in sources for it in helpers if f"{it} import" in sources[path]
    ] == []
    assert [path for path, text in sources.items() if "N_(" in text] == []
