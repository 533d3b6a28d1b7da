"""Times the package against its targets: python python/benches/targets.py

The comparison with `slidingpuzzle` needs `pip install slidingpuzzle`.
"""

import importlib.util
import statistics
import time
from collections.abc import Callable

import taquin


def timed(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


def call_overhead(algorithm: str) -> None:
    """A result's `seconds` is the time of the same solve in Rust."""
    boards = [[list(row) for row in board.rows] for board in taquin.scramble("3x3", count=2000, seed=1)]
    extra = []
    for board in boards:
        started = time.perf_counter()
        result = taquin.solve(board, algorithm=algorithm)
        extra.append(time.perf_counter() - started - result.seconds)
    print(f"solve, {algorithm}: {statistics.median(extra) * 1e6:.1f} µs a call beyond the search (target 50)")


def against_slidingpuzzle() -> None:
    import slidingpuzzle

    boards = [[list(row) for row in board.rows] for board in taquin.scramble("3x3", count=50, seed=1)]
    ours = theirs = 0.0
    for board in boards:
        started = time.perf_counter()
        found = slidingpuzzle.search(
            slidingpuzzle.from_rows(*board), "a*", heuristic=slidingpuzzle.manhattan_distance
        )
        between = time.perf_counter()
        result = taquin.solve(board, algorithm="astar", heuristic="manhattan")
        ours, theirs = ours + time.perf_counter() - between, theirs + between - started
        if len(found.solution) != result.length:
            raise SystemExit(f"the lengths differ for {board}")
    print(f"A*: {theirs:.2f} s against {ours * 1e3:.2f} ms, {theirs / ours:.0f} times as fast (target 500)")


def audit_overhead() -> None:
    seconds = statistics.median(timed(lambda: taquin.audit(lambda board, goal: 0)) for _ in range(5))
    print(f"audit of a heuristic that does nothing: {seconds:.2f} s (target 1)")


if __name__ == "__main__":
    call_overhead("auto")
    call_overhead("astar")
    audit_overhead()
    if importlib.util.find_spec("slidingpuzzle"):
        against_slidingpuzzle()
