"""The private panel behind a board's "Table" button: the rules, the players, and what its reader may do."""

from msgspec.structs import replace

from bot.play.custom_ids import Route, custom_id
from bot.play.engine import Engine
from bot.play.loaded_session import TABLE_ACTIONS
from bot.play.match.loaded import LoadedMatch
from bot.play.match.state import Phase
from bot.play.place import Caller
from bot.play.times import duration
from bot.screens.buttons import action_button, match_button
from bot.store import Session, Status
from games.core import Menu, Message, Screen, Text, in_rows
from games.core.drawing.colours import SLATE
from games.core.screen import MENU_LIMIT

NAMES_SHOWN = 12


def table_panel(engine: Engine, caller: Caller, session: Session) -> Screen:
    loaded = engine.load(session, caller)
    table = loaded.table
    lines: list[Message] = []
    offered = () if session.status is not Status.OPEN else ("stop",) if session.private else TABLE_ACTIONS
    buttons = [action_button(session, name) for name in offered if engine.allows(caller, session, name)]
    if session.is_match:
        match = engine.load_match(session, caller)
        lines += [] if match.is_party and not match.match.is_night else [match_rules(match)]
        if match.match.hosted and match.match.phase is Phase.PLAYING:  # the game's board may have no room for it
            buttons.append(match_button(session, "secret"))
    for game in loaded.games:
        lines += [Text("table-title", game=Text(f"{game}-name")), Text(f"{game}-rules")]
    if table.seats and not session.private:
        lines.append(Text("table-players", players=table.names(table.seats, NAMES_SHOWN)))
    if session.slow and session.is_match:
        lines.append(Text("table-round-time", time=duration(loaded.turn_seconds)))
    elif not session.private and (loaded.rounds_game or loaded).table.turn is not None:
        lines.append(Text("table-turn-time", turn=duration(loaded.turn_seconds)))
    moderation = [
        replace(button, action=custom_id(Route.MODERATE, session.id, session.round, button.action))
        for button in (loaded.moderation(caller) if offered and not session.private else ())
    ]
    menus = [
        Menu(Text("table-moderate"), moderation[at : at + MENU_LIMIT]) for at in range(0, len(moderation), MENU_LIMIT)
    ]
    return Screen(lines, rows=[*in_rows(buttons), *menus], accent=SLATE)


def match_rules(loaded: LoadedMatch) -> Text:
    if loaded.match.is_night:
        return Text("match-rules.night")
    if loaded.is_party:
        return Text(f"{loaded.games[0]}-rules")
    return Text("match-rules.hosted" if loaded.match.hosted else "match-rules.race")
