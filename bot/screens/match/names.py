"""What a match, its games and its players are called."""

from collections.abc import Iterable, Sequence

from bot.i18n.catalogue import has
from bot.play.match.options import MIXED
from games.core import Message, PlayerName, Seat, Table, Text, TextList
from games.core.drawing import drawable
from games.core.folding import shorten
from games.core.languages import ENGLISH

ACCENT = "#A8321F"
EMOJI = "🏁"
# A player's piece, by seat. It stands for them in every picture, and beside their name.
PIECES = "🦊🐼🐸🦁🐙🦉🐧🐰🐢🦄🐝🐳🐯🐨🐵🐷🐮🐶🐱🐭🐹🐻🐔🦆🦋🐌🐞🦀🐠🐬🦈🐊🦓🦒🐘🦔🦜🦩🦚🦇🐺🐴🐑🐐🐪🦘🦥🦦🦕🦖"
NAMES_SHOWN = 8
CROWD = 20  # with more players than this, names are cut short, so that all fit in one message


def game_key(game: str) -> str:
    """The message that names a game in a match. A game may have another name there, as `match-game-NAME`."""
    return f"match-game-{game}" if has(ENGLISH, f"match-game-{game}") else f"{game}-name"


def title_of(games: Sequence[str]) -> Text:
    return Text(game_key(games[0] if len(games) == 1 else MIXED))


def piece(seat: Seat) -> str:
    return PIECES[seat % len(PIECES)]


def player(table: Table, seat: Seat) -> Message:
    name = table.chairs[seat].name
    return TextList((piece(seat), PlayerName(shorten(name, 12) if len(table.chairs) > CROWD else name)), " ")


def players(table: Table, seats: Iterable[Seat]) -> Message:
    return TextList.at_most(NAMES_SHOWN if len(table.chairs) <= CROWD else 3, [table.who(seat) for seat in seats])


def drawn_name(table: Table, seat: Seat) -> str:
    return drawable(table.chairs[seat].name) or f"#{seat + 1}"
