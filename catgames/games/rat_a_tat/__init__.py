"""Rat-a-Tat Cat: remember your four cards, trade the rats for cats, and knock."""
