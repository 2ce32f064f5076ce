"""Renamed code does what its source does, and leaves few names on a board's heap."""

import ast
import builtins
import functools
import importlib.metadata
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from catgames_desktop.bundler import bundle, compiler, contents, readable
from catgames_desktop.bundler.rename import rename_firmware, word_list
from catgames_desktop.errors import UserError
from catgames_desktop.lab.child import Child
from catgames_desktop.lab.screens import TOURS, visit
from catgames_desktop.simulator import Simulator
from catgames_desktop.simulator.interpreter import STANDARD

NATIVE, SPARE = set(word_list("native")), set(word_list("spare"))


@functools.cache
def prepared(board, readable_games=False):
    """A board's share of the code, renamed for all boards and then tailored, as in a bundle."""
    if board is None:
        return compiler.prepare(bundle.build(source=True))
    own = bundle.build(board, source=True)
    games = readable.games_in(own) if readable_games else {}
    users = readable.users(games) if games else {}
    tailored = bundle.prepared(users, False, bundle.fit_of(own), games).sources
    return {path: text for path, text in tailored.items() if path in own} | games


def nodes(sources):
    return [node for source in sources for node in ast.walk(ast.parse(source))]


def defined(tree):
    kinds = ast.FunctionDef, ast.ClassDef
    found = {node.name for node in tree if isinstance(node, kinds)}
    found |= {node.arg for node in tree if isinstance(node, ast.arg)}
    return found | {n.id for n in tree if isinstance(n, ast.Name) and type(n.ctx) is ast.Store}


def state(sim):
    return sim.screenshot().tobytes(), sim.serial, sim.nvm, sim.neopixels, sim.machine.sounds[:]


#: By touch these two take long, and the lessons' tour goes over the same code.
SLOW = {("pyportal", "sequence"), ("pyportal", "rat-a-tat")}


@pytest.mark.parametrize("readable_games", [False, pytest.param(True, marks=pytest.mark.long)])
@pytest.mark.parametrize(
    ("board", "tour"),
    [
        pytest.param(board, tour, marks=pytest.mark.long if (board, tour) in SLOW else ())
        for board in ("pybadge", "pyportal")
        for tour in TOURS
    ],
)
def test_a_tour_is_the_same_on_renamed_code(board, tour, readable_games, monkeypatch):
    """The tour's presses, and the screens that it opens by itself, are made again."""
    steps = []
    begin = Child.__init__

    def recorded(name, action):
        def call(*args):
            outermost = not busy
            steps.extend([(name, args)] * outermost)
            busy.append(name)
            try:
                return action(*args)
            finally:
                busy.pop()

        return call

    def watch(child, sim):
        for name in ("wait", "settle", "press", "release", "finger", "lift", "powercycle"):
            setattr(sim, name, recorded(name, getattr(sim, name)))
        begin(child, sim)
        go = child.app.go

        def watched_go(*args):
            if not busy:
                steps.append(("go", (list(vars(child.app.settings).values()), args)))
            go(*args)

        child.app.go = watched_go

    busy = []
    build = Simulator.__init__
    monkeypatch.setattr(Child, "__init__", watch)
    monkeypatch.setattr(
        Simulator,
        "__init__",
        lambda sim, board, text, **more: build(sim, board, text + "CATGAMES_LOG = 1\n", **more),
    )
    for name, child in visit(board, tour):
        steps.append(("look", (name, state(child.sim))))
    monkeypatch.undo()

    settings = child.sim.machine.drive["settings.toml"]
    line = type(child.app).go.__code__.co_firstlineno  # each statement keeps its line
    files = prepared(board, readable_games)
    (go,) = (
        it.name
        for it in nodes([files["catgames/ui/app.py"]])
        if isinstance(it, ast.FunctionDef) and it.lineno == line
    )
    with Simulator(board, settings, files=files) as sim:
        sim.timeout_ms = child.sim.timeout_ms
        for name, args in steps:
            if name == "look":
                same = [a == b for a, b in zip(state(sim), args[1], strict=True)]
                assert all(same), args[0]
            elif name == "go":
                app = sim.machine.interpreter._main.app
                fields = vars(app.settings)  # under other names, but in the same order
                fields.update(zip(list(fields), args[0], strict=True))
                getattr(app, go)(*args[1])
            else:
                getattr(sim, name)(*args)
        assert "catgames: screen" in sim.serial
        assert set(dir(type(sim.machine.interpreter._main.app))) != set(dir(type(child.app)))


