"""Any letter can be drawn."""

import pytest

from catgames_desktop import paths
from tests.ui.helpers import device, words


@pytest.mark.parametrize("font", ["font", "title"])
def test_every_letter_has_a_glyph(font):
    with device() as child:
        glyph, sheet = child.sim.module("catgames.ui.scene").glyph, child.app.scene.sheet(font)
        codes = [*range(0x400), 0xD7FF, 0xFFFD, 0x1F408]
        assert {glyph(chr(code), sheet) for code in codes} == set(range(sheet.frames))
        assert [glyph(it, sheet) for it in "Äçß\n猫"] == [glyph(it, sheet) for it in "Acs??"]


def test_accents_in_a_help_page_and_a_cats_name_are_shown_plainly():
    breeds = (paths.DRIVE / "assets/sequence/breeds.txt").read_text("utf-8")
    first = next(line for line in breeds.splitlines() if not line.startswith("#"))
    files = {
        "assets/help/wolle.txt": "Größe\nDas Kätzchen 猫.\n".encode(),
        "assets/sequence/breeds.txt": breeds.replace(first[:4], "Kätz", 1).encode(),
    }
    with device(files=files) as child:
        child.choose("Album")
        assert "Katz" in words(child)
        child.tap("B")
        child.set_up("Wolle")
        child.tap("SELECT")
        assert "Das Katzchen ?." in words(child)
