"""Finds the name maps that a board's error may belong to."""

import zipfile
import zlib
from collections.abc import Callable, Iterator
from pathlib import Path

from catgames_desktop.bundler import bundle, name_map
from catgames_desktop.errors import UserError
from catgames_desktop.installer import drives
from catgames_desktop.trace.names import MOST_BYTES, Names


def _map_in(path: Path) -> bytes | None:
    """The map of a drive, a bundle's folder or zip, or a release's folder; or the map itself."""
    if path.is_dir():
        inside = [path / name_map.PATH, *sorted(path.glob("catgames-*.zip"))]
        return next(filter(None, (_map_in(it) for it in inside if it.is_file())), None)
    with path.open("rb") as file:
        if file.read(2) != b"PK":
            file.seek(0)
            return file.read(MOST_BYTES) if path.suffix == ".gz" else None
        try:
            with zipfile.ZipFile(file) as archive, archive.open(name_map.PATH) as packed:
                return packed.read(MOST_BYTES)
        except KeyError:
            return None
        except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError):
            raise UserError(f"{path} is a damaged zip: download it again") from None


def candidates(named: Path | None, say: Callable[[str], object]) -> Iterator[tuple[str, Names]]:
    """The maps to try, each with words for where it is from. `say` hears of a bad drive."""
    if named:
        data = _map_in(named)
        if data is None:
            raise UserError(
                f"{named} has no {name_map.PATH}: name a board's drive, a bundle or a release. "
                "A --source bundle needs no map"
            )
        yield str(named), Names(data)
        return
    for drive in drives.find():
        try:
            if data := _map_in(drive):
                yield str(drive), Names(data)
        except (UserError, OSError) as error:
            say(f"{drive}: {error}")
    yield "this copy of Cat Games", Names(bundle.prepared().names)
