"""Comparisons and experiments: several searches side by side."""

from __future__ import annotations

import json
import operator
import pathlib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import islice
from typing import TYPE_CHECKING, Any

from . import _native
from ._errors import InputError
from ._native import BlockPuzzle, Board
from ._types import Batch, BoardLike, Conventions, Heuristic, Limits, Path, PuzzleLike, Reading, Size

if TYPE_CHECKING:
    from typing_extensions import Unpack

_LONGEST_LIST = 250


class StudyOptions(Limits, Conventions, total=False):
    algorithm: str | Iterable[str] | None
    heuristic: str | Heuristic | Iterable[str | Heuristic] | None
    order: str | Iterable[str] | None
    beam_width: int | Iterable[int] | None


class CompareOptions(StudyOptions, Reading, total=False):
    pass


@dataclass
class Lists:
    """The searches, as the native module reads them."""

    named: str
    heuristics: list[tuple[str, Heuristic | None]]


def compare(boards: Batch | PuzzleLike, **options: Unpack[CompareOptions]) -> list[dict[str, Any]]:
    """Runs several searches on each puzzle, and gives a row for each run, which `pandas.DataFrame` accepts.

    `boards` is a batch as `solve_many` takes it, or one puzzle. `algorithm`, `heuristic`, `order` and
    `beam_width` each take a list, and every combination that makes a difference is run. A heuristic may be a
    function, which goes by its name. The other keywords are those of `solve`. Unless you limit nodes or time,
    a classroom search stops at 1,000,000 generated nodes.

    A row holds `method`, which names the search, and the fields of `taquin compare --json`.

    >>> rows = compare("413 705 826", algorithm=["bfs", "astar"], heuristic=["h1", "h2"])
    >>> [(row["method"], row["length"]) for row in rows]
    [('bfs', 8), ('astar misplaced', 8), ('astar manhattan', 8)]
    """
    lists, keywords = _split(options)
    functions = {name for name, function in lists.heuristics if function is not None}
    rows = []
    for method, line in _native.compare([boards] if _is_one(boards) else boards, lists, keywords):
        row = {"method": method, **json.loads(line)}
        row.update(("heuristic", name) for name in functions.intersection(method.split()[1:2]))
        rows.append(row)
    return rows


def _is_one(boards: Any) -> bool:
    """Whether it is one puzzle. A list of lists is a batch unless its rows together make one board."""
    if isinstance(boards, Board | BlockPuzzle):
        return True
    if isinstance(boards, str) or not hasattr(boards, "__len__") or any(isinstance(x, str) for x in boards):
        return False
    if all(hasattr(item, "__index__") and not hasattr(item, "__len__") for item in boards):
        return len(boards) > 0
    try:
        return Board(boards).size[0] == len(boards)
    except InputError:
        return False


class Findings:
    """The results of an `experiment`. It prints as a table, and draws its plot in a notebook."""

    __module__ = "taquin"

    def __init__(self, study: str, native: _native.Findings) -> None:
        self._study = study
        self._native = native

    @property
    def title(self) -> str:
        """What was measured."""
        return self._native.title()

    @property
    def setting(self) -> str:
        """The boards, the seed and the goal, in a line."""
        return self._native.setting()

    @property
    def rows(self) -> list[dict[str, Any]]:
        """The records of `taquin experiment --json`, which `pandas.DataFrame` accepts."""
        return list(json.loads(self._native.records()))

    def csv(self) -> str:
        """The rows under a heading."""
        return self._native.csv()

    def svg(self) -> str:
        """The plot as an SVG document."""
        return self._native.svg()

    def png(self) -> bytes:
        """The plot as a PNG file."""
        return self._native.png()

    def save(self, folder: str | Path) -> None:
        """Writes STUDY.csv, STUDY.svg and STUDY.png into the folder, as `--out` does."""
        files = {"csv": self.csv().encode(), "svg": self.svg().encode(), "png": self.png()}
        pathlib.Path(folder).mkdir(parents=True, exist_ok=True)
        for suffix, content in files.items():
            pathlib.Path(folder, f"{self._study}.{suffix}").write_bytes(content)

    def __repr__(self) -> str:
        titles, rows = self._native.table()
        widths = [max(map(len, column)) for column in zip(titles, *rows, strict=True)]
        lines = ("  ".join(map(str.rjust, row, widths)) for row in [titles, *rows])
        return "\n".join([self.title, self.setting, "", *lines])

    def _repr_svg_(self) -> str:
        return self.svg()


