"""The shell, one screen a module. Each is imported when opened and dropped on leaving."""

TYPE_CHECKING = False
if not TYPE_CHECKING:
    from catgames.released import add_older_names

    add_older_names(__name__)
