"""Plays the simulated firmware by presses and taps alone, for tests, pictures and benchmarks.

Each game has a module here with `make(child, move)`, the presses that make one move, and
`tour(child)`, which visits its screens and yields a name at each.
"""
