"""Finds the faults in files that people write for a board, with the board's own readers."""
