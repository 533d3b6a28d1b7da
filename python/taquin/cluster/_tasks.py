"""What runs on the workers."""

from __future__ import annotations

from typing import Any

from distributed import get_worker
from distributed.core import Status

from .. import _native

MEMORY_SHARE = 0.75
"""Dask pauses a worker at 80% of its limit, and kills it at 95%."""
PYTHON_BYTES = 100_000_000


def worker(keywords: dict[str, Any]) -> _native.Worker:
    """The solver for the task that this thread runs."""
    node = get_worker()
    key, limit = node.get_current_task(), node.memory_manager.memory_limit

    def is_wanted() -> bool:
        # Dask cannot interrupt a task. It only marks one that was cancelled, or whose client is gone.
        task = node.state.tasks.get(key)
        is_closing = node.status in (Status.closing, Status.closed)
        return task is not None and task.state != "cancelled" and not is_closing

    memory = int(max(limit * MEMORY_SHARE - PYTHON_BYTES, limit / 4)) if limit else None
    # A task searches on one thread. The others build tables with it, since they must wait for those anyway.
    return _native.Worker({**keywords, "threads": node.state.nthreads}, memory, is_wanted)


def plan(keywords: dict[str, Any], ledger: str) -> tuple[str, int | None, str | None]:
    return worker(keywords).plan(ledger)


def beam(keywords: dict[str, Any], ledger: str, expected: int) -> str:
    return worker(keywords).shorten(ledger, expected)


def units(keywords: dict[str, Any], units: list[str], seconds: float) -> list[str]:
    return worker(keywords).run_units(units, seconds)


def puzzles(keywords: dict[str, Any], parcels: list[str], seconds: float) -> list[tuple[str, str]]:
    return worker(keywords).solve(parcels, seconds)
