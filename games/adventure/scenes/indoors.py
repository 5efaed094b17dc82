"""Rooms and caves."""

from games.adventure.scenes.mood import BOTTOM, FLAME, FLOOR, MIST, TOP, Mood, darker, mix, oval
from games.core.drawing import WIDTH, Canvas, Point
from games.core.drawing.colours import GOLD, WHITE

LEFT = 84  # of the back wall
RIGHT = WIDTH - LEFT
CEILING = TOP + 14
MIDDLE = WIDTH / 2
WALLS = {
    "stone": ("#9AA3B8", "#B7A98E", "#8FA8A0", "#B58F7E", "#A59BB5"),
    "wood": ("#B9793F", "#5F9490", "#C79A5B", "#7F9A62", "#A65B48", "#6683A8"),
    "palace": ("#B2456B", "#3F7F86", "#7659AD", "#D9A45B", "#4C6FB5", "#D98A8A"),
    "cave": ("#6B5C8C", "#4C7580", "#86624F", "#55608F"),
}
FLOORS = {"stone": ("#D9CDB4", "#BFC3C9"), "wood": ("#E0B57C", "#C99862"), "palace": ("#F6E9D6", "#E8E4F0")}
RUGS = ("#B93A6A", "#14746F", "#2559AD", "#C5362F", "#6A45A8")


def chamber(canvas: Canvas, mood: Mood) -> None:
    wall = mood.lit(mood.rng.choice(WALLS[mood.look]))
    floor = mood.lit(mood.rng.choice(FLOORS[mood.look]))
    canvas.box(0, TOP, WIDTH, FLOOR - TOP, wall, 0)
    {"stone": _masonry, "wood": _planks, "palace": _wallpaper}[mood.look](canvas, mood, wall)
    _floor(canvas, mood, floor)
    canvas.box(LEFT, FLOOR - 7, RIGHT - LEFT, 7, darker(wall, 0.4), 0)
    _side_walls(canvas, mood, wall)
    canvas.shape([(0, TOP - 8), (WIDTH, TOP - 8), (RIGHT, CEILING), (LEFT, CEILING)], darker(wall, 0.55))
    window_places = mood.rng.choice(((150,), (490,), (150, 490)))
    roundness = mood.rng.choice((4, 30))
    for x in (150, 490):
        if x in window_places:
            _window(canvas, mood, x, wall, roundness)
        else:
            _sconce(canvas, mood, x, wall)
    for x, emoji in zip((236, 404), mood.scenery, strict=False):
        canvas.emoji(x, 120, emoji, 40)
        canvas.box(x - 28, 140, 56, 6, darker(wall, 0.5), 2)
    if "north" in mood.ways:
        _doorway(canvas, wall, roundness)
    else:
        _chandelier(canvas, mood, wall)


