"""Runs the unchanged boot.py and code.py on stand-ins for a board's own modules."""

from catgames_desktop.simulator.player import Failure, Simulator

__all__ = ["Failure", "Simulator"]
