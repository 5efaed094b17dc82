"""What a page can ask for. Each wish is answered once, under its number."""

from msgspec import Struct

from bot.playground.room import Json


class Wish(Struct, tag_field="wish", tag=str.lower, kw_only=True):
    number: int = 0


class Switch(Wish):
    player: str


class Name(Wish):
    player: str | None  # None for a new one
    name: str
    locale: str
    role: bool = False
    admin: bool = False


class Say(Wish):
    channel: str
    text: str


class Run(Wish):
    channel: str
    command: str
    options: Json = {}
    focus: str | None = None  # the option to suggest values for, instead of running it


class Press(Wish):
    message: str
    control: str
    value: str | None = None  # the choice, if the control is a menu


class Submit(Wish):
    """Answers to the form that this tab was last shown."""

    answers: list[str]


class Dismiss(Wish):
    message: str


class Restart(Wish):
    """Start a bot that has stopped."""


class Kids(Wish):
    """Go to the children's view, or to its first card."""


class Leave(Wish):
    """Leave the children's view."""


AnyWish = Switch | Name | Say | Run | Press | Submit | Dismiss | Restart | Kids | Leave
