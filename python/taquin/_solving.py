from __future__ import annotations

from typing import TYPE_CHECKING

from . import _native
from ._result import Result
from ._types import Batch, Options, Path, PuzzleLike

if TYPE_CHECKING:
    from typing_extensions import Unpack


def solve(board: PuzzleLike, *, checkpoint: str | Path | None = None, **options: Unpack[Options]) -> Result:
    """Solves one puzzle of tiles or blocks.

    `board` is a text in any form, a flat list, a list of rows, an array, a `Board`, a `BlockPuzzle`, a
    classic's name, or a `pathlib.Path` to a file. The keywords are the command line's options:

    - `goal`: "last" (the default), "first", "spiral", a board, a pattern, a rule, or a function of a board
    - `size`, `form`: for a flat list that is not square, and a text whose form cannot be told
    - `algorithm`: "auto" (the tuned solver), "bfs", "dfs", "ucs", "ids", "bidirectional", "greedy", "astar",
      "idastar" or "beam"
    - `heuristic`: a name such as "manhattan", or a function `h(board, goal)`, whose results are never proved
    - `order`, `prune`, `goal_test`, `ties`, `weight`, `beam_width`, `heuristic_goal`, `partition`, `metric`,
      `no_parity_check`, `optimal`
    - `max_expanded`, `max_generated`, `max_depth`, `time_limit`, `memory`, `threads`, `cache`
    - `checkpoint`: a file to save progress in, and to resume from

    Bad input raises `InputError`. An unsolvable board or a limit is told by the result's `status`.

    >>> result = solve("724 506 831", goal="first", algorithm="astar")
    >>> result.length, result.optimal
    (26, True)
    """
    return Result(_native.solve(board, checkpoint, options))


def solve_many(
    boards: Batch, *, checkpoint: str | Path | None = None, **options: Unpack[Options]
) -> list[Result]:
    """Solves a batch on every core, and returns a result for each puzzle, in order.

    `boards` is any iterable of what `solve` takes, a text of many puzzles, or a `pathlib.Path` to a file of
    them. The keywords are those of `solve`. A bad puzzle gets a result whose `status` is "invalid".

    >>> [result.length for result in solve_many(["123 405 786", "123 456 708"])]
    [2, 1]
    """
    return [Result(text) for text in _native.solve_many(boards, checkpoint, options)]
