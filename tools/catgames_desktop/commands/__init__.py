"""One module for each command of `catgames`, with the command's name.

Each has `add_arguments(parser)`, and `run(args)`, which returns the exit status. A command reads
arguments and prints. The work is done by a library, and no library imports a command.
"""
