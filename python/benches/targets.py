"""Times the package against its targets: python python/benches/targets.py

It needs NumPy, and the comparison with `slidingpuzzle` needs `pip install slidingpuzzle`.
"""

import importlib.util
import statistics
import time
from collections.abc import Callable
from typing import Any

import numpy
import taquin

FORMS: dict[str, Callable[[taquin.Board], Any]] = {
    "lists": lambda board: [list(row) for row in board.rows],
    "text": str,
    "an array": lambda board: numpy.array(board.rows),
}


def timed(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


def call_overhead(algorithm: str, form: str) -> None:
    """A result's `seconds` is the time of the same solve in Rust."""
    boards = [FORMS[form](board) for board in taquin.scramble("3x3", count=2000, seed=1)]
    extra = []
    for board in boards:
        started = time.perf_counter()
        result = taquin.solve(board, algorithm=algorithm)
        extra.append(time.perf_counter() - started - result.seconds)
    microseconds = statistics.median(extra) * 1e6
    print(f"solve, {algorithm}, from {form}: {microseconds:.1f} µs a call beyond the search (target 50)")


def against_slidingpuzzle() -> None:
    import slidingpuzzle

    boards = [FORMS["lists"](board) for board in taquin.scramble("3x3", count=50, seed=1)]

    def solve(board: list[list[int]]) -> taquin.Result:
        return taquin.solve(board, algorithm="astar", heuristic="manhattan")

    in_turn = theirs = 0.0
    for board in boards:
        started = time.perf_counter()
        found = slidingpuzzle.search(
            slidingpuzzle.from_rows(*board), "a*", heuristic=slidingpuzzle.manhattan_distance
        )
        between = time.perf_counter()
        result = solve(board)
        in_turn, theirs = in_turn + time.perf_counter() - between, theirs + between - started
        if len(found.solution) != result.length:
            raise SystemExit(f"the lengths differ for {board}")
    # After the peer's tenth of a second, a call finds the processor's caches cold.
    in_a_row = timed(lambda: [solve(board) for board in boards])
    for manner, ours in {"in a row": in_a_row, "in turn with the peer": in_turn}.items():
        ratio = theirs / ours
        print(f"A*, {manner}: {ours * 1e3:.1f} ms against {theirs:.2f} s, {ratio:.0f} times (target 500)")


def audit_overhead() -> None:
    seconds = statistics.median(timed(lambda: taquin.audit(lambda board, goal: 0)) for _ in range(5))
    print(f"audit of a heuristic that does nothing: {seconds:.2f} s (target 1)")


if __name__ == "__main__":
    for form in FORMS:
        call_overhead("auto", form)
    call_overhead("astar", "lists")
    audit_overhead()
    if importlib.util.find_spec("slidingpuzzle"):
        against_slidingpuzzle()
