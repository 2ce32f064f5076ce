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
    assert trim({"lib/neopixel.py": source}) == {"lib/neopixel.py": source}


def test_the_files_of_one_library_agree_on_its_private_names():
    base, label = "lib/adafruit_display_text/__init__.py", "lib/adafruit_display_text/label.py"
    sources = {
        base: "class Base:\n    def _first(self): pass\n    def _size(self): return 7",
        label: "size = Base()._size()",
    }
    trimmed, names = trim(sources), {}
    exec(trimmed[base] + "\n" + trimmed[label], names)
    assert names["size"] == 7 and "_size" not in trimmed[label]


def test_only_a_parameter_that_no_caller_can_name_is_replaced():
    path = "lib/adafruit_display_text/label.py"
    source = (
        "class Label:\n"
        "    def grow(self, amount): return self._sum(amount, extra=1)\n"
        "    def _sum(self, first_part, extra): return first_part + extra\n"
        "size = Label().grow(amount=6)"
    )
    trimmed, names = trim({path: source})[path], {}
    exec(trimmed, names)
    assert names["size"] == 7 and "first_part" not in trimmed


def test_a_compiled_bundle_has_the_grid_without_its_packages_anchors():
    folder = "lib/adafruit_displayio_layout/layouts/"
    assert [it for it in bundle.build("pybadge") if folder in it] == [folder + "grid_layout.mpy"]
    assert b"ANCHOR" in bundle.build("pybadge", source=True)[folder + "__init__.py"]