def test_the_firmware_is_renamed_and_the_rom_has_names_enough():
    sources = [text for path, text in prepared(None).items() if path.startswith("catgames/")]
    plain = [data for path, data in bundle.build(source=True).items() if path.endswith(".py")]
    before, after = defined(nodes(plain)), defined(nodes(sources))
    assert after - before
    assert after - before <= SPARE
    assert len(after - NATIVE) < len(before - NATIVE) / 3


def test_the_result_does_not_depend_on_the_order_of_sets(tmp_path):
    script = (
        "from catgames_desktop.bundler import bundle, compiler;"
        "print(ascii(compiler.prepare(bundle.build(source=True))))"
    )
    environment = os.environ | {"PYTHONHASHSEED": "1", "XDG_CACHE_HOME": str(tmp_path)}
    made = subprocess.check_output([sys.executable, "-P", "-c", script], env=environment, text=True)
    assert ast.literal_eval(made) == prepared(None)


@functools.cache
def stubs():
    """The nodes of each native module's stubs."""
    found = {}
    for file in importlib.metadata.files("circuitpython-stubs"):
        if file.suffix == ".pyi" and file.parts[0].endswith("-stubs"):
            text = re.sub(r"(def \w+)\[\w+\]", r"\1", file.read_text())  # too new for Python 3.11
            found.setdefault(file.parts[0].removesuffix("-stubs"), []).extend(nodes([text]))
    return found


def test_every_name_of_the_stubs_is_listed_as_native():
    names = {name for tree in stubs().values() for name in defined(tree)}
    assert {"TileGrid", "pixel_shader"} <= names
    assert not {name for name in names - NATIVE if not name.startswith("__")}


def test_the_firmware_imports_only_modules_whose_names_are_known():
    imported = set()
    for node in nodes(prepared(None).values()):
        if isinstance(node, ast.Import):
            imported |= {alias.name.split(".")[0] for alias in node.names}
        elif isinstance(node, ast.ImportFrom) and not node.level:
            imported.add(node.module.split(".")[0])
    known = {*stubs(), *contents.LIBRARIES, *STANDARD, "catgames"}
    # The stubs lack these, and the list has their names from the ROM.
    known |= {"gc", "os", "random", "sys", "time"}
    assert imported <= known, "add the module's names to native_names.txt, and the module here"


def test_no_replacement_is_a_builtin_or_a_member_of_a_native_class():
    classes = [n for tree in stubs().values() for n in tree if isinstance(n, ast.ClassDef)]
    lines = [line for owner in classes for line in owner.body]
    members = defined(lines + [line.target for line in lines if isinstance(line, ast.AnnAssign)])
    for kind in (int, str, bytearray, list, tuple, dict, set, OSError):
        members |= set(dir(kind))
    assert "hidden" in members
    assert not SPARE & (members | set(dir(builtins)))


@pytest.mark.skipif("CIRCUITPYTHON_UF2" not in os.environ, reason="no CircuitPython image")
def test_every_replacement_is_in_the_rom():
    blocks = Path(os.environ["CIRCUITPYTHON_UF2"]).read_bytes()
    rom = b"".join(blocks[at + 32 : at + 288] for at in range(0, len(blocks), 512))
    assert not [name for name in SPARE if name.encode() + b"\0" not in rom]


def run(sources):
    """What `code.py` prints."""
    with Simulator(files=sources) as sim:
        sim.expect("Code done running")
        return sim.serial


def case(one, two="", library=""):
    files = {"catgames/one.py": one, "catgames/two.py": two}
    others = {"code.py": "import catgames.one", "lib/outer.py": library}
    return files, others


