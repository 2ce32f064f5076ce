from catgames_desktop.bundler import bundle
from catgames_desktop.bundler.trim import UNUSED, trim
from tests.ui.helpers import device

DRIVER = "lib/adafruit_lis3dh.py"


def test_the_driver_loses_its_unused_parts_and_still_feels_a_shake():
    trimmed = bundle.prepared().sources[DRIVER]
    for name in (*UNUSED[DRIVER], "DATARATE", "_read_register"):
        assert name not in trimmed
    with device(start="dice", files={DRIVER: trimmed}) as child:
        child.sim.wait(500)
        child.sim.shake(500)
        assert sum(child.view.tally.counts()) == 1


def test_another_library_is_left_as_it_is():
    source = "SIZE = const(3)\ndef shake(): return _inner"
    assert trim("lib/neopixel.py", source) == source


def test_a_compiled_bundle_has_the_grid_without_its_packages_anchors():
    folder = "lib/adafruit_displayio_layout/layouts/"
    assert [it for it in bundle.build("pybadge") if folder in it] == [folder + "grid_layout.mpy"]
    assert b"ANCHOR" in bundle.build("pybadge", source=True)[folder + "__init__.py"]
