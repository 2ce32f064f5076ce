"""Keeps the results of slow steps in the user's cache folder, which is safe to delete."""

import contextlib
import hashlib
import os
from collections.abc import Callable
from pathlib import Path


def _home() -> Path:
    chosen = os.environ.get("XDG_CACHE_HOME") or os.environ.get("LOCALAPPDATA")
    return (Path(chosen) if chosen else Path.home() / ".cache") / "catgames"


def cached(folder: str, key: str, make: Callable[[], bytes]) -> bytes:
    """What `make` gives, or gave before. `key` must hold all that its result depends on."""
    kept = _home() / folder / hashlib.sha256(key.encode()).hexdigest()
    with contextlib.suppress(OSError):
        saved = kept.read_bytes()
        if saved[:32] == hashlib.sha256(saved[32:]).digest():
            return saved[32:]
    made = make()
    with contextlib.suppress(OSError):
        kept.parent.mkdir(parents=True, exist_ok=True)
        kept.write_bytes(hashlib.sha256(made).digest() + made)
    return made
