from catgames_desktop.bundler.literals import loosen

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
