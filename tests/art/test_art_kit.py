from dataclasses import replace

import numpy as np
import pytest

from art import build, cats
from art.canvas import Canvas
from art.cat import EARS, HEADS, TAILS, Cat
from art.maps import parse_maps
from art.shapes import box, curve, ellipse
from art.sheet import Sheet


def rows(canvas):
    return ["".join(row) for row in canvas.pixels]


def test_a_solid_has_an_outline_with_round_corners_and_a_shade_below():
    canvas = Canvas(5, 4)

    canvas.solid(box(-1.5, -1, 1.5, 1), "o", "u")

    assert rows(canvas) == [".###.", "#ooo#", "#uuu#", ".###."]


@pytest.mark.parametrize("width", [20, 21])
def test_mirrored_shapes_and_lines_match_pixel_for_pixel(width):
    canvas = Canvas(width, 12)

    canvas.fill(ellipse(4, -1, 3).mirrored(), "o")
    canvas.line(curve(1, 5, 6, 5, 8, -3), "#", mirror=True)

    assert set(np.unique(canvas.pixels)) == set(".o#")
    assert (canvas.pixels == canvas.pixels[:, ::-1]).all()


def test_every_feature_of_a_cat_changes_its_portrait():
    plain = Cat("Plain", "g", "e")
    changes = [{"head": head} for head in HEADS] + [{"ears": ears} for ears in EARS]
    changes += [{"tail": tail} for tail in (*TAILS, "none")] + [{"fluff": 3}, {"patches": "ok"}]
    markings = ("stripes", "points", "blaze", "muzzle", "bib", "socks", "sheen")
    litter = {replace(plain, **change) for change in changes + [{m: "w"} for m in markings]}

    assert len({cats.portrait(cat, 48).tobytes() for cat in litter}) == len(litter)


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("dot\n##\n#", "x.txt: every row of dot"),
        ("dot dash\n# ##\n#", "x.txt: every row of dot"),
        ("dot\n#?", r"x.txt: dot has the colour \?; use \.#ks"),
    ],
)
def test_a_bad_pixel_map_is_named(text, complaint):
    with pytest.raises(ValueError, match=complaint):
        parse_maps(text, "x.txt")


def test_pixel_maps_survive_a_text_editor():
    maps = parse_maps("\ufeffa b\r\n# o \r\n  \r\n\r\nc\r\nww\r\n", "x.txt")

    assert {name: picture.tolist() for name, picture in maps.items()} == {
        "a": [["#"]],
        "b": [["o"]],
        "c": [["w", "w"]],
    }


@pytest.mark.parametrize(
    ("sheet", "complaint"),
    [
        (Sheet("gaudy", [np.array([list("#ksglwctoubpyeaR")])]), "gaudy has 17 colours"),
        (Sheet("holed", [np.array([list("w.")])], "w"), "holed has clear pixels"),
    ],
)
def test_a_bad_sheet_stops_the_build_before_anything_is_written(
    sheet, complaint, tmp_path, monkeypatch
):
    good = Sheet("good", [np.array([["w"]])])
    monkeypatch.setattr(build, "FAMILIES", [lambda screen: [good, sheet]])

    with pytest.raises(SystemExit, match=complaint):
        build.main(tmp_path)

    assert not list(tmp_path.iterdir())
