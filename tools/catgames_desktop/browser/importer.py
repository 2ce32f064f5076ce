"""Runs the drive's files on the page's MicroPython, whose own `import` and `open` do the work."""

import io
import os
import sys
from pathlib import Path
from typing import Any

from catgames_desktop.simulator.circuit import Circuit
from catgames_desktop.simulator.standins import MAKERS

#: MicroPython's own are a board's.
_NATIVE = ("micropython", "random")
_FOLDER = 0x4000


def files_in(folder: str = "") -> dict[str, Path | bytes]:
    """The drive's files by path. The drive is the working folder."""
    found: dict[str, Path | bytes] = {}
    for name, kind, *_ in os.ilistdir(folder or "."):  # type: ignore[attr-defined]
        if kind != _FOLDER:
            found[folder + name] = Path(folder + name)
        elif name not in (".", ".."):
            found.update(files_in(f"{folder}{name}/"))
    return found


class Importer:
    """What the desktop's `Interpreter` is to the stand-ins."""

    def __init__(self, circuit: Circuit) -> None:
        self._circuit = circuit
        self.modules = sys.modules
        self.folders = {"."}

    def look_at_the_drive(self) -> None:
        """Notice the files that have come since the last look."""
        drive = self._circuit.drive
        drive.update(files_in())
        for path in drive:
            while path := path.rpartition("/")[0]:
                self.folders.add(path)

    def plug_in(self) -> None:
        """From now on, `import board` and the like get stand-ins, and the firmware loads afresh."""
        for name in list(self.modules):
            if name.partition(".")[0] == "catgames":
                del self.modules[name]
        for name, make in MAKERS.items():
            if name not in _NATIVE and (made := make(self._circuit)):
                self.modules[name] = made

    def load(self, name: str) -> Any:
        """Import a module by its full name."""
        return __import__(name, None, None, ("",))

    def run(self, path: str) -> dict[str, Any]:
        """Run boot.py or code.py, and give its variables."""
        variables = {"__name__": "__main__"}
        exec(compile(Path(path).read_text(), path, "exec"), variables)
        return variables

    def describe(self, error: BaseException) -> str:
        """An error's traceback."""
        text = io.StringIO()
        sys.print_exception(error, text)  # type: ignore[attr-defined]
        return text.getvalue()
