"""Which puzzle needs which.

Three locks part a world into zones, and the last zone is the endpoint alone. A win needs five goals: the three keys,
and the tale's two treasures. One goal is hidden until a spell is cast. Each of the others is the prize of a chain of
puzzles, in which the prize of one is the prop of the next.
"""

from itertools import pairwise
from random import Random
from typing import NamedTuple

from games.adventure.generator import parts
from games.adventure.generator.parts import Puzzle, Setting, Sort, Tale

ZONES = 3  # before the endpoint
KEYS = ("key 1", "key 2", "key 3")
TREASURES = ("treasure 1", "treasure 2")
PUZZLES_BY_ZONE = ((0, 0, 0, 1, 1, 2, 2), (0, 0, 1, 1, 1, 2, 2))
# The puzzles of a world. Its trades make one chain. Each has a "use" too, so that two chains can be joined to others.
MIXES: tuple[dict[Sort, int], ...] = (
    {"trade": 2, "use": 1, "code": 1, "order": 1, "riddle": 1, "relay": 1},
    {"trade": 2, "use": 2, "code": 1, "order": 1, "relay": 1},
    {"trade": 2, "use": 2, "order": 1, "riddle": 1, "relay": 1},
    {"trade": 2, "use": 1, "code": 1, "riddle": 2, "relay": 1},
    {"trade": 2, "use": 2, "code": 2, "riddle": 1},
    {"trade": 3, "use": 1, "code": 1, "order": 1, "riddle": 1},
    {"trade": 3, "use": 2, "code": 1, "order": 1},
)
FEWEST_OPEN, MOST_OPEN = 2, 3


class Node(NamedTuple):
    puzzle: Puzzle
    zone: int
    prize: str  # a goal, or the name of the puzzle whose prop it is


class Plot(NamedTuple):
    setting: Setting
    tale: Tale
    nodes: list[Node]
    hidden: str  # a goal
    hidden_zone: int

    def is_given_prop(self, node: Node) -> bool:
        """If not, any prop that it needs is lying about."""
        return any(other.prize == node.puzzle.name for other in self.nodes)

    def waves(self) -> list[list[Node]]:
        """The puzzles that can be solved at first, those that can be solved after them, and so on."""
        waves: list[list[Node]] = []
        won = set[str]()
        while True:
            if self.hidden_zone <= _furthest_zone(won):
                won.add(self.hidden)
            within_reach = [node for node in self.nodes if node.zone <= _furthest_zone(won) and node.prize not in won]
            wave = [node for node in within_reach if node.puzzle.name in won or not self.is_given_prop(node)]
            if not wave:
                return waves
            waves.append(wave)
            won.update(node.prize for node in wave)

    def is_sound(self) -> bool:
        """Whether it can all be solved, with a choice of puzzles until the end."""
        sizes = [len(wave) for wave in self.waves()]
        can_be_solved = sum(sizes) == len(self.nodes)
        return can_be_solved and min(sizes[:-1], default=0) >= FEWEST_OPEN and max(sizes) <= MOST_OPEN


def _furthest_zone(won: set[str]) -> int:
    return next((zone for zone, key in enumerate(KEYS) if key not in won), ZONES)


def draw(rng: Random) -> Plot:
    setting, tale, pieces = choose_parts(rng)
    while True:
        hidden, *goals = rng.sample(KEYS + TREASURES, len(KEYS + TREASURES))
        zones = list(rng.choice(PUZZLES_BY_ZONE))
        rng.shuffle(zones)
        nodes = []
        for chain, goal in zip(_chains(pieces, len(goals), rng), goals, strict=True):
            prizes = [later.name for _, later in pairwise(chain)] + [goal]
            nodes += [Node(puzzle, zones.pop(), prize) for puzzle, prize in zip(chain, prizes, strict=True)]
        plot = Plot(setting, tale, nodes, hidden, KEYS.index(hidden) if hidden in KEYS else rng.randrange(ZONES))
        if plot.is_sound():
            return plot


def choose_parts(rng: Random) -> tuple[Setting, Tale, list[list[Puzzle]]]:
    """A world's story and puzzles. The trades are already a chain."""
    setting = rng.choice(parts.settings())
    pieces = []
    for sort, count in rng.choice(MIXES).items():
        chosen = rng.sample([puzzle for puzzle in parts.puzzles() if puzzle.sort == sort], count)
        pieces += [chosen] if sort == "trade" else [[puzzle] for puzzle in chosen]
    return setting, rng.choice(setting.tales), pieces


def _chains(pieces: list[list[Puzzle]], count: int, rng: Random) -> list[list[Puzzle]]:
    chains = list(pieces)
    while len(chains) > count:
        later = rng.choice([chain for chain in chains if chain[0].needs_prop])
        chains.remove(later)
        earlier = rng.randrange(len(chains))
        chains[earlier] = chains[earlier] + later
    return chains
