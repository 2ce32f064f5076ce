"""What a board never runs is left out of its bundle. The tours in test_rename.py run the rest."""

import ast

from catgames_desktop.bundler import bundle, contents
from catgames_desktop.bundler.needs import SIZES
from catgames_desktop.bundler.tailor import Fit, tailor

SOURCE = """\
class View:
    def draw(self):
        scene = self.scene
        self.x = scene.by(small=1, square=2, wide=3, large=4) + scene.u(10)
        if not scene.wide:
            self.label()
        a, tap = "Pick", "Tap twice"
        self.hint(a=a, tap=tap)

    def label(self):
        return self.near()

    def touch(self, x, y):
        self.far() or self.near()

    def near(self):
        pass

    def far(self):
        pass

    def spare(self):
        pass
"""


def tailored(fit, renamed=SOURCE, program="view.draw()"):
    return tailor({"one.py": SOURCE}, {"one.py": renamed}, [program], fit)["one.py"]


def methods(source):
    found = ast.walk(ast.parse(source))
    return {it.name: it.lineno for it in found if isinstance(it, ast.FunctionDef)}


def test_one_size_gets_its_own_numbers_and_branches():
    assert "self.x = 3 + 15" in tailored(Fit("320x240"))
    assert "self.label()" not in tailored(Fit("320x240"))
    assert "self.x = 1 + 10" in tailored(Fit("160x128"))
    assert "scene.by(" in tailored(Fit(touch=False))


def test_the_sizes_of_letters_and_marks_become_numbers_but_only_the_scenes():
    source = "x = self.scene.font.width, scene.marks.height, scene.height, font.width"
    made = [tailor({"a.py": source}, {"a.py": source}, [], Fit(it))["a.py"] for it in SIZES]
    assert made[0].strip() == "x = (6, 9, 117, font.width)"
    assert made[-1].strip() == "x = (12, 19, scene.height, font.width)"


def test_without_touch_only_what_serves_touch_goes_and_no_line_moves():
    made = tailored(Fit(touch=False))
    kept = {name: line for name, line in methods(SOURCE).items() if name not in ("touch", "far")}
    assert methods(made) == kept and "Tap twice" not in made
    assert "far" in methods(tailored(Fit(touch=False), program="view.far()"))
    assert "Tap twice" in tailored(Fit("320x240"))


def test_what_asks_for_a_toolbar_or_for_touch_goes_where_there_is_none():
    source = """\
class Strip:
    def hit(self):
        return self.toolbar and self.toolbar.hit() or self.app.controls.keys and self.box.keys

    def legend(self):
        raise NotImplementedError
"""
    small, wide = (
        tailor({"a.py": source}, {"a.py": source}, [], fit)["a.py"]
        for fit in (Fit("160x128", touch=False), Fit("320x240"))
    )
    assert "return self.box.keys" in small and "legend" not in small
    assert "self.toolbar.hit()" in wide and "controls.keys" in wide


def test_a_method_that_nothing_calls_goes_only_if_it_was_renamed():
    assert "cos" not in methods(tailored(Fit("160x128"), SOURCE.replace("spare", "cos")))
    assert "spare" in methods(tailored(Fit("160x128")))


def test_a_bundle_is_tailored_only_to_what_is_known_of_its_board():
    fits = [
        bundle.fit_of(contents.choose(it))
        for it in (None, "pybadge", "pyportal", "raspberry_pi_pico")
    ]
    assert fits == [Fit(), Fit("160x128", False), Fit("320x240"), Fit("", False)]
    small = contents.choose("raspberry_pi_pico", b'CATGAMES_SCREEN = "160x128"')
    assert bundle.fit_of(small) == Fit("160x128", False, False)
