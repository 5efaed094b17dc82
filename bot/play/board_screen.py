"""A game's view made into a board: the turn line, the closing buttons, and an address on every button.

An address is `ROUTE:REST`. It is stored in Discord's messages, so a released form of it works for good:

    move:ID:REVISION:ACTION    an action in game ID; REVISION is empty if the action is timeless
    claim:ID    again:ID    share:ID    GAME-lobby:ID    resume:ID
"""

from collections.abc import Iterator

from msgspec.structs import replace

from bot.play.loaded_game import SHELF_DAYS, LoadedGame, relative_time
from bot.store import Session, Status
from games.core import Button, Code, Form, Menu, Message, Row, Screen, Style, Text, TextList

NEXT_SHOWN = 5


def board(loaded: LoadedGame, news: Text | None = None) -> Screen:
    session, game = loaded.session, loaded.game
    lead = [news] if news else []
    if session.status is Status.SHELVED:
        note = Text("on-the-shelf", game=Text(f"{game.name}-name"), days=SHELF_DAYS)
        return Screen([*lead, note], rows=[[Button(Text("resume"), f"resume:{session.id}")]], accent=game.accent)
    view = with_custom_ids(game.view(loaded.state, loaded.table), session)
    claimable = session.status is Status.OPEN and loaded.claimable
    return replace(
        view,
        lines=[*lead, *view.lines],
        notes=[*view.notes, *_turn_lines(loaded, claimable)],
        rows=[*view.rows, *_closing_rows(loaded, claimable)],
        accent=view.accent or game.accent,
    )


def address(action: str, valid_on_old_boards: bool, session: Session) -> str:
    return f"move:{session.id}:{'' if valid_on_old_boards else session.revision}:{action}"


def addressed_form(form: Form, session: Session) -> Form:
    return replace(form, action=address(form.action, form.valid_on_old_boards, session))


def with_custom_ids(screen: Screen, session: Session) -> Screen:
    """A game's screen, with buttons that lead back to that game."""
    return replace(screen, rows=[addressed_row(row, session) for row in screen.rows])


def addressed_row(row: Row, session: Session) -> Row:
    buttons = [
        button
        if button.style is Style.LINK
        else replace(button, action=address(button.action, button.valid_on_old_boards, session))
        for button in (row.choices if isinstance(row, Menu) else row)
    ]
    return Menu(row.prompt, buttons) if isinstance(row, Menu) else buttons


def _turn_lines(loaded: LoadedGame, claimable: bool) -> Iterator[Message]:
    table, turn = loaded.table, loaded.table.turn
    if loaded.session.daily:
        yield Text("daily-over" if loaded.status is Status.OVER else "daily-note", date=Code(loaded.session.daily))
    if loaded.session.private or loaded.status is Status.OVER:
        return
    if turn is None:
        if loaded.game.open_turns:
            yield Text("turn-nobody-closed" if table.closed else "turn-anyone")
        return
    others = sorted((seat for seat in table.seats if seat != turn), key=lambda seat: (seat < turn, seat))
    who, opens = table.who(turn), relative_time(loaded.opens_at)
    if not loaded.game.open_turns:
        yield Text("turn-claimable", who=who, opens=opens) if claimable else Text("turn-alone", who=who)
    elif not others:
        yield Text("turn-alone" if table.closed or loaded.caller.in_dm else "turn-alone-open", who=who)
    else:
        waiting = [table.who(s) for s in others if not table.chairs[s].away and loaded.game.can_move(loaded.state, s)]
        yield Text("turn", who=who, opens=opens)
        if waiting:
            yield Text("turn-next", players=TextList.at_most(NEXT_SHOWN, waiting))


def _closing_rows(loaded: LoadedGame, claimable: bool) -> Iterator[Row]:
    session = loaded.session
    if session.status is not Status.OVER:
        if claimable:
            yield [Button(Text("claim"), f"claim:{session.id}")]
    elif session.daily:
        yield [Button(Text("share"), f"share:{session.id}", style=Style.MAIN), Button(Text("menu-daily"), "daily:")]
    else:
        lobby = f"{session.game}-lobby"
        back = [Button(Text(lobby), f"{lobby}:{session.id}")] if loaded.game.has_lobby else []
        yield [Button(Text("play-again"), f"again:{session.id}", style=Style.MAIN), *back]
