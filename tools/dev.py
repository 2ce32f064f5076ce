#!/usr/bin/env python3
"""Run Cat Games from a checkout, in a virtual environment that is made on first use.

usage: python3 tools/dev.py COMMAND ...

To play
  web                  the web page, on this computer
  play                 a PyBadge in a window
  match GAME           computer against computer

For a class
  install --all        put the games onto every board that is plugged in, or update them
  uninstall --all      take them off, and put back what each board had
  check FILE           find the faults in a settings file, a carpet or a puzzle
  print --out A.pdf    rules cards, carpets, a tally sheet and the teacher's card

For contributors
  test [ARGUMENTS]     run the tests with pytest; with --long, the long runs too
  lint                 run ruff and mypy, compile every board module, and check the JavaScript

All but the last two are commands of `catgames`. `help` lists the rest of those, such as `bundle`
and `bench`, and `COMMAND --help` tells more about one. `--version` tells the version.
"""

import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")


def say(text: str) -> None:
    """Standard output is the command's alone."""
    print(f"dev.py: {text}", file=sys.stderr, flush=True)


def prepare(developing: bool) -> None:
    """Make the environment, unless it was made for this folder and this pyproject.toml."""
    stamp = VENV / "catgames-stamp"
    digest = hashlib.sha256(bytes(ROOT) + (ROOT / "pyproject.toml").read_bytes()).hexdigest()
    made = stamp.read_text().split() if stamp.exists() else []
    usable = digest in made and any(python.exists() for python in BIN.glob("python*"))
    if usable and (not developing or "dev" in made):
        return
    say(f"setting up {VENV}, which takes a minute or two, once")
    clear = ["--clear"] if made else []  # never an environment that someone else made
    stamp.unlink(missing_ok=True)
    target = f"{ROOT}[dev]" if developing else str(ROOT)
    pip = [str(BIN / "python"), "-I", "-m", "pip", "--disable-pip-version-check"]
    steps = [] if usable else [[sys.executable, "-I", "-m", "venv", *clear, str(VENV)]]
    for step in [*steps, [*pip, "install", "--quiet", "--editable", target]]:
        if subprocess.call(step, stdin=subprocess.DEVNULL, stdout=sys.stderr):
            say("the set-up failed. It needs the internet, and on Debian or Ubuntu python3-venv")
            sys.exit(2)
    stamp.write_text(f"{digest} dev" if developing else digest)


def call(program: str, *words: str, folder: "Path | None" = None) -> int:
    """Run one of the environment's programs."""
    with subprocess.Popen([str(BIN / program), *words], cwd=folder) as process:
        while True:
            try:
                return process.wait()
            except KeyboardInterrupt:
                continue  # it got the same Ctrl+C, and may have a drive to finish writing


def lint_javascript(folder: Path) -> bool:
    """Run ESLint and TypeScript's checker on one of the tools. True if they fail."""
    if not (npm := shutil.which("npm")):
        say(f"there is no npm, so the JavaScript in {folder} was not checked")
        return False
    stamp, wanted = (
        folder / "node_modules" / "catgames-stamp",
        (folder / "package.json").read_text(),
    )
    if not stamp.exists() or stamp.read_text() != wanted:
        install = [npm, "install", "--ignore-scripts", "--no-audit", "--no-fund"]
        if subprocess.call(install, cwd=folder, stdout=sys.stderr):
            return True
        stamp.write_text(wanted)
    return subprocess.call([npm, "run", "--silent", "lint"], cwd=folder) != 0


def lint() -> int:
    """Run every check, also after one has failed."""
    checks = [
        ("ruff", "check", "."),
        ("ruff", "format", "--check", "."),
        ("mypy",),
        ("python", "-I", "-m", "catgames_desktop.bundler.check"),
    ]
    failed = [call(*check, folder=ROOT) != 0 for check in checks]
    failed += [lint_javascript(ROOT / "tools" / name) for name in ("emulator", "web")]
    return max(failed)


def main(words: "list[str]") -> int:
    """Run a command and return its exit status."""
    if sys.version_info < (3, 11):  # noqa: UP036
        say("Cat Games needs Python 3.11 or newer")
        return 2
    if not words or words[0] in ("-h", "--help"):
        print(__doc__)
        return 0
    prepare(developing=words[0] in ("test", "lint", "emulate", "bench", "art"))
    if words[0] == "lint":
        return lint()
    if words[0] == "test":
        # Chosen tests start sooner in one process.
        whole = words[1:] in ([], ["--long"])
        workers = ["-n", "auto", "--maxprocesses", "4", "--dist", "loadgroup"] if whole else []
        return call("pytest", *workers, *words[1:], folder=ROOT)
    return call("catgames", *words)


if __name__ == "__main__":
    try:
        sys.exit(int(main(sys.argv[1:])))
    except KeyboardInterrupt:
        sys.exit(130)
