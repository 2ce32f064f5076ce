"""Run as code.py: opens and leaves every game, round after round, and prints the free heap."""

import gc

from catgames.games import CATALOGUE
from catgames.ui.routes import BEGIN, HOME_SCREEN, PAUSE_SCREEN, VIEW_SCREEN
from catgames.ui.start import start

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

WARM_UP = 2
ROUNDS = 20
ROUTE: "tuple[tuple[Any, ...], ...]" = (
    (BEGIN,),
    (PAUSE_SCREEN, (VIEW_SCREEN,), []),
    (HOME_SCREEN,),
)


class Unpainted:
    """A display that paints nothing. Painting takes no heap, and would double this run."""

    def refresh(self) -> None:
        pass


app = start()
app.scene.display = Unpainted()  # type: ignore[assignment]
for done in range(1, WARM_UP + ROUNDS + 1):
    for app.game in CATALOGUE:
        for screen in ROUTE:
            app.go(*screen)
            app.open()
    app.store.flush()
    if done in (WARM_UP, WARM_UP + ROUNDS):
        gc.collect()
        print("free", gc.mem_free())  # type: ignore[attr-defined]
print("done")
