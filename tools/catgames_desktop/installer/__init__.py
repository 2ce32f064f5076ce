"""Puts Cat Games onto boards' drives (docs/install.md)."""


class Refusal(Exception):
    """Why one drive is left as it is. The other drives go on."""
