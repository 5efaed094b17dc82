"""A game's view made into a board: the turn line, the closing buttons, and an address on every button.

An address is `ROUTE:REST`. It is stored in Discord's messages, so a released form of it works for good:

    move:ID:REVISION:ACTION    an action in game ID; REVISION is empty if the action is timeless
    claim:ID    again:ID    share:ID    GAME-lobby:ID    resume:ID
"""

from collections.abc import Iterator

from msgspec.structs import replace

from bot.play.sitting import SHELF_DAYS, Sitting, moment
from bot.store import Session, Status
from games.core import Button, Code, Form, Menu, Row, Screen, Series, Style, Text, Words

NEXT_SHOWN = 5


def board(sitting: Sitting, news: Text | None = None) -> Screen:
    session, game = sitting.session, sitting.game
    lead = [news] if news else []
    if session.status is Status.SHELVED:
        note = Text("on-the-shelf", game=Text(f"{game.name}-name"), days=SHELF_DAYS)
        return Screen([*lead, note], rows=[[Button(Text("resume"), f"resume:{session.id}")]], accent=game.accent)
    view = addressed(game.view(sitting.state, sitting.table), session)
    claimable = session.status is Status.OPEN and sitting.claimable
    return replace(
        view,
        lines=[*lead, *view.lines],
        notes=[*view.notes, *_turn_lines(sitting, claimable)],
        rows=[*view.rows, *_closing_rows(sitting, claimable)],
        accent=view.accent or game.accent,
    )


def address(action: str, timeless: bool, session: Session) -> str:
    return f"move:{session.id}:{'' if timeless else session.revision}:{action}"


def addressed_form(form: Form, session: Session) -> Form:
    return replace(form, action=address(form.action, form.timeless, session))


def addressed(screen: Screen, session: Session) -> Screen:
    """A game's screen, with buttons that lead back to that game."""
    return replace(screen, rows=[addressed_row(row, session) for row in screen.rows])


def addressed_row(row: Row, session: Session) -> Row:
    buttons = [
        button
        if button.style is Style.LINK
        else replace(button, action=address(button.action, button.timeless, session))
        for button in (row.choices if isinstance(row, Menu) else row)
    ]
    return Menu(row.prompt, buttons) if isinstance(row, Menu) else buttons


def _turn_lines(sitting: Sitting, claimable: bool) -> Iterator[Words]:
    table, turn = sitting.table, sitting.table.turn
    if sitting.session.daily:
        yield Text("daily-over" if sitting.status is Status.OVER else "daily-note", date=Code(sitting.session.daily))
    if sitting.session.private or sitting.status is Status.OVER:
        return
    if turn is None:
        if sitting.game.open_turns:
            yield Text("turn-nobody-closed" if table.closed else "turn-anyone")
        return
    others = sorted((seat for seat in table.seats if seat != turn), key=lambda seat: (seat < turn, seat))
    who, opens = table.who(turn), moment(sitting.opens_at)
    if not sitting.game.open_turns:
        yield Text("turn-claimable", who=who, opens=opens) if claimable else Text("turn-alone", who=who)
    elif not others:
        yield Text("turn-alone" if table.closed or sitting.caller.in_dm else "turn-alone-open", who=who)
    else:
        waiting = [table.who(s) for s in others if not table.chairs[s].away and sitting.game.can_move(sitting.state, s)]
        yield Text("turn", who=who, opens=opens)
        if waiting:
            yield Text("turn-next", players=Series.at_most(NEXT_SHOWN, waiting))


def _closing_rows(sitting: Sitting, claimable: bool) -> Iterator[Row]:
    session = sitting.session
    if session.status is not Status.OVER:
        if claimable:
            yield [Button(Text("claim"), f"claim:{session.id}")]
    elif session.daily:
        yield [Button(Text("share"), f"share:{session.id}", style=Style.MAIN), Button(Text("menu-daily"), "daily:")]
    else:
        lobby = f"{session.game}-lobby"
        back = [Button(Text(lobby), f"{lobby}:{session.id}")] if sitting.game.has_lobby else []
        yield [Button(Text("play-again"), f"again:{session.id}", style=Style.MAIN), *back]
