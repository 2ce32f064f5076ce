"""Plays games between computer players, with no screen (docs/match.md)."""
