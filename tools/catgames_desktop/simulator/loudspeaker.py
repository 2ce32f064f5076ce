"""The window's sound, which pygame plays in the background."""

import contextlib
import functools
import io

import pygame

from catgames_desktop.simulator.clips import DESKTOP_RATE, Clip

_wav = functools.lru_cache(maxsize=64)(Clip.wav)


class Loudspeaker:
    """Plays one clip at a time, as a board does. With no audio device it is silent."""

    def __init__(self) -> None:
        self._clip: Clip | None = None
        self.channel: pygame.mixer.Channel | None = None
        with contextlib.suppress(pygame.error, NotImplementedError):  # or pygame has no mixer
            pygame.mixer.init(DESKTOP_RATE)
            self.channel = pygame.mixer.Channel(0)

    def follow(self, clip: Clip | None) -> None:
        """Start the board's latest clip, unless that has been done."""
        if self.channel and clip and clip.samples and clip is not self._clip:
            self._clip = clip
            self.channel.play(pygame.mixer.Sound(io.BytesIO(_wav(clip))))
