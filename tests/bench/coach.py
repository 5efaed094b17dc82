"""How well and how quickly the Mastermind coach plays: `python -m tests.bench.coach [GAMES]`.

Each difficulty runs in a new process, so that its first hint pays for importing numpy, and its memory is its own.
"""

import resource
import statistics
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from random import Random

from games.mastermind.codes import SHAPES
from games.mastermind.rules import Mastermind
from games.mastermind.state import Secret
from tests.support.rules import Play

MOST_SECONDS, MOST_MB = 1, 150


def peak_mb():
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def follow_hints(difficulty, games):
    """Print a row of the table, and return whether the hints kept within their limits."""
    shape, scores, seconds, before = SHAPES[difficulty], [], [], peak_mb()
    for number in Random(0).sample(range(shape.size), min(games, shape.size)):
        play = Play(Mastermind(), Secret(shape.code(number), difficulty, "local"), seed=number)
        while not play.outcome:
            began = time.thread_time()
            hint = play.do("hint").private_reply
            seconds.append(time.thread_time() - began)
            play.do(hint.rows[0][0].action)
        scores.append(play.outcome.score)
    times = (f"{1000 * value:.0f} ms" for value in (seconds[0], statistics.median(seconds), max(seconds[1:])))
    memory = f"{peak_mb() - before:.0f} MB", f"{peak_mb():.0f} MB"
    print(difficulty, f"{statistics.mean(scores):.2f}", max(scores), *times, *memory, sep=" | ", flush=True)
    return max(seconds) < MOST_SECONDS and peak_mb() < MOST_MB


def main(games=200):
    print(f"{games} random codes each; times are CPU time for one hint")
    print(
        "Difficulty | Mean guesses | Worst | First hint | Median | Slowest later | Memory added | Process peak",
        flush=True,
    )
    with ProcessPoolExecutor(1, max_tasks_per_child=1) as pool:
        kept = list(pool.map(follow_hints, SHAPES, [games] * len(SHAPES)))
    sys.exit(None if all(kept) else f"A hint took over {MOST_SECONDS} s or {MOST_MB} MB.")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
