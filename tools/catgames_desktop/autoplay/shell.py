"""A tour of the screens that belong to no game."""

from collections.abc import Iterator

from catgames.games import CATALOGUE
from catgames_desktop.autoplay.child import Child


def tour(child: Child) -> Iterator[str]:
    yield "home"
    child.choose("Dice")
    child.tap(*"A" * 20)
    yield "die"
    for count in range(2, 7):
        child.touch(child.app.scene.width - 5, 20) if child.by_touch else child.tap("RIGHT")
        if count in (2, 5):
            child.tap(*"A" * 20)
            yield f"dice-{count}"
    child.home()
    child.choose("More")
    yield "more"
    child.choose("Settings")
    yield "settings"
    child.dial("Next class")
    yield "reset"
    child.tap("B", "B")
    child.choose("Self-test")
    child.touch(100, 150) if child.by_touch else child.tap("A", "LEFT")
    yield "self-test"
    if child.by_touch:
        child.tap("A")
        yield "calibrate"
        for spot in child.view.spots:
            child.touch(*spot)
        yield "calibrated"
        child.sim.wait(2000)
    child.hold(1200, "B")
    child.tap("B")
    child.set_up("Wolle")
    child.start()
    child.play()
    child.home()
    child.choose("More", "Records")
    child.tap("A", "A", "A")
    yield "records"
    child.home()
    child.set_up("Sequence Cats")
    child.start()
    child.home()
    yield "bookmark"
    # These four cannot be reached by pressing alone.
    fault = "Carpet\nIn garden.txt, line 12, column 11: this paw cannot be reached."
    child.app.go("pages", ("home",), (fault,))
    child.settle()
    yield "carpet-fault"
    child.app.settings.problems = ['line 3: CATGAMES_PACE: "fsat" is not slow, normal or fast']
    child.app.go("notice", ("home",))
    child.settle()
    yield "notice"
    child.app.go("locked")
    child.settle()
    yield "locked"
    child.app.go("error", "MemoryError: memory allocation failed, allocating 4096 bytes")
    child.sim.wait(500)
    yield "error"
    child.tap("A")


def help_pages(child: Child) -> Iterator[str]:
    for game, title, _ in CATALOGUE:
        child.set_up(title)
        child.tap("SELECT")
        while child.name != "setup":
            yield f"{game}-{child.view.page + 1}"
            child.tap("A")
        child.home()
