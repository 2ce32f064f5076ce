"""Cat Games on a computer: the command line, the simulator and the bundler."""
