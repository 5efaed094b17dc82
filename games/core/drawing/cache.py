"""One cache for the backgrounds and pieces of every picture, with one limit on the memory that they take."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from threading import Lock
from typing import ParamSpec

from PIL import Image

P = ParamSpec("P")

BUDGET = 48 << 20  # bytes
OVERHEAD = 1000  # of an image and its key, roughly


class Pieces:
    """The images that were used last."""

    def __init__(self, budget: int) -> None:
        self.spare = budget
        self._images: OrderedDict[Hashable, Image.Image] = OrderedDict()
        self._lock = Lock()  # pictures are drawn in threads

    def keep(self, draw: Callable[P, Image.Image]) -> Callable[P, Image.Image]:
        """Decorate a function that draws the same image for the same arguments. Nobody may change that image."""

        @wraps(draw)
        def kept(*args: P.args, **kwargs: P.kwargs) -> Image.Image:
            key = (draw, args, *kwargs.items())
            with self._lock:
                if key in self._images:
                    self._images.move_to_end(key)
                    return self._images[key]
            return self._add(key, draw(*args, **kwargs))

        return kept

    def _add(self, key: Hashable, image: Image.Image) -> Image.Image:
        with self._lock:
            if self._images.setdefault(key, image) is image:
                self.spare -= _weight(image)
            while self.spare < 0:
                self.spare += _weight(self._images.popitem(last=False)[1])
        return image


def _weight(image: Image.Image) -> int:
    return image.width * image.height * (1 if image.mode in ("L", "P") else 4) + OVERHEAD


cached = Pieces(BUDGET).keep
