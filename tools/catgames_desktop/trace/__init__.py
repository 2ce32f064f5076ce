"""Turns a board's error back into our names, files and lines (docs/errors.md)."""

from catgames_desktop.trace.console import explain

__all__ = ["explain"]
