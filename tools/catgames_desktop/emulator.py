"""Runs the Pico's bundle on real CircuitPython, through tools/emulator."""

import json
import os
import shutil
import subprocess
import tempfile
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from catgames_desktop import bundle, paths
from catgames_desktop.bundler import contents, output
from catgames_desktop.errors import UserError

SIZES = ("160x128", "240x240", "320x240")


class Result(NamedTuple):
    """What a run left. `report["failure"]` is None if all went well."""

    report: dict[str, Any]
    serial: str
    out: Path
    #: The `stats` lines, and the emulator's warnings.
    stdout: str
    stderr: str


def _image(firmware: Path | None) -> Path | None:
    named = os.environ.get("CIRCUITPYTHON_UF2")
    return firmware or (Path(named) if named else None)


def why_not(firmware: Path | None = None) -> str | None:
    """What keeps the emulator from running, if anything."""
    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    if paths.CHECKOUT is None:
        return "the emulator is not installed: run `tools/dev.py emulate` in a checkout"
    if not (image := _image(firmware)):
        return "no image: set CIRCUITPYTHON_UF2 or --firmware to a Pico UF2 from circuitpython.org"
    if not image.is_file():
        return f"{image}: no such file (a Pico UF2 from circuitpython.org is wanted)"
    if not shutil.which("node"):
        return "the emulator needs Node.js 20 or later"
    if not (cache / "catgames-emulator" / "bootrom.bin").exists():
        return "the emulator is not set up: run tools/emulator/setup"
    return None


def available() -> bool:
    """Whether `run` can work here."""
    return why_not() is None


def _with_screen(settings: bytes, size: str | None) -> tuple[bytes, str]:
    """Make the firmware and the emulated panel agree on a size."""
    parsed = contents.parse_settings(settings)
    if "screen" in parsed.lines:
        if size not in (None, parsed.screen):
            raise UserError(f"--size is {size}, but the settings' screen is {parsed.screen}")
        return settings, parsed.screen
    if size in (None, parsed.screen):
        return settings, parsed.screen
    return settings + f'\nCATGAMES_SCREEN = "{size}"\n'.encode(), str(size)


def run(
    script: str,
    settings: str | bytes = "",
    size: str | None = None,
    nvm: Path | None = None,
    out: Path | None = None,
    *,
    firmware: Path | None = None,
    scale: int = 1,
    files: Mapping[str, bytes] | None = None,
) -> Result:
    """Bundle for the Pico and play a script. `files` adds to the drive, or replaces code.py."""
    if reason := why_not(firmware):
        raise UserError(reason)
    text, size = _with_screen(settings.encode() if isinstance(settings, str) else settings, size)
    out = out or Path(tempfile.mkdtemp(prefix="catgames-emulator-"))
    built = bundle.build("raspberry_pi_pico", text, extra=files)
    return run_drive(built, script, size, out, nvm=nvm, firmware=firmware, scale=scale)


def run_drive(
    files: Mapping[str, bytes],
    script: str,
    size: str,
    out: Path,
    *,
    nvm: Path | None = None,
    firmware: Path | None = None,
    scale: int = 1,
) -> Result:
    """Play a script on a drive that holds just these files."""
    with tempfile.TemporaryDirectory() as drive:
        output.write_folder(dict(files), Path(drive))
        command = ["node", paths.DRIVE / "tools/emulator/run", "--firmware", _image(firmware)]
        command += ["--size", size, "--scale", str(scale), "--out", out]
        command += ["--nvm", nvm] * bool(nvm) + [drive, "-"]
        done = subprocess.run(
            list(map(str, command)), input=script, capture_output=True, encoding="utf-8"
        )
    if done.returncode not in (0, 1):
        raise UserError(done.stderr.strip().removeprefix("run: "))
    report = json.loads((out / "report.json").read_bytes())
    serial = (out / "serial.txt").read_text(encoding="utf-8")
    return Result(report, serial, out, done.stdout, done.stderr)
