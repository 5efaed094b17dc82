"""The caches for the backgrounds and pieces of every picture, with limits on the memory that they take."""

from collections.abc import Callable, Hashable
from functools import partial
from threading import Lock
from typing import ParamSpec

import cachetools
from cachetools.keys import hashkey
from PIL import Image

P = ParamSpec("P")

OVERHEAD = 1000  # bytes for an image and its key, roughly


class ImageCache:
    def __init__(self, megabytes: int) -> None:
        self.images: cachetools.LRUCache[Hashable, Image.Image] = cachetools.LRUCache(megabytes << 20, _weight)
        self._lock = Lock()  # pictures are drawn in threads

    def __call__(self, draw: Callable[P, Image.Image]) -> Callable[P, Image.Image]:
        """Decorate a function that draws the same image for the same arguments. Nobody may change that image."""
        return cachetools.cached(self.images, key=partial(hashkey, draw), lock=self._lock)(draw)


def _weight(image: Image.Image) -> int:
    return image.width * image.height * (1 if image.mode in ("L", "P") else 4) + OVERHEAD


cached = ImageCache(megabytes=28)
cached_text = ImageCache(megabytes=4)  # apart, or names and questions would push out the pieces that are slow to draw
