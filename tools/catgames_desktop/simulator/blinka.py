"""Blinka's drawing tools, for a game that uses more of `bitmaptools` than ours do."""

import warnings
from typing import Any

with warnings.catch_warnings():
    warnings.simplefilter("ignore")
    import bitmaptools
    import displayio
    import vectorio

# The stubs describe a board's modules, which lack the parts of Blinka's that are used here.
layers: Any = displayio
shapes: Any = vectorio
layers._stop_background()

TOOLS = {name: tool for name, tool in vars(bitmaptools).items() if name[0] != "_"}
