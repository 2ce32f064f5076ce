"""Any letter can be drawn."""

import pytest

from catgames.core.words import ACCENTED
from catgames_desktop import paths
from tests.ui.helpers import device, words


@pytest.mark.parametrize("font", ["font", "title"])
def test_every_letter_has_a_glyph(font):
    with device() as child:
        glyph, sheet = child.sim.module("catgames.ui.scene").glyph, child.app.scene.sheet(font)
        codes = [*range(0x400), 0xD7FF, 0xFFFD, 0x1F408]
        assert {glyph(chr(code), sheet) for code in codes} == set(range(sheet.frames))
        assert [glyph(it, sheet) for it in "Ð\n猫"] == [glyph(it, sheet) for it in "D??"]
        assert len({glyph(it, sheet) for it in ACCENTED + "?"}) == len(ACCENTED) + 1


def test_accents_in_a_help_page_and_a_cats_name_are_kept():
    breeds = (paths.DRIVE / "assets/sequence/breeds.txt").read_text("utf-8")
    first = next(line for line in breeds.splitlines() if not line.startswith("#"))
    files = {
        "assets/help/wolle.txt": "Größe\nDas Kätzchen 猫.\n".encode(),
        "assets/sequence/breeds.txt": breeds.replace(first[:4], "Kätz", 1).encode(),
    }
    with device(files=files) as child:
        child.choose("Album")
        assert "Kätz" in words(child)
        child.tap("B")
        child.set_up("Wolle")
        child.tap("SELECT")
        assert "Das Kätzchen ?." in words(child)


def test_a_line_can_be_set_again_after_memory_ran_out_halfway(monkeypatch):
    def no_room(*_):
        raise MemoryError

    with device() as child:
        line = child.sim.module("catgames.ui.scene").Text(child.app.scene, 0, 0)
        line.set("Mochi")
        with monkeypatch.context() as patch, pytest.raises(MemoryError):
            patch.setattr(child.app.scene, "text", no_room)
            line.set("Luna")
        line.set("Ash")
        assert len(line.group) == 1 and "Ash" in words(child)
