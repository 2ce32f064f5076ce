"""A simulator's drive with a list of sizes, as a compiled bundle has."""

from catgames_desktop.bundler import contents, listing
from catgames_desktop.simulator.interpreter import read


def listed(board, settings="", sized=True):
    files = {path: read(it) for path, it in contents.choose(board, settings.encode()).items()}
    return files | {listing.PATH: listing.listing(files, sized)}
