"""The size of a printed page's area, in points, and its colours."""

WIDTH, HEIGHT = 528, 724

INK, SLATE, GREY, MIST, WHITE = "#231A2E", "#565B7A", "#96A0BC", "#CFD4E2", "#FFFFFF"
RED, BLUE, GREEN, RUST, VIOLET = "#C9241F", "#2A62F0", "#2F6A58", "#A8521F", "#56247E"
GOLD, SKY, MINT, LILAC = "#E6C462", "#6CC4F8", "#8CC7AC", "#BDA6E0"
PINK, CREAM = "#FAA9B4", "#FFF6D6"
