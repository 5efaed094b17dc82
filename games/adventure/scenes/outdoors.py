"""Places under the sky."""

import math

from games.adventure.scenes.mood import BOTTOM, FLAME, FLOOR, MIST, TOP, Mood, darker, mix, oval
from games.core.drawing import WIDTH, Canvas
from games.core.drawing.colours import WHITE

HORIZON = 176
SKY_BANDS = 7
PATHS = {
    "north": [(300, FLOOR - 22), (340, FLOOR - 22), (372, 300), (268, 300)],
    "south": [(268, 296), (372, 296), (410, BOTTOM), (230, BOTTOM)],
    "west": [(0, 266), (320, 276), (320, 318), (0, 300)],
    "east": [(WIDTH, 266), (320, 276), (320, 318), (WIDTH, 300)],
}


def garden(canvas: Canvas, mood: Mood) -> None:
    green = mood.rng.choice(("#6FB05A", "#5BA574", "#8DB554"))
    _sky(canvas, mood)
    _hills(canvas, mood, HORIZON - 6, mood.distant(green, 0.6))
    for x, y in mood.points(7, 20, 160, 620, 186):
        canvas.box(x - 2, y, 4, 40, mood.distant("#5A4030", 0.3), 0)
        oval(canvas, x, y, 38, 46, mood.distant("#3A7743", 0.3))
    _fog(canvas, mood)
    grass = mood.lit(green)
    canvas.box(0, FLOOR - 22, WIDTH, BOTTOM, grass, 0)
    boundary = mood.rng.choice(("hedge", "fence", "wall"))
    for x in range(0, WIDTH + 1, 32):
        if "north" in mood.ways and abs(x - WIDTH / 2) < 40:
            continue
        if boundary == "hedge":
            canvas.disc(x, FLOOR - 30, mood.rng.uniform(21, 27), darker(grass, 0.35))
        elif boundary == "fence":
            canvas.box(x - 16, FLOOR - 40, 32, 5, mood.lit("#E9DFC8"), 0)
            canvas.box(x - 6, FLOOR - 54, 12, 40, mood.lit("#F6EEDC"), 4)
        else:
            for row in range(3):
                brick = darker(mood.lit("#B9836A"), mood.rng.choice((0, 0.1, 0.2)))
                canvas.box(x - 20 + row % 2 * 8, FLOOR - 60 + row * 14, 32, 14, brick, 2)
    for x, y in mood.points(22, 20, FLOOR, 620, BOTTOM):
        canvas.shape([(x - 5, y), (x - 5, y - 8), (x - 1, y - 3), (x + 1, y - 11), (x + 5, y)], darker(grass, 0.2))
    _foreground(canvas, mood, mood.lit("#DDC795"))


def shore(canvas: Canvas, mood: Mood) -> None:
    _sky(canvas, mood)
    side = mood.rng.choice((-1, 1))
    height = mood.rng.uniform(30, 80)
    headland = ((330, 0), (330, height), (250, height * 0.9), (205, height * 0.45), (170, height * 0.3), (140, 0))
    canvas.shape([(WIDTH / 2 + side * x, HORIZON - y) for x, y in headland], mood.distant("#39425C", 0.35))
    sea = mood.rng.choice(("#2F7DB8", "#2A8C9C", "#3A6AB0"))
    for band in range(3):
        canvas.box(0, HORIZON + band * 18, WIDTH, 60, mood.distant(sea, 0.3 - band * 0.15), 0)
    for x, y in mood.points(16, 0, HORIZON + 6, WIDTH, FLOOR - 22):
        canvas.box(x, y, 26, 2, mood.distant(WHITE, 0.4), 1)
    _fog(canvas, mood)
    sand = mood.lit(mood.rng.choice(("#F3DFA8", "#D9CDB8", "#E8C795")))
    phase = mood.rng.uniform(0, math.tau)
    for y, colour in ((FLOOR - 16, mood.lit(WHITE)), (FLOOR - 10, darker(sand, 0.15)), (FLOOR + 2, sand)):
        edge = [(x, y + 5 * math.sin(x / 46 + phase)) for x in range(0, WIDTH + 1, 10)]
        canvas.shape([*edge, (WIDTH, BOTTOM), (0, BOTTOM)], colour)
    for x, y in mood.points(20, 20, FLOOR + 16, 620, BOTTOM):
        oval(canvas, x, y, mood.rng.uniform(7, 18), 6, darker(sand, 0.22))
    _foreground(canvas, mood, None)


