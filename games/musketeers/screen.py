"""The board, and what players are told privately."""

from collections.abc import Iterator
from functools import partial
from itertools import groupby

from games.core import Button, Menu, Message, Picture, Row, Screen, Style, Table, Text, TextList
from games.core.drawing.colours import BLUE
from games.core.screen import MENU_LIMIT
from games.musketeers import picture
from games.musketeers.position import CARDINAL, CELLS, MUSKETEERS, SIDES, Move, Position, Side, cells, other
from games.musketeers.state import FRIEND, STARTER, Duel

ARROWS = {"left": "⬅️", "up": "⬆️", "down": "⬇️", "right": "➡️"}
ANSWERS = [
    Button(Text("musketeers-accept"), "accept", style=Style.GOOD),
    Button(Text("musketeers-decline"), "decline"),
]
SURE_TO_RESIGN = Screen(
    [Text("musketeers-sure-to-resign")],
    rows=[[Button(Text("musketeers-resign-now"), "resign now", valid_on_old_boards=True, style=Style.BAD)]],
    accent=BLUE,
)


def board(state: Duel, table: Table) -> Screen:
    if state.called_off:
        return Screen([_called_off(state, table)])
    position = state.position
    winner = state.winner
    players = {side: player(state, table, side) for side in SIDES}
    offered = {} if state.invited or winner else {move: name(move) for move in position.moves}
    scene = picture.Scene(position, state.moves, players, winner, offered)
    return Screen(
        lines=[*_news(state, table), *(_ending(state, table, winner) if winner else _lesson(state))],
        picture=Picture(_pieces(position), partial(picture.draw, scene)),
        notes=[*_review(state, table), _sides(state, table), *_small_print(state, table)],
        rows=() if winner else _controls(state),
    )


def hint(state: Duel, move: Move, *, winning: bool) -> Screen:
    """`state` is the game as it was when the hint was asked for."""
    advice = Text("musketeers-hint-winning" if winning else "musketeers-hint-losing", move=name(move))
    price = [Text("musketeers-hint-unranks")] if state.ranked else []
    if not (state.terms.level or state.terms.position):
        price = [Text("musketeers-hint-unrates")]
    return Screen([advice, *price], rows=[[button(move, Style.GOOD)]], accent=BLUE)


def recap(state: Duel) -> str:
    """A square for each move of a puzzle's player: green while they had the win, and red where they lost it."""
    if not state.is_puzzle:
        return ""
    slip = state.review.slip if state.review else None
    squares = ["🟩"] * len(state.moves)
    if slip is not None:
        squares[slip:] = ["🟥"] + ["⬛"] * (len(state.moves) - slip - 1)
    return "".join(squares[::2]) + ("" if state.quitter is None else "🏳️")


def player(state: Duel, table: Table, side: Side) -> Message:
    seat = state.seat_of(side)
    return Text("musketeers-computer") if seat is None else table.who(seat)


def name(move: Move) -> Text:
    return Text(f"musketeers-{move.direction}", cell=CELLS[move.origin])


def button(move: Move, style: Style = Style.PLAIN) -> Button:
    return Button(name(move), str(move), style=style, emoji=ARROWS[move.direction])


def suggestion(move: Move) -> Button:
    """It names the target too, so that "A5 A4" finds it."""
    return Button(TextList((name(move), CELLS[move.target]), " → "), str(move))


def _controls(state: Duel) -> list[Row]:
    if state.invited:
        return [ANSWERS]
    ask = Button(
        Text("musketeers-hint.ranked" if state.ranked else "musketeers-hint"), "hint", valid_on_old_boards=True
    )
    resign = Button(Text("musketeers-resign"), "resign", valid_on_old_boards=True)
    return [*_move_rows(state.position), [resign] if state.is_puzzle else [ask, resign]]


