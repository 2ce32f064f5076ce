"""Wolle: unroll a thread across the carpet, to the toys and past the cups."""

TYPE_CHECKING = False
if not TYPE_CHECKING:
    from catgames.released import add_older_names

    add_older_names(__name__)
