"""Makes the pages for paper (docs/print.md)."""
