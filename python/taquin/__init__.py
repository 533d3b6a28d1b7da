"""Solves sliding puzzles, and runs the classroom searches on them with exact counts.

>>> import taquin
>>> taquin.solve([[1, 2, 3], [4, 0, 6], [7, 5, 8]]).moves
'DR'
"""

from ._errors import InputError, InputNotice, StoppedError
from ._native import VERSION as __version__  # noqa: F401
from ._native import BlockPuzzle, Board
from ._puzzles import Verdict, scramble, verify
from ._result import Result
from ._solving import solve, solve_many

__all__ = [
    "BlockPuzzle",
    "Board",
    "InputError",
    "InputNotice",
    "Result",
    "StoppedError",
    "Verdict",
    "scramble",
    "solve",
    "solve_many",
    "verify",
]
