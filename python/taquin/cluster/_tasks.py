"""What runs on the workers."""

from __future__ import annotations

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from distributed import get_worker
from distributed.core import Status

from .. import _native

MEMORY_SHARE = 0.75
"""Dask pauses a worker at 80% of its limit, and kills it at 95%."""
LEAST_SHARE = 0.1
"""So a worker that is not paused can always spare this much."""


class _Memory:
    """What this process holds beside taquin's tables and searches: Python, Dask and the user's data."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._tasks = self._others = self._granted = 0

    @contextmanager
    def grant(self, limit: int, used: int, tables: int) -> Iterator[int]:
        """The bytes for all of taquin's tables and searches, while one task runs."""
        with self._lock:
            # Searches that are under way cannot be told from the rest, but they keep to what they were given.
            self._others = max(self._others, used - self._granted) if self._tasks else max(used - tables, 0)
            granted = int(max(limit * MEMORY_SHARE - self._others, limit * LEAST_SHARE))
            self._granted = max(granted, self._granted if self._tasks else tables)
            self._tasks += 1
        try:
            yield granted
        finally:
            with self._lock:
                self._tasks -= 1


_MEMORY = _Memory()


@contextmanager
def worker(keywords: dict[str, Any]) -> Iterator[_native.Worker]:
    """The solver for the task that this thread runs."""
    node = get_worker()
    key, limit = node.get_current_task(), node.memory_manager.memory_limit

    def is_wanted() -> bool:
        # Dask cannot interrupt a task. It only marks one that was cancelled, or whose client is gone.
        task = node.state.tasks.get(key)
        is_closing = node.status in (Status.closing, Status.closed)
        return task is not None and task.state != "cancelled" and not is_closing

    # A task searches on one thread. The others build tables with it, since they must wait for those anyway.
    keywords = {**keywords, "threads": node.state.nthreads}
    if not limit:
        yield _native.Worker(keywords, None, is_wanted)
        return
    with _MEMORY.grant(limit, node.monitor.get_process_memory(), _native.table_bytes(keywords)) as memory:
        yield _native.Worker(keywords, memory, is_wanted)


def plan(keywords: dict[str, Any], ledger: str) -> tuple[str, int | None, str | None]:
    with worker(keywords) as solver:
        return solver.plan(ledger)


def beam(keywords: dict[str, Any], ledger: str, expected: int) -> str:
    with worker(keywords) as solver:
        return solver.shorten(ledger, expected)


def units(keywords: dict[str, Any], units: list[str], seconds: float) -> list[str]:
    with worker(keywords) as solver:
        return solver.run_units(units, seconds)


def puzzles(keywords: dict[str, Any], parcels: list[str], seconds: float) -> list[tuple[str, str]]:
    with worker(keywords) as solver:
        return solver.solve(parcels, seconds)
