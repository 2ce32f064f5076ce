"""Tries to break the firmware in the simulator (docs/stress.md)."""
