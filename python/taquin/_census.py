from __future__ import annotations

import json
from dataclasses import dataclass, field, fields
from typing import TYPE_CHECKING

from . import _native
from ._keywords import check_keywords, spell_out
from ._types import BoardLike, Limits, Measure, PuzzleLike, Size

if TYPE_CHECKING:
    from typing_extensions import Unpack


class CensusOptions(Measure, Limits, total=False):
    pass


@dataclass(frozen=True, kw_only=True)
class Census:
    """The states at each distance, with the fields of `taquin census --json`.

    >>> census(size="2x2").layers
    [1, 2, 2, 2, 2, 2, 1]
    """

    __module__ = "taquin"

    metric: str
    complete: bool
    """False if a limit stopped it. `message` then says which, and each layer that it has is still exact."""
    message: str | None
    states: int
    mean_distance: float | None
    greatest_distance: float | None
    layers: list[int] = field(repr=False)
    """The number of states at each distance from 0 or, with costs, at each of the `costs`."""
    costs: list[float] | None = field(repr=False)
    farthest_count: int | None
    farthest: list[str] = field(repr=False)
    """Up to 200 states of the last layer, as texts."""


@spell_out
def census(
    puzzle: PuzzleLike | None = None,
    *,
    goal: BoardLike | None = None,
    size: Size | None = None,
    **options: Unpack[CensusOptions],
) -> Census:
    """Counts the boards at each distance from the goal. The tray is 3x3 unless `size` or the goal says so.

    Given a `puzzle` of blocks, it counts the states that the start can reach. Of tiles, only the goal counts.

    >>> census(size="2x3", metric="slide").greatest_distance
    20
    """
    check_keywords(census, options)
    if puzzle is None:
        line = _native.census(None, _native.lab_goal("last" if goal is None else goal, size), options)
    else:
        line = _native.census(puzzle, None, {**options, "goal": goal, "size": size})
    found = json.loads(line)
    return Census(**{each.name: found.get(each.name) for each in fields(Census)})
