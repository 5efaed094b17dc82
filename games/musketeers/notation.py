"""Moves and positions as people type them."""

import re

from games.core import Code, Refusal, Text, TextList
from games.core.folding import fold, shorten, tidy
from games.musketeers.position import CARDINAL, CELLS, MUSKETEERS, STEPS, Move, Position, Side, cells

LONGEST = 100
EXAMPLE = Code("RRRRM/RRRRR/RRMRR/RRRRR/MRRRR M")

# Every language's words are taken, whatever the board's. Initials are English only: "d" would be down, and droite.
SPELLINGS = {
    "left": "left l west w ← ⬅ izquierda gauche links eftlay",
    "up": "up u north n ↑ ⬆ arriba haut oben hoch upway",
    "down": "down d south s ↓ ⬇ abajo bas unten runter ownday",
    "right": "right r east e → ➡ derecha droite rechts ightray",
}
DIRECTION_OF = {word: direction for direction, words in SPELLINGS.items() for word in words.split()}
LINKS = {
    "move", "go", "from", "to", "the", "x", "take", "takes", "captures",
    "de", "a", "la", "hacia", "en", "vers", "le", "von", "nach",
}  # fmt: skip
TOKEN = re.compile(r"[a-z] ?[0-9]+|[^\W\d_]+?(?=[a-z][0-9]|\b)|[←↑↓→⬅⬆⬇➡]|\w")
CELL = re.compile(r"[a-z] ?[0-9]+")
COLUMN_FIRST = re.compile(r"\b([1-5])([a-e])\b")


def read_move(typed: str, position: Position) -> Move:
    """The legal move that "A5 left", "a5 l" or "A5 A4" means, or a `Refusal` that says why there is none."""
    tokens = TOKEN.findall(COLUMN_FIRST.sub(r"\2\1", fold(typed))) if len(typed) <= LONGEST else []
    match [token for token in tokens if token not in LINKS]:
        case [origin, target] | [origin, "→" | "➡", target] if CELL.fullmatch(origin) and CELL.fullmatch(target):
            move = Move(_piece(origin, position), _cell(target))
            if move not in STEPS[move.origin]:
                raise Refusal(Text("musketeers-not-adjacent", origin=CELLS[move.origin], target=CELLS[move.target]))
        case [origin, word] if CELL.fullmatch(origin) and word in DIRECTION_OF:
            move = _step(_piece(origin, position), DIRECTION_OF[word])
        case [word, origin] if CELL.fullmatch(origin) and word in DIRECTION_OF:
            move = _step(_piece(origin, position), DIRECTION_OF[word])
        case [origin, word, "→", target] if CELL.fullmatch(origin) and word in DIRECTION_OF:  # as autocomplete puts it
            move = _step(_piece(origin, position), DIRECTION_OF[word])
            if move.target != _cell(target):
                raise _unreadable(position)
        case _:
            raise _unreadable(position)
    if move not in position.moves:
        key = "musketeers-must-capture" if position.to_move == MUSKETEERS else "musketeers-occupied"
        raise Refusal(Text(key, cell=CELLS[move.target]))
    return move


def _unreadable(position: Position) -> Refusal:
    example = position.moves[0]
    by_cells = Code(f"{CELLS[example.origin]} {CELLS[example.target]}")
    return Refusal(Text("musketeers-unreadable", move=Code(str(example)), cells=by_cells))


def _cell(token: str) -> int:
    name = token.replace(" ", "").upper()
    if name not in CELLS:
        raise Refusal(Text("musketeers-no-such-cell", cell=shorten(name, 8)))
    return CELLS.index(name)


def _piece(token: str, position: Position) -> int:
    cell = _cell(token)
    is_musketeer = position.to_move == MUSKETEERS
    if cell in cells(position.trio if is_musketeer else position.guards):
        return cell
    able = ", ".join(dict.fromkeys(CELLS[move.origin] for move in position.moves))
    key = "musketeers-no-musketeer" if is_musketeer else "musketeers-no-guard"
    raise Refusal(Text(key, cell=CELLS[cell], pieces=able))


def _step(origin: int, direction: str) -> Move:
    for move in STEPS[origin]:
        if move.direction == direction:
            return move
    raise Refusal(Text("musketeers-off-the-board", cell=CELLS[origin]))


def read_position(typed: str) -> Position:
    """A position that can be played on, from 25 of M, R and -, then the side to move. Rows may be set apart."""
    if len(typed) > LONGEST:
        raise _malformed(Text("musketeers-position-too-long"))
    marks = re.sub(r"[\s/|,'\"]", "", tidy(typed).upper()).replace(".", "-")
    if stray := re.search(r"[^MR-]", marks):
        raise _malformed(Text("musketeers-position-stray", mark=Code(stray[0])))
    if len(marks) != 26:
        raise _malformed(Text("musketeers-position-length", length=len(marks)))
    if marks[25] == "-":
        raise _malformed(Text("musketeers-position-side"))
    trio, guards = (sum(1 << cell for cell in range(25) if marks[cell] == piece) for piece in "MR")
    if trio.bit_count() != 3:
        raise _malformed(Text("musketeers-position-count", count=trio.bit_count()))
    to_move: Side = MUSKETEERS if marks[25] == "M" else CARDINAL
    position = Position(trio, guards, to_move)
    if position.winner:
        raise Refusal(Text("musketeers-position-lined" if position.winner == CARDINAL else "musketeers-position-stuck"))
    return position


def _malformed(reason: Text) -> Refusal:
    return Refusal(TextList((reason, Text("musketeers-position-form", example=EXAMPLE)), "\n"))
