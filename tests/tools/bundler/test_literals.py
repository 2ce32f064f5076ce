from catgames_desktop.bundler.literals import loosen, share

SOURCE = "a = 'Roll'\nb = ('x', 'yes')\nc = ('no', a)\nd = 'a longer string'"


def test_short_strings_of_a_passing_module_go_into_tuples_and_keep_their_values():
    loosened = loosen("catgames/ui/screens/dice.py", SOURCE)
    assert (
        loosened == "a = ('Roll',)[0]\nb = ('x', 'yes')\nc = (('no',)[0], a)\nd = 'a longer string'"
    )
    before, after = {}, {}
    exec(SOURCE, {}, before)
    exec(loosened, {}, after)
    assert before == after


def test_code_that_stays_in_memory_is_left_alone():
    assert (
        loosen("catgames/ui/app.py", SOURCE)
        == loosen("catgames/games/wolle/view.py", SOURCE)
        == SOURCE
    )


def test_a_module_that_stays_brings_in_the_names_of_the_modules_that_it_spells():
    source = "ahead = ('catgames.ui.nowhere', 'a longer string')"
    modules = {"catgames.ui.nowhere", "catgames.ui.other"}
    shared = share("catgames/ui/memory.py", source, modules)
    assert shared == source + "\nif __name__ is None: import catgames.ui.nowhere"
    exec(shared, {})  # there is no such module, so the import does not run
    assert share("catgames/ui/screens/dice.py", source, modules) == source
