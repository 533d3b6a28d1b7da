"""Spreads one hard board, or a batch, over a Dask cluster. It needs the extra `taquin[cluster]`.

Whoever can reach a Dask port can run any code on the cluster, so none may be public.
"""

try:
    import distributed as _distributed  # noqa: F401
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        'taquin.cluster needs Dask: pip install "taquin[cluster]"', name=error.name
    ) from error

from ._local import local_client
from ._solving import solve, solve_many

__all__ = ["local_client", "solve", "solve_many"]
