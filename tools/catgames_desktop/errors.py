"""The one error that is the user's to mend."""


class UserError(Exception):
    """A wrong argument or file. Its message is shown as one line, with exit status 2."""
