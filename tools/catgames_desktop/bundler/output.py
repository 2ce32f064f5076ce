"""Writes a bundle, without ever destroying a file that an earlier bundle did not write."""

import contextlib
import hashlib
import io
import json
import stat
import zipfile
from pathlib import Path

from catgames_desktop import paths
from catgames_desktop.errors import UserError

#: Lists what the last bundle wrote into a folder, with a digest of each file.
MANIFEST = ".catgames-bundle.json"
ZIP_COMMENT = b"A Cat Games bundle: copy all of it onto the CIRCUITPY drive."
#: A zip keeps a file's Unix mode in the upper half of a 32-bit number.
_PLAIN_FILE = (stat.S_IFREG | 0o644) << 16


def digest(data: bytes) -> str:
    """A file's contents, as the manifest has them."""
    return hashlib.sha256(data).hexdigest()[:16]


def check_folder(out: Path) -> None:
    """Refuse a file, or a folder of our own sources."""
    place = out.resolve()
    sources = paths.FIRMWARE, paths.DRIVE / "assets"
    if any(place == source.parent or place.is_relative_to(source) for source in sources):
        raise UserError(f"{out} holds Cat Games' own sources: give --out another folder")
    if out.exists() and not out.is_dir():
        raise UserError(f"{out} is a file: give --out a folder")


def _untouched(out: Path) -> set[str]:
    """The files of the last bundle that nobody has changed since."""
    try:
        listed = dict(json.loads((out / MANIFEST).read_bytes()))
    except (OSError, ValueError, TypeError):
        return set()
    return {
        name
        for name, its_digest in listed.items()
        if (out / name).resolve().is_relative_to(out.resolve())
        and (out / name).is_file()
        and digest((out / name).read_bytes()) == its_digest
    }


def _in_the_way(out: Path, name: str, data: bytes, ours: set[str]) -> Path | None:
    path = out / name
    if path.exists() and name not in ours and (path.is_dir() or path.read_bytes() != data):
        return path
    source = name.removesuffix(".mpy") + ".py"  # a board would import this instead
    if name.endswith(".mpy") and source not in ours and (out / source).exists():
        return out / source
    return next((out / up for up in Path(name).parents if (out / up).is_file()), None)


def write_folder(files: dict[str, bytes], out: Path) -> None:
    """Bring a folder up to date. Refuses before it writes anything."""
    check_folder(out)
    ours = _untouched(out)
    for name, data in files.items():
        if path := _in_the_way(out, name, data, ours):
            raise UserError(
                f"{path} is in the way and is not as a bundle left it: "
                "move it, or give --out another folder"
            )
    for name in ours - files.keys():
        (out / name).unlink()
        for folder in Path(name).parents[:-1]:
            with contextlib.suppress(OSError):
                (out / folder).rmdir()
    for name, data in files.items():
        path = out / name
        if not path.exists() or path.read_bytes() != data:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(data)
    digests = {name: digest(data) for name, data in sorted(files.items())}
    (out / MANIFEST).write_text(json.dumps(digests), encoding="utf-8")


def _is_our_zip(path: Path) -> bool:
    try:
        with zipfile.ZipFile(path) as archive:
            return archive.comment == ZIP_COMMENT
    except zipfile.BadZipFile:
        return False


def zipped(files: dict[str, bytes], comment: bytes = ZIP_COMMENT) -> bytes:
    """One archive. The same files always give the same bytes."""
    made = io.BytesIO()
    with zipfile.ZipFile(made, "w") as archive:
        archive.comment = comment
        for name, data in sorted(files.items()):
            entry = zipfile.ZipInfo(name)
            entry.external_attr = _PLAIN_FILE
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED, compresslevel=9)
    return made.getvalue()


def write_zip(files: dict[str, bytes], path: Path) -> None:
    """Write one archive, unless another file has its name."""
    check_folder(path.parent)
    if path.exists() and not _is_our_zip(path):
        raise UserError(f"{path} is not a bundle: move it, or give --out another folder")
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(zipped(files))
