"""Find two years of daily Three Musketeers puzzles: `python -m scripts.make_musketeers_puzzles`.

A puzzle has few enough guards to be thought through, and exactly one winning move. Several other moves do not lose at
once, and the win takes several moves against Perfect. Changing the file changes every installation's dailies.
"""

from random import Random

from games.musketeers import computer
from games.musketeers.judge import Judge
from games.musketeers.position import CARDINAL, MUSKETEERS, SIDES, Move, Position, Side
from games.musketeers.puzzles import PATH

FOR_EACH_SIDE = 365
GUARDS = {MUSKETEERS: (5, 7), CARDINAL: (4, 6)}  # the fewest and the most
FEWEST_DECOYS = 3
SHORTEST_WIN = 5  # counting both sides' moves


def random_position(side: Side, rng: Random) -> Position:
    pieces = [1 << cell for cell in rng.sample(range(25), 3 + rng.randint(*GUARDS[side]))]
    return Position(sum(pieces[:3]), sum(pieces[3:]), side)


def only_winning_move(position: Position) -> Move | None:
    """None unless the position makes a good puzzle."""
    winning = list(Judge().winning(position, position.moves))
    if len(winning) != 1:
        return None
    decoys = [move for move in position.moves if move not in winning and not position.after(move).winner]
    return winning[0] if len(decoys) >= FEWEST_DECOYS and length_of_game(position) >= SHORTEST_WIN else None


def length_of_game(position: Position) -> int:
    length = 0
    while not position.winner:
        position = position.after(computer.steady_best(position))
        length += 1
    return length


def written(position: Position) -> str:
    marks = "".join(
        "M" if position.trio >> cell & 1 else "R" if position.guards >> cell & 1 else "-" for cell in range(25)
    )
    rows = "/".join(marks[at : at + 5] for at in range(0, 25, 5))
    return f"{rows} {'M' if position.to_move == MUSKETEERS else 'R'}"


def main() -> None:
    rng = Random(1)
    lines = []
    for side in SIDES:
        found: dict[Position, Move] = {}
        while len(found) < FOR_EACH_SIDE:
            position = random_position(side, rng)
            if move := only_winning_move(position):
                found[position] = move
        lines += [f"{written(position)}: {move}\n" for position, move in found.items()]
    PATH.write_text("".join(lines), "utf-8")


if __name__ == "__main__":
    main()
