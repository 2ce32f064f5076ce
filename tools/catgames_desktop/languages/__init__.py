"""The texts, their `.po` files, and the files that a board reads (docs/translating.md)."""
