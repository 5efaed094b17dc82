"""The computer's four levels."""

from functools import cache
from itertools import combinations
from random import Random

from games.musketeers.judge import Judge
from games.musketeers.position import MUSKETEERS, Move, Position, captures, cells, distance, guard_moves, line_of

LEVELS = ("easy", "medium", "hard", "perfect")
FORESIGHT = {"medium": 2, "hard": 3}  # in captures
HARD_IS_EXACT = 7  # with this many guards or fewer, Hard makes no mistake
TRAP_EFFORT = 6000  # positions searched, after which the best trap so far will do
WON, LOST = 100, -100  # for the Musketeers, and beyond any spread


def choose(level: str, position: Position, easy_direction: str, rng: Random) -> Move:
    """The computer's move. `easy_direction` is the direction in which Easy's guards drive the Musketeers."""
    if level == "easy":
        return _simple_plan(position, easy_direction, rng)
    if level == "perfect":
        return best(position, rng)
    moves = _by_promise(position, FORESIGHT[level], rng)
    if level == "hard" and position.guards.bit_count() <= HARD_IS_EXACT:
        return next(Judge().winning(position, moves), moves[0])
    return moves[0]


def best(position: Position, rng: Random) -> Move:
    """A move that keeps the win or, where there is none to keep, the one most likely to be answered badly."""
    judge = Judge()
    moves = _by_promise(position, 1, rng)
    return next(judge.winning(position, moves), None) or _trap(judge, position, moves)


def steady_best(position: Position) -> Move:
    """A best move that is always the same for a position: for hints, and for dailies, which are the same for all."""
    return best(position, Random(position.guards))


def _trap(judge: Judge, position: Position, moves: list[Move]) -> Move:
    def pitfalls(move: Move) -> float:
        """The share of replies that throw the win away. Nobody walks into a line, so those do not count."""
        after = position.after(move)
        replies = [reply for reply in map(after.after, after.moves) if not line_of(reply.trio)]
        if not replies:
            return -1
        return sum(judge.winner(reply) == position.to_move for reply in replies) / len(replies)

    return max((move for move in moves if move == moves[0] or judge.effort < TRAP_EFFORT), key=pitfalls)


def _simple_plan(position: Position, easy_direction: str, rng: Random) -> Move:
    """The Musketeers keep apart. The guards all march one way, unless that misses a win or loses at once."""

    def marching(move: Move) -> tuple[int, bool]:
        worth = _worth(position.after(move), 1)
        verdict = {LOST: 1, WON: -1}.get(worth, 0)  # for the guards
        return verdict, move.direction == easy_direction

    if position.to_move == MUSKETEERS:
        return _by_promise(position, 1, rng)[0]
    return max(_shuffled(position, rng), key=marching)


def _shuffled(position: Position, rng: Random) -> list[Move]:
    moves = position.moves
    rng.shuffle(moves)
    return moves


def _by_promise(position: Position, depth: int, rng: Random) -> list[Move]:
    """The moves, best first, by how things stand `depth` captures from now. Ties fall at random."""
    moves = _shuffled(position, rng)

    def for_musketeers(move: Move) -> tuple[int, int]:
        """Of two losing moves, the one that makes no line yet gives the Cardinal a chance to go wrong."""
        after = position.after(move)
        return -_worth(after, depth - 1), line_of(after.trio)

    if position.to_move == MUSKETEERS:
        return sorted(moves, key=for_musketeers)
    return sorted(moves, key=lambda move: _worth(position.after(move), depth))


def _worth(position: Position, depth: int) -> int:
    turn = _musketeers_turn if position.to_move == MUSKETEERS else _cardinal_turn
    return turn(position.trio, position.guards, depth, LOST, WON)


# An alpha-beta search. Values are the Musketeers'; each side stops once its opponent has something better elsewhere.


def _musketeers_turn(trio: int, guards: int, depth: int, floor: int, ceiling: int) -> int:
    stuck = True
    for target, after in captures(trio):
        if guards & target:
            stuck = False
            floor = max(floor, _cardinal_turn(after, guards ^ target, depth - 1, floor, ceiling))
            if floor >= ceiling:
                break
    return WON if stuck else floor


def _cardinal_turn(trio: int, guards: int, depth: int, floor: int, ceiling: int) -> int:
    if depth == 0 or line_of(trio):
        return _spread(trio)
    for moved in guard_moves(trio, guards):
        ceiling = min(ceiling, _musketeers_turn(trio, moved, depth, floor, ceiling))
        if ceiling <= floor:
            break
    return ceiling


@cache
def _spread(trio: int) -> int:
    return LOST if line_of(trio) else sum(distance(*pair) for pair in combinations(cells(trio), 2))
