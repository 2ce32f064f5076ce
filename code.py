"""Cat Games starts here. The games themselves are in the catgames folder."""

import gc
import os
import sys

import supervisor

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def check() -> None:
    def load(name: str, at: int) -> "Any":
        # Loading a cut-off .mpy can crash the board. The list's first line has these two sizes.
        try:
            with open("catgames/FILES.txt", "rb") as file:
                size = int(file.readline().split(b" ")[:-1][at])
        except Exception:
            size = 0
        if size and os.stat("catgames/rescue/%s.mpy" % name)[6] != size:
            raise ImportError
        return __import__("catgames.rescue." + name, None, None, ("",))

    supervisor.runtime.autoreload = True  # to start again once the files are all there
    try:
        found = load("check", 0).faults()
    except Exception:
        found = [("catgames/rescue/check.mpy", "is bad, or hidden")]
    if found:
        print("Please install Cat Games again: %s %s." % found[0])
        try:
            load("screen", 1).show(found)
        except Exception:
            sys.exit()  # a built-in screen shows the line above
    supervisor.runtime.autoreload = False  # a computer's writing must not restart a game
    del sys.modules["catgames.rescue.check"], sys.modules.pop("catgames.rescue").check
    del sys.modules["catgames"].rescue


check()
del check
gc.collect()  # now, or a stale pointer keeps the list in memory

from catgames.ui.start import start  # noqa: E402

app = start()
del start  # it is needed only once, and code takes memory
app.run()
