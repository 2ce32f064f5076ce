"""What a child who cannot read is shown: a picture on each dial, and whose each thing is."""

import pytest

from catgames.core.options import CHOICE
from catgames.games import CATALOGUE, manifest
from catgames.ui.theme import AWAY, MARK_BAD, MARK_GOOD, RGB, SAD, SEAT_SHADE
from tests.ui.helpers import device, game


def shown(child, index):
    """The pixels under a dial's picture."""
    picture = child.view.pictures[index]
    inside = (picture.x + 2, picture.y + 2, picture.x + 12, picture.y + 11)  # clear of the cursor
    return child.sim.screenshot().crop(inside).tobytes()


@pytest.mark.parametrize(("game_id", "title"), [entry[:2] for entry in CATALOGUE[:4]])
def test_each_word_of_each_dial_has_a_picture_of_its_own(game_id, title):
    with device() as child:
        child.set_up(title)
        child.pick(0)
        assert len(child.view.pictures) == len(child.view.items)
        for option in manifest(game_id).options:
            if option.kind == CHOICE:
                pictures = set()
                for _word in option.words:
                    pictures.add(shown(child, child.view.items.index(option.label)))
                    child.dial(option.label)
                assert len(pictures) == len(option.words), option.name


def test_each_setting_has_a_picture_of_its_own():
    with device() as child:
        child.choose("More", "Settings")
        count = len(child.view.items)
        assert len({shown(child, index) for index in range(count)}) == count


def test_a_card_in_sight_has_a_smile_or_a_frown_and_a_hidden_one_has_neither():
    with device(start="rat-a-tat", deal=3) as child:
        row = game(child).row(0)
        signs = [sign[0] if sign.x != AWAY else None for sign in child.view.table.signs]
        wanted = [MARK_BAD if card >= 6 else MARK_GOOD for card in row]
        assert max(row[0], row[3]) < 10
        assert signs == [wanted[0], None, None, wanted[3]]


def test_no_smile_or_frown_tells_of_a_card_while_others_look_on():
    with device(start="rat-a-tat", deal=3, seats="human,human") as child:
        child.arrive()
        assert [sign.x for sign in child.view.table.signs] == [AWAY] * 4


def test_each_empty_slot_of_a_debt_has_the_cat_who_must_pay():
    with device(start="big-cat", seats="human,human") as child:
        payers = set()
        while len(payers) < 2:
            child.tap("A")
            cats = [slot[3].bitmap.frozen() for slot in child.view.slots if slot[3].x != AWAY]
            payer = child.app.scene.sheet("heads").read(game(child).turn() + SAD).frozen()
            assert cats == [payer] * game(child).owed()
            payers.update(cats)


def test_a_carpet_lies_on_its_owners_colour():
    with device(start="wolle", seats="human,human") as child:
        owners = set()
        while len(owners) < 2:
            owner = child.view.table.seat
            red, green, blue = child.sim.screenshot().convert("RGB").getpixel((0, 60))
            wanted = RGB[SEAT_SHADE[owner]].to_bytes(3)
            assert max(abs(a - b) for a, b in zip((red, green, blue), wanted, strict=True)) < 8
            owners.add(owner)
            child.move()
