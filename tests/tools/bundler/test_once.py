import re

import pytest

from catgames_desktop.bundler import bundle
from catgames_desktop.bundler.once import ONCE, free_after_use

SAVER = "catgames/ui/saver.py"
SOURCE = """class Saver:
    def __init__(self):
        self.left = 3

    def more(self):
        return self.left + 1
saver = Saver()"""


def test_a_constructor_does_its_work_and_is_then_gone_and_no_line_moves():
    changed = free_after_use({SAVER: SOURCE}, [])[SAVER]
    made = {}
    exec(changed, made)
    assert made["saver"].more() == 4 and vars(made["Saver"])["__init__"] is None
    assert made["Saver"].more.__code__.co_firstlineno == 5


@pytest.mark.parametrize(
    ("more", "program"),
    [("other = saver.Saver()", ""), ("", "from catgames.ui.saver import Saver as Keeper")],
)
def test_nothing_is_freed_where_a_second_object_could_be_made(more, program):
    firmware = {SAVER: SOURCE, "catgames/ui/other.py": more}
    assert free_after_use(firmware, [program]) == firmware


def test_a_real_bundle_frees_each_constructor():
    sources = bundle.prepared().sources
    freeing = re.compile(r"^ +\w+\.\w+ = None; ", re.MULTILINE)
    assert [path for path in ONCE if not freeing.search(sources[path])] == []
