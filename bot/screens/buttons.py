"""The buttons that many screens have, and how to add them to one that is nearly full."""

from collections.abc import Sequence

from msgspec.structs import replace

from bot.play.custom_ids import Route, custom_id
from bot.store import Session
from games.core import Button, Menu, Screen, Style, Text

MOST_COMPONENTS, ROW_WIDTH = 40, 5  # Discord's limits
STYLES = {"join": Style.GOOD, "stop": Style.BAD, "give_up": Style.BAD}
ALL_GAMES = Button(Text("menu-back"), custom_id(Route.MENU))


def action_button(session: Session, name: str) -> Button:
    """For one of `TABLE_ACTIONS`."""
    return Button(
        Text(f"table-action.{name}"), custom_id(Route.TABLE, session.id, name), style=STYLES.get(name, Style.PLAIN)
    )


def match_button(session: Session, action: str, style: Style = Style.MAIN) -> Button:
    return Button(
        Text(f"match-button.{action}"), custom_id(Route.MATCH, session.id, session.round, action), style=style
    )


def table_button(session: Session) -> Button:
    return Button(Text("table"), custom_id(Route.TABLE, session.id), emoji="👥")


def with_buttons(screen: Screen, buttons: Sequence[Button]) -> Screen:
    """Add buttons at the end, in the last row if it has room. Any that Discord would refuse are left out."""
    for button in buttons:
        rows = list(screen.rows)
        if rows and not isinstance(rows[-1], Menu) and len(rows[-1]) < ROW_WIDTH:
            rows[-1] = [*rows[-1], button]
        else:
            rows.append([button])
        larger = replace(screen, rows=rows)
        if _component_count(larger) <= MOST_COMPONENTS:
            screen = larger
    return screen


def _component_count(screen: Screen) -> int:
    parts = [screen.accent, screen.lines, screen.picture, screen.notes, screen.download]
    controls = sum(1 if isinstance(row, Menu) else len(row) for row in screen.rows)
    return sum(map(bool, parts)) + len(screen.rows) + controls
