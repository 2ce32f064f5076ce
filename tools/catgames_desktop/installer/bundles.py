"""Builds each distinct bundle once, however many boards want it."""

import contextlib
import os
import tempfile
import threading
from collections.abc import Iterator

from catgames_desktop.bundler import bundle, compiler
from catgames_desktop.bundler.contents import parse_settings
from catgames_desktop.bundler.descriptions import describe
from catgames_desktop.bundler.needs import wires_a_screen


class Bundles:
    """The bundles that were built so far. Several threads may ask for them."""

    def __init__(self, source: bool = False) -> None:
        self._source = source
        self._built: dict[tuple[object, ...], dict[str, bytes]] = {}
        self._lock = threading.Lock()

    def get(self, board: str, settings: bytes) -> dict[str, bytes]:
        """The files for a board with these settings, without settings.toml itself."""
        parsed, described = parse_settings(settings), describe(board)
        key: tuple[object, ...] = (board, described.has_a_small_drive and parsed.language)
        if "size" not in described.wiring:  # only then do the settings choose the screen
            key += ("screen" in parsed.lines and parsed.screen, wires_a_screen(parsed))
        with self._lock:
            if key not in self._built:
                source = not compiler.available()
                files = bundle.build(board, settings, source, readable_games=self._source)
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
