"""BIG CAT in a bundle. Its table leaves room in the heap, and a Pico's drive has little."""

COMPRESSED = ("big-cat/cats",)