def snowfield(canvas: Canvas, mood: Mood) -> None:
    _sky(canvas, mood)
    for x, peak in mood.points(5, 0, 96, WIDTH, 150):
        canvas.shape([(x - 130, FLOOR), (x, peak), (x + 130, FLOOR)], mood.distant("#7F9CCB", 0.4))
        cap = 130 * 30 / (FLOOR - peak)
        snow_line = [(x + cap, peak + 30), (x + 6, peak + 22), (x - 6, peak + 34), (x - cap, peak + 30)]
        canvas.shape([(x, peak), *snow_line], mood.distant(WHITE, 0.2))
    _fog(canvas, mood)
    _hills(canvas, mood, FLOOR - 34, mood.lit("#D5E6F5"))
    for x, y in mood.points(9, 10, FLOOR - 34, 630, FLOOR - 16):
        for tier in range(3):
            half = 17 - 4 * tier
            base = y - 13 * tier
            canvas.shape([(x - half, base), (x + half, base), (x, base - 24)], mood.lit("#2F6468"))
    snow = mix(mood.lit("#F4FAFF"), WHITE, 0.25)
    _hills(canvas, mood, FLOOR + 2, snow, swell=6)
    _foreground(canvas, mood, mix(snow, "#7FA6D6", 0.3))


def roof(canvas: Canvas, mood: Mood) -> None:
    _sky(canvas, mood)
    canvas.box(0, HORIZON + 26, WIDTH, 60, mood.distant("#2F5D98", 0.4), 0)
    _fog(canvas, mood)
    deck = mood.lit(mood.rng.choice(("#A9B0C2", "#B8A08C")))
    rail = darker(deck, 0.7)
    for x in range(4, WIDTH, 24):
        canvas.box(x, 190, 4, FLOOR - 190, rail, 0)
    canvas.box(0, 186, WIDTH, 7, rail, 0)
    for row, y in enumerate((FLOOR, 262, 286, 318)):
        canvas.box(0, y, WIDTH, BOTTOM - y, darker(deck, 0.24 - row * 0.08), 0)
        canvas.box(0, y, WIDTH, 2, darker(deck, 0.4), 0)
    _foreground(canvas, mood, None)


def _sky(canvas: Canvas, mood: Mood) -> None:
    for band in range(SKY_BANDS):
        canvas.box(0, TOP + band * 18, WIDTH, BOTTOM, mood.sky(band / (SKY_BANDS - 1)), 0)
    if mood.is_dark:
        for x, y in mood.points(30 if mood.weather == "clear" else 8, 14, TOP, 626, 150):
            canvas.disc(x, y, mood.rng.uniform(0.8, 1.8), "#FFF3C4")
    x = mood.rng.choice((110, 190, 450, 540))
    y = 146 if mood.light == "dusk" else 100
    if mood.weather in ("clear", "snow") and mood.light != "lamp":
        canvas.disc(x, y, 28, mix(mood.sky(0.4), FLAME, 0.25))
        canvas.disc(x, y, 18, "#FFF3C4")
    for x, y in mood.points(2 if mood.weather == "clear" else 5, 0, 80, WIDTH, 136):
        cloud = mix(mood.sky(0.6), WHITE, 0.12 if mood.is_dark else 0.5)
        canvas.box(x - 50, y, 100, 16, cloud, 8)
        canvas.box(x - 26, y - 11, 48, 24, cloud, 12)


def _hills(canvas: Canvas, mood: Mood, y: float, colour: str, swell: float = 14) -> None:
    phase = mood.rng.uniform(0, math.tau)
    crest = [(x, y + swell * math.sin(x / 80 + phase)) for x in range(0, WIDTH + 1, 10)]
    canvas.shape([*crest, (WIDTH, BOTTOM), (0, BOTTOM)], colour)


def _fog(canvas: Canvas, mood: Mood) -> None:
    for x, y in mood.points(7, -60, 150, WIDTH - 60, 206) if mood.weather == "fog" else ():
        canvas.box(x, y, mood.rng.uniform(120, 220), 12, mix(mood.sky(1), MIST, 0.35), 6)


def _foreground(canvas: Canvas, mood: Mood, path: str | None) -> None:
    if path:
        oval(canvas, WIDTH / 2, 297, 190, 52, path)
        for way in mood.ways:
            canvas.shape(PATHS[way], path)
    if mood.light == "lamp":
        canvas.box(588, 120, 5, FLOOR - 110, "#22283A", 1)
        for radius, glow in ((30, 0.25), (19, 0.5), (9, 1)):
            canvas.disc(590.5, 116, radius, mix(mood.sky(0.4), FLAME, glow))
    for x, emoji in zip((250, 392), mood.scenery, strict=False):
        canvas.emoji(x, FLOOR - 10, emoji, 36)
    mood.precipitation(canvas, 70, 10, TOP, 630, BOTTOM)
