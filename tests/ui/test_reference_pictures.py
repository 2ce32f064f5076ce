"""The main screens look as they did when they were last looked at."""

from pathlib import Path

import pytest
from PIL import Image, ImageChops

from catgames_desktop.lab.screens import REFERENCE, REFERENCE_BOARDS, main_screens

KEPT = Path(__file__).with_name("reference")
RENEW = "python3 tools/dev.py screens --reference --out tests/ui/reference"


@pytest.mark.parametrize("tour", REFERENCE)
@pytest.mark.parametrize("board", REFERENCE_BOARDS)
def test_a_main_screen_is_unchanged(board, tour, tmp_path):
    changed = {}
    for file, picture in main_screens(board, tour):
        with Image.open(KEPT / file) as kept:
            if box := ImageChops.difference(kept.convert("RGB"), picture.convert("RGB")).getbbox():
                picture.save(tmp_path / file)
                changed[file] = box
    assert not changed, f"the new pictures are in {tmp_path}; if they are right, run: {RENEW}"