def _masonry(canvas: Canvas, mood: Mood, wall: str) -> None:
    width = mood.rng.choice((44, 58, 72))
    shades = (darker(wall, 0.09), darker(wall, 0.16), mix(wall, WHITE, 0.08))
    for row, y in enumerate(range(CEILING, FLOOR, 24)):
        for x in range(LEFT - row % 2 * width // 2, RIGHT, width):
            canvas.box(x, y, width - 3, 21, mood.rng.choice(shades), 3)


def _planks(canvas: Canvas, mood: Mood, wall: str) -> None:
    seam = darker(wall, 0.2)
    if mood.rng.random() < 0.5:
        for y in range(CEILING + 20, FLOOR, 22):
            canvas.box(LEFT, y, RIGHT - LEFT, 2, seam, 0)
    else:
        for x in range(LEFT, RIGHT, 30):
            canvas.box(x, TOP, 2, FLOOR - TOP, seam, 0)
    beam = darker(wall, 0.4)
    canvas.box(LEFT, CEILING, RIGHT - LEFT, 9, beam, 0)
    for x, lean in ((LEFT, 1), (RIGHT, -1)):
        canvas.line([(x, CEILING + 36), (x + 34 * lean, CEILING + 3)], beam, 8)


def _wallpaper(canvas: Canvas, mood: Mood, wall: str) -> None:
    pale = mix(wall, WHITE, 0.13)
    is_striped = mood.rng.random() < 0.5
    for column, x in enumerate(range(LEFT + 6, RIGHT, 32)):
        if is_striped:
            canvas.box(x, TOP, 14, FLOOR - TOP, pale, 0)
            continue
        for y in range(CEILING + 10 + column % 2 * 18, FLOOR, 36):
            canvas.shape([(x, y - 9), (x + 6, y), (x, y + 9), (x - 6, y)], pale)
    canvas.box(LEFT, 196, RIGHT - LEFT, FLOOR - 196, darker(wall, 0.22), 0)
    for y in (CEILING, 194):
        canvas.box(LEFT, y, RIGHT - LEFT, 4, mood.lit(GOLD), 0)


def _on_floor(across: float, nearness: float) -> Point:
    """A point in perspective: `across` runs from -1 to 1, and `nearness` from 0 at the back wall to 1."""
    return MIDDLE + across * (MIDDLE - LEFT + 120 * nearness), FLOOR + (BOTTOM - FLOOR) * nearness


def _floor(canvas: Canvas, mood: Mood, floor: str) -> None:
    canvas.box(0, FLOOR, WIDTH, BOTTOM - FLOOR, floor, 0)
    other = darker(floor, 0.2 if mood.look == "palace" else 0.11)
    depths = (0, 1) if mood.look == "wood" else (0, 0.17, 0.39, 0.66, 1)
    for row in range(len(depths) - 1):
        for column in range(row % 2, 10, 2):
            left = column / 5 - 1
            far = depths[row]
            near = depths[row + 1]
            corners = ((left, far), (left + 0.2, far), (left + 0.2, near), (left, near))
            canvas.shape([_on_floor(*corner) for corner in corners], other)
    if mood.look != "stone" and mood.rng.random() < 0.7:
        rug = mood.lit(mood.rng.choice(RUGS))
        for shrink, colour in ((0, rug), (10, mix(rug, FLAME, 0.5)), (16, rug)):
            oval(canvas, MIDDLE, 296, 290 - 3 * shrink, 66 - shrink, colour)


def _side_walls(canvas: Canvas, mood: Mood, wall: str) -> None:
    for side, way, shade in ((-1, "west", 0.3), (1, "east", 0.42)):
        back = _on_floor(side, 0)
        front = _on_floor(side, 1)
        canvas.shape([(back[0], TOP), back, front, (front[0], TOP)], darker(wall, shade))
        if way in mood.ways:
            far = _on_floor(side, 0.1)
            near = _on_floor(side, 0.52)
            canvas.shape([(far[0], 150), far, near, (near[0], 138)], darker(wall, 0.82))


def _doorway(canvas: Canvas, wall: str, roundness: float) -> None:
    for margin, colour in ((7, mix(wall, WHITE, 0.3)), (0, darker(wall, 0.82))):
        left = MIDDLE - 34 - margin
        canvas.box(left, 132 - margin, 68 + 2 * margin, 80, colour, roundness + margin)
        canvas.box(left, 172, 68 + 2 * margin, FLOOR - 172, colour, 0)


def _window(canvas: Canvas, mood: Mood, x: float, wall: str, roundness: float) -> None:
    wood = darker(wall, 0.55)
    canvas.box(x - 32, 94, 64, 84, wood, roundness + 2)
    canvas.box(x - 32, 136, 64, 42, wood, 0)
    canvas.box(x - 27, 99, 54, 74, mood.sky(0.35), roundness - 3)
    canvas.box(x - 27, 136, 54, 37, mood.sky(0.9), 0)
    if mood.weather == "clear" and mood.light != "lamp" and x < MIDDLE:
        canvas.disc(x + 12, 120, 7, "#FFF3C4")
    elif mood.weather == "fog":
        for y in (122, 148, 161):
            canvas.box(x - 27 + y % 3 * 8, y, 36, 6, mix(mood.sky(1), MIST, 0.5), 3)
    mood.precipitation(canvas, 10, x - 22, 112, x + 22, 166)
    canvas.box(x - 1.5, 97, 3, 78, wood, 0)
    canvas.box(x - 28, 134, 56, 3, wood, 0)
    canvas.box(x - 38, 176, 76, 6, mix(wall, WHITE, 0.3), 2)
    if mood.look == "palace":
        for side in (-1, 1):
            drape = [(x + side * 6, 88), (x + side * 44, 88), (x + side * 44, 188), (x + side * 33, 188)]
            canvas.shape([*drape, (x + side * 31, 130)], mood.lit("#F0D9A0"))


def _sconce(canvas: Canvas, mood: Mood, x: float, wall: str) -> None:
    if mood.light != "day":
        for radius, glow in ((46, 0.14), (32, 0.28), (19, 0.5)):
            canvas.disc(x, 126, radius, mix(wall, FLAME, glow))
        oval(canvas, x, 124, 9, 16, "#FFF3C4")
    canvas.box(x - 4, 133, 8, 20, "#FFF8EA", 2)
    canvas.box(x - 13, 152, 26, 6, darker(wall, 0.6), 3)


def _chandelier(canvas: Canvas, mood: Mood, wall: str) -> None:
    metal = mood.lit(GOLD) if mood.look == "palace" else darker(wall, 0.65)
    for radius, glow in ((40, 0.16), (26, 0.36)) if mood.light != "day" else ():
        canvas.disc(MIDDLE, 122, radius, mix(wall, FLAME, glow))
    canvas.box(MIDDLE - 1.5, TOP, 3, 46, metal, 0)
    canvas.disc(MIDDLE, 122, 10, "#FFF3C4")
    canvas.shape([(MIDDLE - 8, 102), (MIDDLE + 8, 102), (MIDDLE + 25, 121), (MIDDLE - 25, 121)], metal)


def cave(canvas: Canvas, mood: Mood) -> None:
    rock = mood.lit(mood.rng.choice(WALLS["cave"]))
    glow = FLAME if mood.light in ("lamp", "dusk") else "#9FE0E8"
    canvas.box(0, TOP, WIDTH, BOTTOM - TOP, darker(rock, 0.55), 0)
    for size, colour in ((1, darker(rock, 0.3)), (0.8, rock), (0.58, mix(rock, glow, 0.18))):
        arch = ((-1, 0), (-0.95, 0.45), (-0.72, 0.8), (-0.35, 0.98), (0.1, 1), (0.5, 0.92), (0.85, 0.6), (1, 0))
        jag = mood.rng.uniform
        canvas.shape([(MIDDLE + x * size * jag(300, 345), FLOOR - y * size * jag(180, 225)) for x, y in arch], colour)
    if "north" in mood.ways:
        canvas.shape([(280, FLOOR), (284, 168), (306, 134), (338, 138), (358, 176), (362, FLOOR)], darker(rock, 0.85))
    ground = mix(rock, "#D8D0DE", 0.35)
    canvas.box(0, FLOOR, WIDTH, BOTTOM - FLOOR, darker(ground, 0.25), 0)
    oval(canvas, MIDDLE, 296, 560, 98, ground)
    oval(canvas, mood.rng.uniform(250, 400), 284, 120, 22, mix(ground, glow, 0.35))
    for x, y in mood.points(12, 30, 256, 610, 350):
        oval(canvas, x, y, 18, 7, darker(ground, 0.35))
    for x in range(20, WIDTH, 38):
        length = mood.rng.uniform(14, 34) + abs(x - MIDDLE) / 7
        canvas.shape([(x - 15, TOP), (x + 15, TOP), (x + mood.rng.uniform(-4, 4), TOP + length)], darker(rock, 0.65))
    for x, y in mood.points(14, 110, 116, 530, 230):
        canvas.shape([(x, y - 5), (x + 3, y), (x, y + 5), (x - 3, y)], mix(rock, glow, 0.7))
    for (x, y), emoji in zip(((226, 150), (414, 142)), mood.scenery, strict=False):
        ledge = ((-34, 17), (34, 17), (24, 29), (4, 40), (-22, 31))
        canvas.shape([(x + across, y + down) for across, down in ledge], darker(rock, 0.4))
        oval(canvas, x, y + 17, 68, 10, ground)
        canvas.emoji(x, y, emoji, 38)
