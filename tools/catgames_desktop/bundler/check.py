"""Compiles every board module with mpy-cross: as it is written, and as the bundler slims it."""

import sys

from catgames_desktop.bundler import bundle, compiler
from catgames_desktop.errors import UserError


def main() -> int:
    """The status is 1 if any module does not compile."""
    sources = {
        path: data for path, data in bundle.build(source=True).items() if path.endswith(".py")
    }
    try:
        for path, source in sources.items():
            compiler.compile_module(path, source.decode())
        compiler.compile_drive(sources)
    except UserError as error:
        print(error, file=sys.stderr)
        return 1
    print(f"mpy-cross compiled {len(sources)} modules")
    return 0


if __name__ == "__main__":
    sys.exit(main())
