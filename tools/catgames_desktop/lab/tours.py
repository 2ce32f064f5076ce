"""Tours that belong to no one game. A tour visits screens, and yields a name at each."""

import itertools
from collections.abc import Iterator

from catgames.core.match import HARD
from catgames.games import CATALOGUE, ID, TITLE, manifest
from catgames_desktop import games
from catgames_desktop.lab.child import Child


def _records(child: Child) -> Iterator[str]:
    """Finish the game that keeps the most best scores, and look at its page of the records."""
    guided = [entry for entry in CATALOGUE if games.part(entry[ID], "guide")]
    if not guided:
        return
    entry = max(guided, key=lambda entry: len(manifest(entry[ID]).bests))
    child.set_up(entry[TITLE])
    child.give_seat(1, "Easy")
    child.start()
    child.play()
    child.home()
    child.choose("More", "Records")
    for _ in range(CATALOGUE.index(entry)):
        child.tap("A")
    yield "records"
    child.home()


def _series(child: Child) -> Iterator[str]:
    """Computers in every seat of the game that has the most, and their score."""
    entry = max(CATALOGUE, key=lambda entry: max(manifest(entry[ID]).seats))
    child.set_up(entry[TITLE], seats=max(manifest(entry[ID]).seats))
    for seat in range(len(child.view.levels)):
        child.give_seat(seat, "Silly")
    yield "computers"
    child.pick(len(child.view.items) - 1)
    yield "series"
    child.home()


def _dice(child: Child) -> Iterator[str]:
    """Each number of dice with the first of them held, some of their charts, and an old roll."""
    child.choose("Dice")
    yield "unrolled"
    for count in range(1, 7):
        child.tap(*"A" * (20 if count in (1, 2, 5) else 1))
        if count > 1 and child.by_touch:
            child.touch_place(child.view.places[0])
        elif count > 1:
            child.tap("DOWN", "RIGHT")
        yield f"dice-{count}" if count > 1 else "die"
        if count in (1, 2, 5):
            child.tap("SELECT")
            yield f"chart-{count}"
            child.tap("B")
        if count < 6 and child.by_touch:
            child.touch_place(child.view.tray.buttons[0])
        elif count < 6:
            child.steer(len(child.view.picker.places) - 1)
            child.tap("UP")
    child.do("wait", 61_000)
    yield "old-roll"
    child.tap("A")


def shell(child: Child) -> Iterator[str]:
    """The screens around the games."""
    yield "home"
    yield from _dice(child)
    child.home()
    child.choose("More")
    yield "more"
    child.choose("Settings")
    yield "settings"
    child.dial("More")
    yield "more-settings"
    child.dial("Next class")
    yield "reset"
    child.tap("B", "B", "B")
    child.choose("Self-test")
    if child.by_touch:
        child.touch(100, 150)
    else:
        child.tap("A", "LEFT")
    yield "self-test"
    if child.by_touch:
        child.tap("A")
        yield "calibrate"
        for spot in child.view.spots:
            child.touch(*spot)
        yield "calibrated"
        child.do("wait", 2000)
    child.hold(1200, "B")
    child.tap("B")
    yield from _records(child)
    child.set_up(CATALOGUE[0][TITLE])
    child.start()
    child.home()
    yield "bookmark"
    yield from _series(child)
    # These three cannot be reached by pressing alone.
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


#: Six players with the longest names, who fill every table.
FAMILY = ("Wilhelmi", "Maximili", "Anna-Lou", "Grandpas", "Mohammed", "Emma May")


def players(child: Child) -> Iterator[str]:
    """A first game against a rival with all that follows it, and then a family's screens."""
    entry = next(entry for entry in CATALOGUE if manifest(entry[ID]).ladder)
    child.set_up(entry[TITLE])
    yield "setup"
    child.pick(3)
    yield "seat"
    child.choose("Computer")
    yield "ladder"
    child.tap("B", "B")
    child.start()
    child.play(level=HARD)
    yield "podium"
    child.tap("A")
    for page in itertools.count(1):
        if child.name != "gift":
            break
        yield f"gift-{page}"
        child.tap("A")
    child.home()
    yield "home"
    child.choose("Album")
    yield "collection"
    child.home()
    child.choose("More")
    yield "more"
    child.choose("Players", "New")
    yield "cats"
    child.pick_cell(len(child.view.looks) - 1)
    yield "keyboard"
    child.pick(len(child.view.items) - 3)
    yield "names"
    child.pick(0)
    child.type_name(FAMILY[0])
    yield "player"
    child.choose("Help")
    yield "helps"
    child.tap("B")
    child.choose("Remove")
    yield "remove"
    child.choose("Keep", "Medals")
    for entry in CATALOGUE:
        yield f"medals-{entry[ID]}"
        child.tap("A")
    child.tap("B", "B")
    for name in FAMILY[1:]:
        child.new_player(name)
        child.tap("B")
    yield "everyone"
    child.home()


def help_pages(child: Child) -> Iterator[str]:
    """Every page of every game's help."""
    for entry in CATALOGUE:
        child.set_up(entry[TITLE])
        child.tap("SELECT")
        while child.name != "setup":
            yield f"{entry[ID]}-{child.view.page + 1}"
            child.tap("A")
        child.home()


def lessons(child: Child) -> Iterator[str]:
    """Each game's goal, and its lesson press by press."""
    for entry in CATALOGUE:
        if manifest(entry[ID]).goal:
            child.choose(entry[TITLE])
            for step in itertools.count():
                yield f"{entry[ID]}-{step}"
                if child.name == "result":
                    break
                child.follow_paw()
            child.home()


def first_look(title: str, child: Child) -> Iterator[str]:
    """What can be seen of a game without knowing how to play it."""
    child.set_up(title)
    yield "setup"
    child.start()
    child.open_curtain()
    yield "start"