def _move_rows(position: Position) -> list[Row]:
    """A row of buttons for each Musketeer. The guards have too many moves for that, and at times for one menu."""
    moves = position.moves
    if position.to_move == MUSKETEERS:
        return [[button(move) for move in own] for _, own in groupby(moves, lambda move: move.origin)]
    if len(moves) <= MENU_LIMIT:
        return [Menu(Text("musketeers-menu"), [button(move) for move in moves])]
    middle = moves[len(moves) // 2].origin
    halves = [move for move in moves if move.origin < middle], [move for move in moves if move.origin >= middle]
    return [
        Menu(
            Text("musketeers-menu-part", first=CELLS[half[0].origin], last=CELLS[half[-1].origin]),
            [button(move) for move in half],
        )
        for half in halves
    ]


def _pieces(position: Position) -> Text:
    trio, guards = (", ".join(CELLS[cell] for cell in cells(mask)) for mask in (position.trio, position.guards))
    return Text("musketeers-pieces" if guards else "musketeers-pieces-alone", musketeers=trio, guards=guards)


def _called_off(state: Duel, table: Table) -> Text:
    key = "musketeers-declined" if state.quitter == FRIEND and not state.left else "musketeers-called-off"
    return Text(key, starter=table.who(STARTER), friend=table.who(FRIEND))


def _news(state: Duel, table: Table) -> Iterator[Text]:
    if state.invited:
        yield Text("musketeers-challenge", starter=table.who(STARTER), friend=table.who(FRIEND))
    elif state.quitter is not None:
        if not state.left:  # the bot itself tells of leaving and of claims
            yield Text("musketeers-resigned", who=table.who(state.quitter))
    elif not state.moves:
        yield Text(f"musketeers-puzzle-{state.terms.side}" if state.is_puzzle else "musketeers-begin")
    else:
        # The computer answers at once, so the move before its own is news too.
        fresh = 2 if state.seat_of(other(state.position.to_move)) is None else 1
        for before, move in list(zip(state.history, state.moves, strict=False))[-fresh:]:
            key = "musketeers-took" if before.to_move == MUSKETEERS else "musketeers-moved"
            who = player(state, table, before.to_move)
            yield Text(key, who=who, origin=CELLS[move.origin], target=CELLS[move.target])


def _lesson(state: Duel) -> Iterator[Text]:
    """It stays until both sides have moved."""
    if len(state.moves) < 2:
        yield Text("musketeers-lesson")


def _ending(state: Duel, table: Table, winner: Side) -> Iterator[Text]:
    if state.quitter is None:
        stuck = state.position.to_move
        yield Text("musketeers-in-line" if winner == CARDINAL else f"musketeers-stuck-{stuck}")
    seat = state.seat_of(winner)
    verdict = Text(f"musketeers-won-{winner}")
    if seat is None:
        yield Text("musketeers-defeat", verdict=verdict)
    else:
        yield Text("musketeers-victory", verdict=verdict, who=table.who(seat))


def _review(state: Duel, table: Table) -> Iterator[Text]:
    if (review := state.review) is None:
        return
    if review.ahead != state.winner:
        yield Text("musketeers-gave-up-a-win", who=player(state, table, review.ahead))
    elif review.slip is None or review.better is None:
        yield Text("musketeers-never-turned", who=player(state, table, review.ahead))
    else:
        who = player(state, table, other(review.ahead))
        played = name(state.moves[review.slip])
        yield Text("musketeers-turned", number=review.slip + 1, who=who, move=played, better=name(review.better))


def _sides(state: Duel, table: Table) -> Text:
    players = {side: player(state, table, side) for side in SIDES}
    if level := state.terms.level:
        players[other(state.terms.side)] = Text("musketeers-computer-at", level=Text(f"musketeers-level-{level}"))
    return Text("musketeers-sides", musketeers=players[MUSKETEERS], cardinal=players[CARDINAL])


def _small_print(state: Duel, table: Table) -> Iterator[Text]:
    yield Text("small", text=_pieces(state.position))  # for whoever has pictures turned off
    facts = [Text("musketeers-hinted", who=table.who(seat)) for seat in sorted(state.hinted)]
    if state.terms.position and not state.is_puzzle:
        facts.append(Text("musketeers-given"))
    if facts and state.terms.level:
        facts.append(Text("musketeers-unranked"))
    if facts:
        yield Text("small", text=TextList(tuple(facts), " · "))
