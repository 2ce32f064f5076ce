"""Measures the firmware on the emulators, beside its budgets (docs/performance.md)."""
