from __future__ import annotations

import json
from dataclasses import dataclass, fields
from typing import TYPE_CHECKING, overload

from . import _native
from ._keywords import check_counts, check_keywords, spell_out
from ._native import Board
from ._result import Result, moves_text
from ._types import BoardLike, Cost, Measure, PuzzleLike, Reading, Resources, Size

if TYPE_CHECKING:
    from typing_extensions import Unpack


@overload
def scramble(
    size: Size | None = None,
    *,
    goal: BoardLike = "last",
    count: None = None,
    seed: int | None = None,
    walk: int | None = None,
    depth: int | None = None,
    **limits: Unpack[Resources],
) -> Board: ...
@overload
def scramble(
    size: Size | None = None,
    *,
    goal: BoardLike = "last",
    count: int,
    seed: int | None = None,
    walk: int | None = None,
    depth: int | None = None,
    **limits: Unpack[Resources],
) -> list[Board]: ...
@spell_out
def scramble(
    size: Size | None = None,
    *,
    goal: BoardLike = "last",
    count: int | None = None,
    seed: int | None = None,
    walk: int | None = None,
    depth: int | None = None,
    **limits: Unpack[Resources],
) -> Board | list[Board]:
    """A solvable board, or a list of `count`. The tray is 4x4 unless `size` or the goal says otherwise.

    Boards are uniformly random, or `walk` random moves from the goal, or exactly `depth` moves from it.
    A `seed` gives the same boards as `taquin scramble --seed`, on every platform and release.
    Limits on nodes and time go only with `depth`, since nothing else searches.

    >>> solve(scramble("3x3", depth=12)).length
    12
    """
    check_keywords(scramble, limits)
    check_counts(count=count, seed=seed, walk=walk, depth=depth)
    boards = _native.scramble(size, goal, 1 if count is None else count, seed, walk, depth, limits)
    return boards[0] if count is None else boards


@dataclass(frozen=True, kw_only=True)
class Verdict:
    """Whether some moves solve a puzzle, with the fields of `taquin verify --json`. It is true if they do.

    >>> verdict = verify("123 406 758", "DD")
    >>> bool(verdict), verdict.illegal_move
    (False, 2)
    """

    __module__ = "taquin"

    solves: bool
    length: int
    """The moves that could be made."""
    cost: float | None = None
    """What they cost, if steps have costs."""
    metric: str
    notation: str
    """The notation that the moves were read in."""
    illegal_move: int | None
    """The first move that cannot be made, counted from 1."""
    misplaced: int
    """The tiles or blocks that end away from their goal."""
    solves_as: list[str]
    """The other notations in which the same text is a solution."""
    message: str

    def __bool__(self) -> bool:
        return self.solves


@spell_out
def verify(
    puzzle: PuzzleLike,
    moves: str | Result | list[str] | list[int],
    *,
    notation: str | None = None,
    metric: str | None = None,
    cost: Cost | None = None,
    **reading: Unpack[Reading],
) -> Verdict:
    """Replays a solution, and says where it goes wrong.

    `moves` is a text in `notation`, a list of single moves, or a `Result`, which brings its metric and cost.

    >>> verify("123 406 758", ["Down", "Right"]).message
    'solved in 2 moves'
    """
    check_keywords(verify, reading)
    found = json.loads(_native.verify(puzzle, moves_text(moves), notation, metric, cost, reading))
    return Verdict(**{field.name: found.get(field.name) for field in fields(Verdict)})


class InspectOptions(Reading, Measure, total=False):
    pass


@dataclass(frozen=True, kw_only=True)
class Inspection:
    """What can be said of a puzzle without a search, with the fields of `taquin inspect --json`.

    >>> inspect("123 456 870").solvable
    False
    """

    __module__ = "taquin"

    kind: str
    metric: str
    start: str
    goal: str
    solvable: bool | None
    """None if only a search can tell."""
    message: str
    """Why it is solvable, or not."""
    heuristics: dict[str, float | None]
    """Each built-in heuristic's estimate for the start, or None if it does not suit the puzzle."""


@spell_out
def inspect(puzzle: PuzzleLike, **options: Unpack[InspectOptions]) -> Inspection:
    """Says how a puzzle was read, whether it can be solved, and what each heuristic gives for it.

    >>> inspect("724 506 831", goal="first").heuristics["manhattan"]
    18
    """
    check_keywords(inspect, options)
    found = json.loads(_native.inspect(puzzle, options))
    return Inspection(**{field.name: found[field.name] for field in fields(Inspection)})
