"""`catgames sounds`: write each sound to a WAV file, as a board plays it."""

import argparse
from pathlib import Path

from catgames_desktop.lab import recording


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the command's options."""
    add = parser.add_argument
    add("--out", type=Path, required=True, metavar="DIR", help="the folder to write into")
    add("--output", choices=list(recording.OUTPUTS), default="speaker", help="default: speaker")
    add("--volume", choices=list(recording.VOLUMES), default="loud", help="default: loud")


def run(args: argparse.Namespace) -> int:
    """Write the files, and list them with their lengths."""
    args.out.mkdir(parents=True, exist_ok=True)
    for name, clip in recording.record(args.output, args.volume).items():
        path = args.out / f"{name.lower().replace('+', '-')}.wav"
        path.write_bytes(clip.wav())
        print(f"{1000 * len(clip.samples) // clip.rate:5} ms  {path}")
    return 0
