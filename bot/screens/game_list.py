"""A person's open and stopped games: for `/game list`, and for asking which they mean."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from bot.play.custom_ids import Route, custom_id, resume_button
from bot.play.engine import Engine
from bot.play.place import Caller
from bot.play.start import JUST_ME, GameProvider
from bot.play.times import relative_time
from bot.screens.boards import board_screen
from bot.screens.buttons import action_button
from bot.screens.match.names import EMOJI
from bot.store import Session, Status
from games.core import Button, Menu, Message, Row, Screen, Style, Text, TextList, in_rows
from games.core.drawing.colours import SLATE

PAGE = 15
MOST_ASKED = 10
LIST_BUTTON = Button(Text("game-list-button"), custom_id(Route.LIST, 0))


def game_list(
    caller: Caller, sessions: Sequence[Session], providers: Mapping[str, GameProvider], page: int = 0
) -> Screen:
    """Those that wait for the caller come first, and the stopped ones last."""
    emojis = {name: provider.game.emoji for name, provider in providers.items()}
    known = [session for session in sessions if session.is_match or session.game in emojis]
    if not known:
        return Screen([Text("game-list-empty")], rows=[[Button(Text("play"), custom_id(Route.MENU), style=Style.MAIN)]])
    known.sort(key=lambda each: (each.status is Status.SHELVED, caller.user not in each.awaited, each.private))
    first = page * PAGE if page * PAGE < len(known) else 0
    lines: list[Message] = [Text("game-list-title")]
    choices = []
    for number, session in enumerate(known[first : first + PAGE], start=first + 1):
        emoji = emojis.get(session.game, EMOJI)
        name = _name(session)
        lines.append(Text("game-list-line", number=number, emoji=emoji, game=name, facts=_facts(caller, session)))
        choices.append(Button(TextList((f"{number}.", name), " "), custom_id(Route.OPEN, session.id), emoji=emoji))
    if any(session.in_thread and not session.private for session in known):
        lines.append(Text("game-list-threads"))
    rows: list[Row] = [Menu(Text("game-list-open"), choices)]
    if len(known) > PAGE:
        more = Text("and-more", count=len(known) - len(choices))
        rows.append([Button(more, custom_id(Route.LIST, first // PAGE + 1), emoji="⏩")])
    return Screen(lines, rows=rows, accent=SLATE)


def stopped_game(engine: Engine, caller: Caller, session: Session) -> Screen:
    """With "Resume" and "Give up"."""
    card = board_screen(engine, caller, session)
    resume = resume_button(session, Style.MAIN)
    return replace(card, rows=[[resume, action_button(session, "give_up"), LIST_BUTTON]])


def which_game(buttons: Sequence[Button]) -> Screen:
    return Screen([Text("which-game")], rows=in_rows(buttons[:MOST_ASKED], 2), accent=SLATE)


def game_button(session: Session, id: str) -> Button:
    kind = "daily" if session.daily else "private" if session.private else "shared"
    label = Text(f"which-game.{kind}", game=_name(session))
    return Button(label, id, style=Style.MAIN, emoji="🔒" if session.private else "👥")


def _name(session: Session) -> Message:
    """With whose it is, where several share an account. The profile of a "Just me" game is only its channel."""
    game = Text(f"{session.game}-name")
    is_named = session.profile and session.options.get("where") != JUST_ME
    return TextList((game, session.profile.title()), " · ") if is_named else game


def _facts(caller: Caller, session: Session) -> Message:
    facts: list[Message] = [Text("game-list-stopped")] if session.status is Status.SHELVED else []
    if session.private:
        facts += [Text("game-list-daily" if session.daily else "where-me"), relative_time(session.moved_at)]
    else:
        state = Text("game-list-your-move" if caller.user in session.awaited else "game-list-waiting")
        facts = [
            *(facts or [state]),
            relative_time(session.moved_at),
            caller.link_text(session.board, channel=session.channel),
        ]
    return TextList(tuple(facts), " · ")
