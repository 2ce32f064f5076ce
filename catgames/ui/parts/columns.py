"""Columns of figures. One line of text for a row is quicker than one for each figure."""


def column(figure: object, letters: int) -> str:
    """A figure in the middle of so many letters, with units under units."""
    text = str(figure)
    text = " " * (letters // 2 + 1 - len(text)) + text
    return text + " " * (letters - len(text))
