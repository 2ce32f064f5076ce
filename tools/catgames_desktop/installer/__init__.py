"""Puts Cat Games onto boards' drives (docs/installer.md)."""


class Refusal(Exception):
    """The reason why one drive is left as it is. The other drives go on."""
