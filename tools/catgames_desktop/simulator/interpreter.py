"""One run of CircuitPython: its own modules, `open` and `print`, apart from the desktop's.

Firmware sees the drive, the stand-ins and the few standard modules that a board has. The
desktop's `sys.modules` and working folder are never changed.
"""

import __future__

import builtins
import errno
import functools
import importlib
import importlib.util
import io
import traceback
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from types import CodeType, ModuleType
from typing import TYPE_CHECKING, Any

from catgames_desktop.simulator import blinka
from catgames_desktop.simulator.drive import missing, on_drive, read

if TYPE_CHECKING:
    from catgames_desktop.simulator.machine import Machine

STANDARD = (
    "array",
    "binascii",
    "collections",
    "errno",
    "io",
    "json",
    "math",
    "re",
    "struct",
    "zlib",
)
#: Built into every board, and the same as a library that is written in Python.
PIXELBUF = "adafruit_pixelbuf"


class PowerOff(BaseException):
    """The exception that unwinds the firmware's thread when the power is cut."""


def describe(error: BaseException) -> str:
    """A traceback without the simulator's own frames."""
    frames = traceback.extract_tb(error.__traceback__)
    ours = [frame for frame in frames if "catgames_desktop" not in frame.filename]
    lines = [f'  File "{f.filename}", line {f.lineno}, in {f.name}\n' for f in ours]
    return f"Traceback (most recent call last):\n{''.join(lines)}{type(error).__name__}: {error}\n"


@functools.cache
def _compile(text: bytes, filename: str) -> CodeType:
    # A board never evaluates annotations.
    code: CodeType = compile(text, filename, "exec", __future__.annotations.compiler_flag, True)
    return code


class Interpreter:
    """A board's Python, which imports and runs the files on a machine's drive."""

    describe = staticmethod(describe)

    def __init__(self, machine: "Machine", makers: Mapping[str, Callable[[Any], Any]]) -> None:
        self.machine = machine
        self.modules: dict[str, Any] = {}
        self.folders = {parent.as_posix() for p in machine.drive for parent in Path(p).parents}
        self._makers = makers
        self._builtins = vars(builtins) | {
            "__import__": self._import,
            "open": self._open,
            "print": self._print,
        }
        self._built_in: dict[str, Any] = {}
        self._main = ModuleType("__main__")

    def run(self, path: str) -> None:
        """Run boot.py, code.py or safemode.py."""
        self._execute(self._main, path, self.machine.drive[path])

    def enter(self, line: str) -> None:
        """Run a line that was typed at the prompt."""
        scope = vars(self._main)
        scope["__builtins__"] = self._builtins
        try:
            code = compile(line, "<stdin>", "eval")
        except SyntaxError:
            code = compile(line, "<stdin>", "exec")
        if (result := eval(code, scope)) is not None:
            self._print(repr(result))

    def load(self, name: str) -> Any:
        """Import a module by its full name."""
        if found := self.modules.get(name) or self._built_in.get(name):
            return found
        if made := self._make_built_in(name):
            return self._built_in.setdefault(name, made)
        parent_name, _, last = name.rpartition(".")
        parent = self.load(parent_name) if parent_name else None
        if name in self.modules:
            return self.modules[name]
        module, path = self._find(name)
        self.modules[name] = module
        try:
            if path in self.machine.drive:
                self._execute(module, path, self.machine.drive[path])
        except BaseException:
            self.modules.pop(name, None)
            raise
        if parent:
            setattr(parent, last, module)
        return module

    def _make_built_in(self, name: str) -> Any:
        if name in self.machine.board.lacks:
            return None
        if name in STANDARD:
            return importlib.import_module(name)
        if name == PIXELBUF and (spec := importlib.util.find_spec(name)):
            module = ModuleType(name)
            self._execute(module, name, Path(str(spec.origin)))
            return module
        made = self._makers[name](self.machine) if name in self._makers else None
        if name == "bitmaptools":
            vars(made).update(blinka.TOOLS | vars(made))
        return made

    def _find(self, name: str) -> tuple[ModuleType, str]:
        module = ModuleType(name)
        for root in ("", "lib/"):
            stem = root + name.replace(".", "/")
            if stem in self.folders:
                module.__path__ = [stem]
                return module, f"{stem}/__init__.py"
            if f"{stem}.py" in self.machine.drive:
                return module, f"{stem}.py"
        raise ImportError(f"no module named '{name}'", name=name)

    def _execute(self, module: ModuleType, path: str, source: Path | bytes) -> None:
        vars(module).update(__builtins__=self._builtins, __file__=path)
        exec(
            _compile(read(source), str(source) if isinstance(source, Path) else path), vars(module)
        )

    def _import(
        self,
        name: str,
        scope: Mapping[str, Any] | None = None,
        _locals: object = None,
        names: Sequence[str] | None = None,
        level: int = 0,
        /,
    ) -> Any:
        if level and scope:
            here = scope["__name__"]  # a relative import counts its dots from this one's package
            package = here if "__path__" in scope else here.rpartition(".")[0]
            name = importlib.util.resolve_name("." * level + name, package)
        module = self.load(name)
        if names is None:  # a board gives the last module even for an empty list of names
            return self.load(name.partition(".")[0])
        if hasattr(module, "__path__") and isinstance(names, (tuple, list)):
            for child in names:
                if child and child != "*" and not hasattr(module, child):
                    setattr(module, child, self.load(f"{name}.{child}"))
        return module

    def _open(self, path: str, mode: str = "r", encoding: str = "utf-8") -> Any:
        if mode.strip("rbt"):
            raise OSError(errno.EROFS, "Read-only filesystem")
        if (source := self.machine.drive.get(on_drive(path))) is None:
            raise missing(path)
        file = io.BytesIO(read(source))
        return file if "b" in mode else io.TextIOWrapper(file, encoding, newline="\n")

    def _print(self, *values: object, sep: str = " ", end: str = "\n", file: Any = None) -> None:
        (file or self.machine).write(sep.join(map(str, values)) + end)