def experiment(
    study: str,
    *,
    goal: BoardLike = "last",
    size: Size | None = None,
    count: int | None = None,
    seed: int | None = None,
    walk: int | None = None,
    budgets: range | str | int | None = None,
    depths: range | str | int | None = None,
    **options: Unpack[StudyOptions],
) -> Findings:
    """Runs a seeded study of several searches, as `taquin experiment` does.

    - "budget": the fraction of boards solved within each of the `budgets` of generated nodes
    - "nodes": the nodes generated for each board
    - "length": the solution's length for each board
    - "depth": the mean nodes and effective branching factor at each of the `depths`

    It takes `count` boards from `seed`: uniformly random, or `walk` moves from the goal. The tray is 3x3
    unless `size` or the goal says otherwise. The searches are chosen as in `compare`.

    >>> findings = experiment("depth", depths=range(2, 7, 2), count=10, algorithm="astar")
    >>> [(row["depth"], row["solved"]) for row in findings.rows]
    [(2, 10), (4, 10), (6, 10)]
    """
    check_counts(count=count, seed=seed, walk=walk)
    sample = {
        "count": count,
        "seed": seed,
        "walk": walk,
        "budgets": _steps(budgets),
        "depths": _steps(depths),
    }
    native = _native.experiment(study, _native.lab_goal(goal, size), sample, *_split(options))
    return Findings(study.strip().lower(), native)


def _steps(steps: range | str | int | None) -> str | None:
    if isinstance(steps, range):
        return f"{steps.start}:{steps.stop - 1}:{steps.step}"
    return None if steps is None else str(steps)


def check_counts(**counts: int | None) -> None:
    for name, number in counts.items():
        if number is not None and not (hasattr(number, "__index__") and 0 <= number < 2**64):
            raise InputError(f"{name} takes a whole number from 0 up, not {number!r}")


def function_name(function: object) -> str:
    """One word for a heuristic function."""
    if not callable(function):
        raise InputError(f"a heuristic is a name or a function h(board, goal), not {function!r}")
    # A `functools.partial` keeps its function in `func`.
    name = getattr(getattr(function, "func", function), "__name__", type(function).__name__)
    printable = "".join(letter if letter.isprintable() else " " for letter in str(name).strip("<>"))
    return "-".join(printable.split()) or "custom"


def _split(options: Mapping[str, Any]) -> tuple[Lists, dict[str, Any]]:
    """The lists of searches, and the keywords that they share."""
    keywords = {name: value for name, value in options.items() if value is not None}
    algorithms, heuristics, orders, widths = (
        _listed(name, keywords.pop(name, None)) for name in ("algorithm", "heuristic", "order", "beam_width")
    )
    for width in widths:
        check_counts(beam_width=width)
    named = {
        "algorithms": list(map(str, algorithms)),
        "orders": list(map(str, orders)),
        "beam_widths": list(map(operator.index, widths)),
    }
    if any(map(callable, [*heuristics, keywords.get("goal")])):
        # Threads that all run Python code only queue for the GIL.
        keywords.setdefault("threads", 1)
    return Lists(json.dumps(named), _named(heuristics)), keywords


def _listed(name: str, value: Any) -> list[Any]:
    if value is None:
        return []
    if isinstance(value, str):
        return value.split(",")
    items = list(islice(value, _LONGEST_LIST + 1)) if isinstance(value, Iterable) else [value]
    if not 1 <= len(items) <= _LONGEST_LIST:
        raise InputError(f"{name} takes a list of 1 to {_LONGEST_LIST}")
    return items


def _named(heuristics: list[Any]) -> list[tuple[str, Heuristic | None]]:
    """Gives each different heuristic a different name."""
    built_in = {_native.heuristic_name(name) for name in heuristics if isinstance(name, str)}
    named: dict[str, Heuristic | None] = {}
    for heuristic in heuristics:
        if isinstance(heuristic, str):
            named[_native.heuristic_name(heuristic)] = None
            continue
        stem = function_name(heuristic)
        name = stem = f"my-{stem}" if stem in built_in else stem
        if heuristic not in named.values():
            number = 1
            while name in named:
                number += 1
                name = f"{stem}-{number}"
            named[name] = heuristic
    return list(named.items())
