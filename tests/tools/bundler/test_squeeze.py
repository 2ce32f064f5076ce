import pytest
from PIL import Image

from catgames_desktop import paths
from catgames_desktop.bundler import bundle, contents
from catgames_desktop.bundler.squeeze import squeezed
from catgames_desktop.simulator import Simulator
from tests.ui.helpers import device


@pytest.mark.parametrize(("board", "kb"), [(None, 1000), ("raspberry_pi_pico", 900)])
def test_a_bundle_with_several_sizes_fits_a_picos_drive_with_room_to_spare(board, kb):
    files = bundle.build(board, None).values()
    # Whole sectors, and up to four directory entries for each name. A real drive that was
    # filled with 996 KB by this count had 23 KB free.
    assert sum(-(-len(data) // 512) * 512 + 128 for data in files) < kb * 1024


@pytest.mark.parametrize("frame", [0, 17, 41])
def test_a_squeezed_frame_has_the_pixels_of_its_source(frame):
    source = Image.open(paths.DRIVE / "assets/320x240/cats/breeds.bmp")
    for_any_board = {path: it for path, it in contents.choose(None).items() if "320x240" in path}
    with Simulator("pyportal", files=for_any_board) as sim:
        sim.settle()
        sheet = sim.module("catgames.ui.sheet").Sheet("assets/320x240/cats/breeds.bmp")
        assert sheet.squeezed
        assert (
            sheet.read(frame).frozen()
            == source.crop((0, 96 * frame, 96, 96 * frame + 96)).tobytes()
        )


@pytest.mark.parametrize("name", ["cats/heads", "cats/faces", "title", "sequence/tiles"])
def test_frames_that_are_squeezed_together_come_out_alone_and_in_any_run(name):
    path = f"assets/320x240/{name}.bmp"
    with Simulator("pyportal", files={"tight.bmp": squeezed(paths.DRIVE / path, True)}) as sim:
        sim.settle()
        plain, tight = map(sim.module("catgames.ui.sheet").Sheet, (path, "tight.bmp"))
        assert tight.squeezed > 1
        for first, count in [(0, 1), (4, 1), (5, 7), (plain.frames - 1, 1), (0, plain.frames)]:
            assert tight.read(first, count).frozen() == plain.read(first, count).frozen()


def test_a_bundle_for_one_screen_has_the_games_sheets_as_they_are():
    files = bundle.build("raspberry_pi_pico", b'CATGAMES_SCREEN = "320x240"')
    assert files["assets/320x240/sequence/tiles.bmp"][30:34] == bytes(4)
    assert files["assets/320x240/portraits.bmp"][30:34] == b"ZLIB"


def test_the_cats_on_rat_a_tat_cats_large_card_need_no_unpacking():
    source = Image.open(paths.DRIVE / "assets/320x240/cats/breeds.bmp")
    with Simulator("pyportal") as sim:
        sim.settle()
        sheets = sim.module("catgames.ui.sheet")
        sheet = sheets.Sheet("assets/320x240/cats/breeds.bmp")
        sheets.decompress = None
        for frame in sim.module("catgames.games.rat_a_tat.table")._BREEDS:
            wanted = source.crop((0, 96 * frame, 96, 96 * frame + 96))
            assert sheet.read(frame).frozen() == wanted.tobytes()
        with pytest.raises(TypeError):
            sheet.read(0)


def test_a_picture_that_two_sizes_share_is_bundled_once_and_shown_on_both():
    both = contents.choose(None)
    own = [path for path in contents.choose("pyportal") if path.endswith(".bmp")]
    left_out = dict.fromkeys(path for path in own if path not in both)
    assert "assets/320x240/icons.bmp" in left_out
    lent = {path: it for path, it in both.items() if "240x240" in path}
    shots = []
    for files in (None, left_out | lent):
        with device("pyportal", files=files) as child:
            child.set_up("Wolle")
            shots.append(child.sim.screenshot().tobytes())
    assert shots[0] == shots[1]


def test_a_titano_shows_the_same_from_the_bundle_for_any_board():
    tight = {path: it for path, it in contents.choose(None).items() if "480x320" in path}
    assert not tight.items() <= contents.choose("pyportal_titano").items()
    shots = []
    for files in (None, tight):
        with device("pyportal_titano", files=files) as child:
            child.set_up("Sequence Cats")
            child.start()
            shots.append(child.sim.screenshot().tobytes())
    assert shots[0] == shots[1]