BASE = (
    "class Base:\n def __init__(self): self.alpha_a = 1\n def tell_a(self): return self.alpha_a\n"
)
HEIR = " def put_b(self): self.beta_b = 2; return self.tell_a()\nprint(Heir().put_b())"
CASES = {
    "inheritance": case("from catgames.two import Base\nclass Heir(Base):\n" + HEIR, BASE),
    "aliased base": case("from catgames.two import Base as B2\nclass Heir(B2):\n" + HEIR, BASE),
    "computed base": case("from catgames.two import Base\nclass Heir([Base][0]):\n" + HEIR, BASE),
    "store from outside": case(
        "from catgames.two import Base\nb = Base(); b.guest = 5; print(b.tell_a(), b.guest)", BASE
    ),
    "dotted import": case("import catgames.two\nprint(catgames.two.Base().tell_a())", BASE),
    "keywords": case(
        "def fun(first, second=1, *, third=2): return first - second * third\n"
        "print(fun(9, third=3), fun(1, **{'second': 4}), dict(first=1))"
    ),
    "collected keywords": case("def fun(**rest): return rest\ndef g(one_): 0\nprint(fun(one_=1))"),
    "closures": case(
        "total = 5\n"
        "def outer_f(total, extra):\n"
        " def inner(gain, lost=total):\n"
        "  nonlocal extra\n"
        "  extra += gain * lost\n"
        "  return lambda total: total + extra\n"
        " def plain():\n"
        "  global total\n"
        "  return total\n"
        " return inner(2)(3), plain()\n"
        "print(outer_f(7, 1))"
    ),
    "strings": case(
        "class Cat:\n purr = 1\n mew = 2\n on_nap = 3\n dohiss = 4\n"
        "print([getattr(Cat, n) for n in 'purr mew'.split()], getattr(Cat, 'on_%s' % 'nap'))\n"
        "print(getattr(Cat, 'do' + 'hiss'))"
    ),
    "exception names": case(
        "class Oops(ValueError): pass\nclass Worse(Oops): pass\n"
        "try: raise Worse\nexcept Oops as error: print(type(error).__name__)"
    ),
    "missing attribute": case(
        "from catgames.two import Base\nclass Other:\n def only_here(self): pass\n"
        "try: print(Base().only_here)\nexcept AttributeError: print('none')",
        BASE,
    ),
    "library": case(
        "import outer\nclass Cell:\n girth = 3\ndef hook(amount): return amount\n"
        "print(outer.measure(Cell, hook))",
        library="def measure(cell, call): return call(amount=cell.girth)",
    ),
    "native": case(
        "from displayio import Group\nclass Cell(Group):\n def veil(self): self.hidden = True\n"
        "cell = Cell(); cell.veil(); print(Group.hidden.fget(cell))"
    ),
}


@pytest.mark.parametrize("name", CASES)
def test_awkward_code_prints_the_same(name):
    files, others = CASES[name]
    renamed = rename_firmware(files, others.values())
    assert run(renamed | others) == run(files | others)
    assert renamed != files


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("print(Tabby.__name__)", ".__name__"),
        ("print(vars(Tabby()))", "vars()"),
        ("print(Tabby.__dict__)", "__dict__"),
        ("for name in list(Tabby.__dict__): print(name)", "__dict__"),
        ("from catgames.ui.theme import *", "import *"),
    ],
)
def test_code_that_could_see_names_stops_the_bundle_unless_they_are_kept(line, cause):
    source = f'"""Words."""\n\nLIVES = 9\nclass Tabby: pass\n\n{line}'
    files = {"catgames/one.py": source.encode()}
    with pytest.raises(UserError, match=re.escape(f"one.py, line 6: `{cause}`") + ".*--keep-names"):
        compiler.prepare(files)
    assert "class Tabby" in compiler.transform(files, keep_names=True).sources["catgames/one.py"]


def test_names_that_never_meet_share_a_replacement():
    files = {f"catgames/m{n}.py": f"def act{n}(thing{n}): return thing{n}" for n in range(600)}
    assert len(set(rename_firmware(files, []).values())) == 1


def test_short_names_follow_when_the_rom_runs_out():
    lines = [f"item{n} = {n}" for n in range(900)]
    lines.append(f"print([{', '.join(f'item{n}' for n in range(900))}])")
    files, others = case("\n".join(lines))
    renamed = rename_firmware(files, others.values())
    assert "item" not in renamed["catgames/one.py"]
    assert str(list(range(900))) in run(renamed | others)
