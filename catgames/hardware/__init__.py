"""The boards: the only part of the firmware that knows a pin."""

TYPE_CHECKING = False
if not TYPE_CHECKING:
    from catgames.released import add_older_names

    add_older_names(__name__)
