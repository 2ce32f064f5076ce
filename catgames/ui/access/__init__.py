"""For every child: another language, one switch, or a board with few buttons (docs/access.md)."""
