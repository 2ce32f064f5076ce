"""Finds a broken install before any of it is used, and says so (docs/bundle.md)."""
