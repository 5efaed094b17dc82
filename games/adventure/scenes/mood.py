"""What makes one room unlike the next: its colours, light and weather, and a hand of chance dealt from its name."""

import math
from random import Random
from typing import NamedTuple

from PIL import ImageColor

from games.adventure.world import Light, Look, Weather
from games.core.drawing import Canvas, Point
from games.core.drawing.colours import WHITE

HEIGHT = 408
TOP = 60  # of the scene, which has the header above it and the backpack below
BOTTOM = 360
FLOOR = 244  # where the ground meets the back wall

# The colour that each light casts over everything, and how strongly.
CASTS: dict[Light, tuple[str, float]] = {
    "day": ("#FFF6D8", 0.05),
    "dusk": ("#8A3F6B", 0.24),
    "night": ("#141C4A", 0.44),
    "lamp": ("#4A2410", 0.26),
}
SKIES: dict[Light, tuple[str, str]] = {  # overhead, and at the horizon
    "day": ("#6DB4E8", "#DDF1F8"),
    "dusk": ("#54428E", "#FFB07A"),
    "night": ("#111838", "#3B4F8C"),
    "lamp": ("#1A2046", "#5B5A94"),
}
FLAME = "#FFD772"
MIST = "#C9D2E0"


class Setting(NamedTuple):
    """All of a room that its backdrop depends on."""

    name: str
    look: Look
    light: Light | None
    weather: Weather | None
    ways: tuple[str, ...]
    scenery: tuple[str, ...]


class Mood:
    def __init__(self, setting: Setting) -> None:
        self.rng = Random(setting.name)
        self.look = setting.look
        self.ways = setting.ways
        self.scenery = setting.scenery
        usual_weather: list[Weather] = ["snow", "clear"] if self.look == "ice" else ["clear", "clear", "rain", "fog"]
        chance_light = self.rng.choice(list(CASTS))
        chance_weather = self.rng.choice(usual_weather)
        self.light = setting.light or chance_light
        self.weather = setting.weather or chance_weather

    @property
    def is_dark(self) -> bool:
        return self.light in ("night", "lamp")

    def lit(self, colour: str) -> str:
        return mix(colour, *CASTS[self.light])

    def sky(self, lowness: float) -> str:
        """From 0, overhead, to 1 at the horizon."""
        colour = mix(*SKIES[self.light], lowness)
        return colour if self.weather == "clear" else mix(colour, MIST, 0.1 + 0.2 * lowness)

    def distant(self, colour: str, distance: float) -> str:
        return mix(self.lit(colour), self.sky(0.8), distance)

    def points(self, count: int, left: float, top: float, right: float, bottom: float) -> list[Point]:
        return [(self.rng.uniform(left, right), self.rng.uniform(top, bottom)) for _ in range(count)]

    def precipitation(self, canvas: Canvas, count: int, left: float, top: float, right: float, bottom: float) -> None:
        for x, y in self.points(count, left, top, right, bottom):
            if self.weather == "snow":
                canvas.disc(x, y, self.rng.uniform(1.5, 3.2), WHITE)
            elif self.weather == "rain":
                canvas.line([(x + 2, y - 6), (x - 2, y + 6)], self.distant(WHITE, 0.3), 1.5)


def mix(colour: str, other: str, share: float) -> str:
    pairs = zip(ImageColor.getrgb(colour), ImageColor.getrgb(other), strict=True)
    return "#" + "".join(f"{round(one + (two - one) * share):02X}" for one, two in pairs)


def darker(colour: str, share: float) -> str:
    return mix(colour, "#161226", share)


def oval(canvas: Canvas, x: float, y: float, width: float, height: float, colour: str) -> None:
    angles = [step * math.tau / 48 for step in range(48)]
    canvas.shape([(x + width / 2 * math.cos(angle), y + height / 2 * math.sin(angle)) for angle in angles], colour)
