"""Rat-a-Tat Cat in a bundle. A full table leaves no gap in the heap for unpacking a picture."""

#: The cats on the large card.
PLAIN_FRAMES = {"cats/breeds": (15, 38, 6, 34, 19, 32)}
