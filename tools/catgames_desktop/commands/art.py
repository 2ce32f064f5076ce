"""`catgames art`: rebuild assets/ from the sources in tools/art."""

import argparse
import importlib

from catgames_desktop import paths
from catgames_desktop.errors import UserError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """The command takes no arguments."""


def run(args: argparse.Namespace) -> int:
    """Rebuild every asset."""
    if paths.CHECKOUT is None:
        raise UserError("the art's sources are not installed: run `tools/dev.py art` in a checkout")
    return importlib.import_module("art.build").main() or 0
