"""Last Treat: take one, two or three treats in turn. Whoever takes the last one wins."""
