"""Builds each distinct bundle once, however many boards want it."""

import contextlib
import os
import tempfile
import threading
from collections.abc import Iterator

from catgames_desktop.bundler import bundle, compiler
from catgames_desktop.bundler.contents import parse_settings
from catgames_desktop.bundler.needs import chosen_screen


class Bundles:
    """The bundles that were built so far. Several threads may ask for them."""

    def __init__(self) -> None:
        self._built: dict[tuple[str, str], dict[str, bytes]] = {}
        self._lock = threading.Lock()

    def get(self, board: str, settings: bytes) -> dict[str, bytes]:
        """The files for a board with these settings, without settings.toml itself."""
        key = board, chosen_screen(board, parse_settings(settings))
        with self._lock:
            if key not in self._built:
                files = bundle.build(board, settings, source=not compiler.available())
                self._built[key] = {p: data for p, data in files.items() if p != "settings.toml"}
            return self._built[key]


@contextlib.contextmanager
def leaving_no_cache() -> Iterator[None]:
    """For a dry run: the compiler's cache is a folder that goes away."""
    name = "XDG_CACHE_HOME"
    before = os.environ.get(name)
    with tempfile.TemporaryDirectory() as folder:
        os.environ[name] = folder
        try:
            yield
        finally:
            del os.environ[name]
            os.environ.update({} if before is None else {name: before})
