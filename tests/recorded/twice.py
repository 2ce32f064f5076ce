"""Makes a test run twice: what it gives the parsers here, they also get under MicroPython.

A module that imports `on_micropython_too`, and another module's tests, runs those tests. Each
then fails if the bundle's code under MicroPython answers otherwise than the sources do here.
"""

import contextlib
import inspect
import json
import re
from pathlib import Path

import pytest

from catgames.config import settings_parser
from catgames.core import saves, text
from catgames.games.wolle import carpet
from tests.recorded import micropython, parsers

#: Of a test that tries thousands of inputs, this many are taken, evenly spread.
MOST_CASES = 150
_READ_TEXT = ("text", "text_file", "settings", "carpet_file")
#: Broken UTF-8 that only a board decodes. It shows one "?" for it, where a desktop shows several.
_LAX = re.compile(
    rb"[\xc0\xc1\xf5-\xf7][\x80-\xbf]|\xe0[\x80-\x9f]|\xed[\xa0-\xbf]|\xf0[\x80-\x8f]|\xf4[\x90-\xbf]"
)


def compare(cases, folder):
    """Assert that both Pythons give the same answers, and return those."""
    folder.mkdir(exist_ok=True)
    (folder / "cases.txt").write_text("".join(f"{case!a}\n" for case in cases))
    done = micropython.run(folder, "parsers.py", "cases.txt")
    assert done.returncode == 0, done.stderr
    theirs = [json.loads(line) for line in done.stdout.split("\n")[:-1]]
    with contextlib.chdir(folder):
        for case, answer in zip(cases, theirs, strict=True):
            assert answer != "UnicodeError", case
            if not (case[0] in _READ_TEXT and _LAX.search(case[1])):
                assert answer == json.loads(parsers.answer(*case)), case
    return theirs


def _watch(patch, test_module, cases):
    """Note each call of a parser in `cases`, as a job for parsers.py."""

    def watch(owner, name, note):
        real = getattr(owner, name)

        def watched(*args, **keywords):
            with contextlib.suppress(OSError):  # a missing file is no input
                note(*args, **keywords)
            return real(*args, **keywords)

        patch.setattr(owner, name, watched)
        if getattr(test_module, name, None) is real:
            patch.setattr(test_module, name, watched)

    def file(job):
        return lambda path, *more: cases.append((job, Path(path).read_bytes(), *more))

    def note_lines(_, lines):
        if isinstance(lines, list):
            cases.append(("carpet", lines[:]))

    def note_store(store, nvm):
        if nvm is not None:
            store.calls = []
            cases.append(("store", bytes(nvm[0 : len(nvm)]).rstrip(b"\xff"), len(nvm), store.calls))

    def note_call(method):
        def note(store, *args):
            plain = tuple(bytes(it) if isinstance(it, bytearray) else it for it in args)
            if len(calls := getattr(store, "calls", [])) < MOST_CASES:
                calls.append((method, plain))

        return note

    watch(text, "split_lines", lambda data: cases.append(("text", data)))
    watch(text, "read_lines", file("text_file"))
    watch(settings_parser, "parse", lambda path, *_: file("settings")(path))
    watch(carpet, "read", file("carpet_file"))
    watch(carpet.Carpet, "__init__", note_lines)
    watch(saves.Store, "__init__", note_store)
    for method in parsers.STORE_METHODS:
        if method != "has":
            watch(saves.Store, method, note_call(method))


@pytest.fixture(scope="session")
def bundle_folder(tmp_path_factory):
    return tmp_path_factory.mktemp("bundle")


@pytest.fixture(autouse=True)
def on_micropython_too(request, bundle_folder):
    cases = []
    with pytest.MonkeyPatch.context() as patch:
        _watch(patch, inspect.getmodule(request.function), cases)
        yield cases
    if cases:
        compare(cases[:: -(-len(cases) // MOST_CASES)], bundle_folder)
