"""BIG CAT: turn over a big cat, and the next player pays."""
