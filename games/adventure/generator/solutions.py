"""Codes and orders, drawn afresh for each world.

A search picks the clues to an order. Those to a code are written, so a test searches every code against them.
"""

from collections.abc import Callable, Iterable, Sequence
from itertools import combinations, permutations
from random import Random
from typing import NamedTuple, TypeAlias

from games.adventure.generator.parts import Order
from games.adventure.vocabulary import NUMBERS

Digits: TypeAlias = tuple[int, ...]

DIGITS = 3
ORDER_LENGTHS = (4, 5)
FEWEST_KINDS = 3  # among the clues to an order
ROMAN = ("", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX")

# Codes


def draw_code(rng: Random) -> Digits:
    """With no 0 or 1, a clue can always speak in the plural."""
    return tuple(rng.sample(range(2, 10), DIGITS))


def code_words(code: Digits) -> dict[str, str]:
    """What a clue can say of the digits a, b and c. With "_word" after it, a small number is spelt out."""
    a, b, c = code
    facts = {"a": a, "b": b, "c": c, "a+1": a + 1, "b+1": b + 1, "c+1": c + 1, "b-1": b - 1, "12-c": 12 - c}
    facts |= {"2a": 2 * a, "2b": 2 * b, "2c": 2 * c, "a+b": a + b, "b+c": b + c, "a+b+c": a + b + c}
    facts |= {"1abc+70": 1070 + 100 * a + 10 * b + c}
    words = {name: str(number) for name, number in facts.items()}
    words |= {f"{name}_word": NUMBERS[number] for name, number in facts.items() if 0 <= number < len(NUMBERS)}
    return words | {f"{name}_roman": ROMAN[facts[name]] for name in "abc"} | {"answer": f"{a}{b}{c}"}


# Orders

# When each kind of clue holds, by the places of x and y, and the last place.
KINDS: dict[str, Callable[[int, int, int], bool]] = {
    "before": lambda x, y, _: x < y,
    "straight_before": lambda x, y, _: x + 1 == y,
    "apart": lambda x, y, _: abs(x - y) > 1,
    "inside": lambda x, _, last: 0 < x < last,
}


class Clue(NamedTuple):
    kind: str
    x: str
    y: str

    def holds(self, order: Sequence[str]) -> bool:
        return KINDS[self.kind](order.index(self.x), order.index(self.y), len(order) - 1)


def draw_order(members: Sequence[str], rng: Random) -> tuple[list[str], list[Clue]]:
    """An order, and one clue fewer than it has members, which allow no other. None of them can be done without."""
    order = rng.sample(members, rng.choice(ORDER_LENGTHS))
    true = [clue for kind in KINDS for x, y in permutations(order, 2) if (clue := Clue(kind, x, y)).holds(order)]
    allowed = {clue: set(filter(clue.holds, permutations(order))) for clue in true}

    def is_enough(clues: Iterable[Clue]) -> bool:
        return len(set.intersection(*(allowed[clue] for clue in clues))) == 1

    while True:
        clues = rng.sample(true, len(order) - 1)
        is_varied = len({clue.kind for clue in clues}) >= FEWEST_KINDS
        if is_varied and is_enough(clues) and not any(map(is_enough, combinations(clues, len(clues) - 1))):
            return order, clues


def order_words(wording: Order, rng: Random) -> dict[str, str]:
    """There are three places for clues. If there is a fourth clue, the first place has two."""
    order, clues = draw_order(wording.members, rng)
    *most, last = rng.sample(order, len(order))
    *first, second, third = (getattr(wording, clue.kind).format(x=clue.x, y=clue.y) for clue in clues)
    words = {"answer": " ".join(order), "in_order": ", ".join(order), "members": f"{', '.join(most)} and {last}"}
    return words | {"count": NUMBERS[len(order)], "clue1": ", and ".join(first), "clue2": second, "clue3": third}
