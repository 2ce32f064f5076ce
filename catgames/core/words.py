"""Marks each text that is shown, so that it can be found and translated.

Mark whole sentences. Never glue one from pieces, and never search one for a fact: both go wrong
in another language. The bundler takes the marks out again, so they cost a board nothing.
"""


def _(text: str) -> str:
    """A text for the screen."""
    return text


def ngettext(one: str, several: str, count: int) -> str:
    """The text that suits a count, as in `ngettext("%d roll", "%d rolls", rolls) % rolls`."""
    return one if count == 1 else several
