"""The page's two Pythons. Each is a pinned npm package, fetched when the site is built."""

import hashlib
import io
import shutil
import subprocess
import tarfile
import tempfile
from pathlib import Path
from typing import NamedTuple

from catgames_desktop.bundler.cache import cached
from catgames_desktop.errors import UserError


class Runtime(NamedTuple):
    """A package, the SHA-256 of its archive, and those of its files that the page needs."""

    package: str
    digest: str
    files: tuple[str, ...]
    #: Its name, its licence and where its source is.
    credit: str


MICROPYTHON = Runtime(
    "@micropython/micropython-webassembly-pyscript@1.27.0",
    "303919763c8ebfe5923b9da66226c20dce44ad72b604b225fb39338ea15367af",
    ("micropython.mjs", "micropython.wasm"),
    "MicroPython, by Damien P. George and others: MIT licence, https://micropython.org",
)
PYODIDE = Runtime(
    "pyodide@314.0.8",
    "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb",
    (
        "pyodide.mjs",
        "pyodide.asm.mjs",
        "pyodide.asm.wasm",
        "pyodide-lock.json",
        "python_stdlib.zip",
    ),
    "Pyodide: Mozilla Public License 2.0, https://github.com/pyodide/pyodide. "
    "It holds CPython, under the Python Software Foundation's licence",
)


class NotFetched(UserError):
    """A runtime cannot be had on this computer."""


def _fetch(runtime: Runtime) -> bytes:
    if not (npm := shutil.which("npm")):
        raise NotFetched(
            "the web page is built with npm, which is not installed: "
            "install Node.js 20 or later from nodejs.org, and try again"
        )
    with tempfile.TemporaryDirectory() as folder:
        command = [npm, "pack", "--ignore-scripts", runtime.package]
        subprocess.run(command, cwd=folder, stdin=subprocess.DEVNULL, capture_output=True)
        archives = [path.read_bytes() for path in Path(folder).glob("*.tgz")]
    if not archives:
        raise NotFetched(
            f"npm could not fetch {runtime.package}. It needs the internet, once: "
            f"`npm view {runtime.package}` tells more"
        )
    if hashlib.sha256(archives[0]).hexdigest() != runtime.digest:
        raise NotFetched(f"npm's {runtime.package} is not the package that Cat Games was made with")
    return archives[0]


def files_of(runtime: Runtime) -> dict[str, bytes]:
    """Its files, by their paths in the site."""
    archive = cached("npm", runtime.digest, lambda: _fetch(runtime))
    with tarfile.open(fileobj=io.BytesIO(archive)) as tar:
        opened = {name: tar.extractfile(f"package/{name}") for name in runtime.files}
        return {f"runtime/{name}": file.read() for name, file in opened.items() if file}
