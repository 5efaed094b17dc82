"""Building and parsing the `custom_id` of a button, a menu's choice or a form.

A custom id is `ROUTE:FIELD:FIELD...`, and its last field may hold colons. Discord keeps it with the message, so a
released form of it must work for good.
"""

import re
from enum import StrEnum
from typing import NamedTuple

from msgspec.structs import replace

from bot.store import Session
from games.core import Button, Form, Menu, Refusal, Row, Screen, Style, Text

FORM_PREFIX = re.compile(r"^[0-9]+/")


class Route(StrEnum):
    """The bot's own routes, and their fields. ID is a session's. A game's cog may add routes of its own."""

    MOVE = "move"  # ID:REVISION:ACTION; REVISION is empty if the action is valid on old boards
    GO_ON = "go-on"  # ID:STEP
    MODERATE = "moderate"  # ID:ROUND:ACTION
    HAND = "hand"  # ID
    MATCH = "match"  # ID:ROUND:ACTION
    CHALLENGE = "challenge"  # ID
    SCHEDULE = "schedule"  # SCHEDULE:DATE:ACTION
    TABLE = "table"  # ID:ACTION; with no ACTION it opens the panel
    CLAIM = "claim"  # ID
    RESUME = "resume"  # ID
    OPEN = "open"  # ID
    AGAIN = "again"  # ID
    SHARE = "share"  # ID
    START = "start"  # GAME:OPTIONS
    HOST = "host"  # GAME:OPTIONS
    ELSEWHERE = "elsewhere"  # GAME:WHERE
    SECRET = "secret"  # INTERACTION:cancel; the interaction is the one that asked to host
    MENU = "menu"  # GAME:OPTIONS
    DAILY = "daily"  # GAME
    LEADERBOARD = "leaderboard"  # GAME:VARIANT:BY:PERIOD
    STATS = "stats"  # PAGE
    HELP = "help"  # PAGE
    PRIVACY = "privacy"  # CHOICE
    LISTS = "lists"  # ACTION:SUBJECT, a page or a list's id
    ADD_WORDS = "words-upload"  # INTERACTION:ACTION:FIELDS, the interaction that brought the file
    RESET_SCORES = "reset-scores"  # USER
    UNLOCK = "teacher-unlock"
    PIN = "pin"  # SERVER
    WHICH = "which"  # QUESTION:ID; ID is 0 for a request to host
    LIST = "games"  # PAGE


class Move(NamedTuple):
    session: int
    revision: int | None
    action: str


def custom_id(route: str, *fields: object) -> str:
    return f"{route}:{':'.join(map(str, fields))}"


def form_id(action: str, interaction: int) -> str:
    """A new id each time that a form opens. iOS shows a form's old text whenever its id comes again."""
    return f"{interaction % 10**9}/{action}"


def split_route(id: str) -> tuple[str, str]:
    """The route's name, and the rest."""
    route, _, rest = FORM_PREFIX.sub("", id).partition(":")
    return route, rest


def parse_fields(rest: str, count: int) -> list[str]:
    """Exactly `count` fields. Those that are missing are empty."""
    fields = rest.split(":", count - 1)
    return fields + [""] * (count - len(fields))


def parse_id(field: str) -> int:
    if not re.fullmatch(r"[0-9]{1,19}", field) or int(field) >= 1 << 63:
        raise Refusal(Text("button-unknown"))
    return int(field)


def parse_move(rest: str) -> Move:
    session, revision, action = parse_fields(rest, 3)
    return Move(parse_id(session), parse_id(revision) if revision else None, action)


def move_id(control: Button | Form, session: Session) -> str:
    return custom_id(Route.MOVE, session.id, "" if control.valid_on_old_boards else session.revision, control.action)


def with_custom_ids(screen: Screen, session: Session) -> Screen:
    """A game's screen, with buttons that lead back to that game."""
    return replace(screen, rows=[row_with_custom_ids(row, session) for row in screen.rows])


def row_with_custom_ids(row: Row, session: Session) -> Row:
    def with_id(button: Button) -> Button:
        return button if button.style is Style.LINK else replace(button, action=move_id(button, session))

    if isinstance(row, Menu):
        return Menu(row.prompt, [with_id(choice) for choice in row.choices])
    return [with_id(button) for button in row]


def resume_button(session: Session, style: Style = Style.PLAIN) -> Button:
    return Button(Text("resume"), custom_id(Route.RESUME, session.id), style=style)
