"""What a match, its games and its players are called."""

from collections.abc import Iterable

from msgspec.structs import replace

from bot.i18n.catalogue import has
from bot.i18n.translator import escape
from bot.play.match.night import NIGHT
from bot.play.match.options import MIXED
from bot.play.match.state import Match
from games.core import Message, Seat, Table, Text, TextList
from games.core.folding import shorten
from games.core.languages import ENGLISH
from games.core.table import piece

ACCENT = "#A8321F"
EMOJI = "🏁"
MEDALS = "🥇🥈🥉"
NAMES_SHOWN = 8
CROWD = 20  # with more players than this, less is said of each, so that all fit in one message
TEAM_MARKS = "🟧🟪🟫🟦"
TEAM_COLOURS = ("#C85400", "#7A3FB0", "#6E4026", "#1F64B8")
MASCOTS = "🦊🦉🐻🐳"  # the teams'
ALL_NAMES, SHORTEST_NAME = 360, 12  # characters, as they are sent


def game_key(game: str) -> str:
    """The message that names a game in a match. A game may have another name there, as `match-game-NAME`."""
    return f"match-game-{game}" if has(ENGLISH, f"match-game-{game}") else f"{game}-name"


def title_of(game: str) -> Text:
    return Text(game_key(game))


def match_title(match: Match) -> Text:
    return title_of(NIGHT if match.is_night else match.games[0] if len(match.games) == 1 else MIXED)


def team_name(team: int) -> Text:
    return Text(f"team-{team}")


def with_short_names(table: Table) -> Table:
    """The more players there are, the less room a board has for each name."""
    room = max(SHORTEST_NAME, ALL_NAMES // max(1, len(table.chairs)))

    def cut(name: str) -> str:
        while len(escape(name)) > room:
            name = shorten(name, len(name) - 1)
        return name

    return replace(table, chairs=tuple(replace(chair, name=cut(chair.name)) for chair in table.chairs))


def player(table: Table, seat: Seat) -> Message:
    return TextList((piece(seat), table.who(seat)), " ")


def players(table: Table, seats: Iterable[Seat]) -> Message:
    return table.names(seats, NAMES_SHOWN if len(table.chairs) <= CROWD else 3)
