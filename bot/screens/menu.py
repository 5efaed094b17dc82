"""The menu of games, each game's page, and the help."""

import textwrap
from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any
from urllib.parse import urlencode

from PIL import Image

from bot.play.custom_ids import Route, custom_id
from bot.play.place import Place
from bot.play.start import HERE, JUST_ME, PACES, THREAD, Preset
from bot.screens.buttons import ALL_GAMES
from bot.screens.match.names import EMOJI
from games.core import Button, Game, Menu, Message, Picture, Row, Screen, Style, Text, TextList, Translate, in_rows
from games.core.drawing import WIDTH, Card, cached, frame, text_width
from games.core.drawing.colours import GOLD, INK, SLATE, WHITE

ACROSS, TILE, GAP, TOP = 4, 144, 8, 72


def menu(games: Sequence[Game[Any, Any]], warnings: Sequence[Message], *, in_company: bool) -> Screen:
    if not games:
        return Screen([Text("menu-empty")], accent=SLATE)
    names = TextList(tuple(map(_name, games)))
    match = Button(Text("match-menu"), custom_id(Route.MENU, "match"), style=Style.GOOD, emoji=EMOJI)
    about_match = Text("menu-line", emoji=EMOJI, game=Text("match-name"), about=Text("match-about"))
    extras = [
        Button(Text("menu-daily"), custom_id(Route.DAILY), emoji="📅"),
        Button(Text("menu-leaderboards"), custom_id(Route.LEADERBOARD), emoji="🏆"),
        Button(Text("menu-stats"), custom_id(Route.STATS), emoji="📊"),
        Button(Text("menu-help"), custom_id(Route.HELP), emoji="❓"),
    ]
    return Screen(
        lines=[Text("menu-title")],
        picture=Picture(Text("menu-alt", games=names), partial(_tiles, games)),
        notes=[*[about_match] * in_company, *map(_summary, games), *warnings],
        rows=[*[[match]] * in_company, *_game_rows(games, Style.MAIN), extras],
        accent=SLATE,
    )


def game_page(game: Game[Any, Any], presets: Sequence[Preset], place: Place, picked: Mapping[str, str]) -> Screen:
    """The rules, and a button for each way to start."""
    wheres = (
        []
        if game.private or place.in_dm
        else [HERE, *[THREAD] * place.can_make_threads, *[JUST_ME] * (not game.party_size)]
    )
    starts = [
        start_button(game.name, preset, picked)
        for preset in presets
        if not (preset.hosted and (place.in_dm or picked.get("where") == JUST_ME))
    ]
    more = (
        [Button(Text("menu-leaderboard"), custom_id(Route.LEADERBOARD, game.name), emoji="🏆")] if game.ranking else []
    )
    return Screen(
        lines=[Text("menu-game", emoji=game.emoji, game=_name(game)), Text(f"{game.name}-rules")],
        rows=[
            *in_rows(starts, 5 if len(starts) <= 5 else 4),
            *(
                option_menus(custom_id(Route.MENU, game.name), {"where": wheres, "pace": PACES}, picked)
                if wheres
                else ()
            ),
            [*more, ALL_GAMES],
        ],
        accent=game.accent,
    )


def start_button(name: str, preset: Preset, picked: Mapping[str, str]) -> Button:
    action = custom_id(Route.HOST if preset.hosted else "start", name, urlencode({**picked, **preset.options}))
    return Button(preset.label, action, style=Style.GOOD if preset.hosted else Style.MAIN)


def option_menus(page: str, options: Mapping[str, Sequence[str]], picked: Mapping[str, str]) -> list[Row]:
    """A menu for each option that leads back to `page`. The first of an option's values is its default."""

    def option_menu(name: str, values: Sequence[str]) -> Menu:
        current = picked[name] if picked.get(name) in values else values[0]
        choices = [Button(Text(f"{name}-{value}"), f"{page}:{urlencode({**picked, name: value})}") for value in values]
        return Menu(Text(f"menu-{name}", value=Text(f"{name}-{current}")), choices)

    return [option_menu(name, values) for name, values in options.items() if len(values) > 1]


def help_page(games: Sequence[Game[Any, Any]], warnings: Sequence[Message]) -> Screen:
    return Screen(
        lines=[Text("help-title"), Text("help-body"), *warnings],
        rows=[
            *_game_rows(games, Style.PLAIN),
            [
                Button(Text("menu-credits"), custom_id(Route.HELP, "credits")),
                Button(Text("menu-privacy"), custom_id(Route.PRIVACY)),
                ALL_GAMES,
            ],
        ],
        accent=SLATE,
    )


def welcome(games: Sequence[Game[Any, Any]]) -> Screen:
    return Screen(
        lines=[Text("welcome", games=TextList(tuple(map(_name, games))))],
        rows=[[Button(Text("play"), custom_id(Route.MENU), style=Style.MAIN)]],
        accent=SLATE,
    )


def _name(game: Game[Any, Any]) -> Text:
    return Text(f"{game.name}-name")


def _summary(game: Game[Any, Any]) -> Text:
    return Text("menu-line", emoji=game.emoji, game=_name(game), about=Text(f"{game.name}-about"))


def _game_rows(games: Sequence[Game[Any, Any]], style: Style) -> list[Row]:
    return in_rows(
        [Button(_name(game), custom_id(Route.MENU, game.name), style=style, emoji=game.emoji) for game in games], ACROSS
    )


def _corners(count: int) -> list[tuple[float, float]]:
    """Each row is centred."""
    rows = [range(at, min(at + ACROSS, count)) for at in range(0, count, ACROSS)]
    return [
        ((WIDTH + GAP - len(row) * (TILE + GAP)) / 2 + column * (TILE + GAP), TOP + number * (TILE + GAP - 4))
        for number, row in enumerate(rows)
        for column in range(len(row))
    ]


def _tiles(games: Sequence[Game[Any, Any]], say: Translate) -> Card:
    card = Card(_blank_tiles(tuple((game.accent, game.emoji) for game in games)))
    card.heading("Parlour", say(Text("menu-status")))
    for game, (x, y) in zip(games, _corners(len(games)), strict=True):
        name = say(_name(game))
        lines = textwrap.wrap(name, 13, break_long_words=False, max_lines=2, placeholder="…")
        widest = max(text_width(line, 100, 900) for line in lines)
        size = min(26 if len(lines) == 1 else 22, int(100 * (TILE - 10) / widest))
        for number, line in enumerate(lines):
            card.text(x + TILE / 2, y + 108 + (number - (len(lines) - 1) / 2) * 22, line, size, WHITE, weight=900)
        card.spot(name, x, y, TILE, TILE - 8)
    return card


@cached
def _blank_tiles(faces: tuple[tuple[str, str], ...]) -> Image.Image:
    corners = _corners(len(faces))
    canvas = frame(SLATE, height=round(corners[-1][1]) + TILE + 16)
    for (accent, emoji), (x, y) in zip(faces, corners, strict=True):
        canvas.box(x, y + 4, TILE, TILE - 8, INK, 20)
        canvas.box(x, y, TILE, TILE - 8, accent, 20)
        canvas.disc(x + TILE / 2, y + 46, 37, WHITE, GOLD, 3)
        canvas.emoji(x + TILE / 2, y + 46, emoji, 46)
    return canvas.done()
