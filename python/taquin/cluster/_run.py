"""What the drivers of one board and of a batch have in common."""

from __future__ import annotations

import logging
import time
from collections.abc import Callable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ._pool import Pool

LOG = logging.getLogger("taquin")

SAVE_SECONDS = (0.1, 3.0)
"""The pause between saves is a quarter of the time so far, within these limits."""
PAUSE_A_SAVE = 10
"""It is also at least this many times as long as a save takes."""

KILLED = "every worker that took this work died: see the workers' logs, and their memory limit"


def drive(pool: Pool, advance: Callable[[], bool], save: Callable[[], None]) -> None:
    """Calls `advance`, which submits tasks, until it is false. However that ends, it cancels and saves."""
    started = time.monotonic()
    due, is_failing = started + SAVE_SECONDS[0], False
    try:
        while advance():
            pool.wait()
            if (now := time.monotonic()) < due:
                continue
            try:
                save()
                is_failing = False
            except OSError as error:
                if not is_failing:
                    LOG.warning("taquin: %s. The search goes on, and will try again", error)
                is_failing = True
            pause = min(max((now - started) / 4, SAVE_SECONDS[0]), SAVE_SECONDS[1])
            due = now + max(pause, PAUSE_A_SAVE * (time.monotonic() - now))
    finally:
        pool.cancel()
        save()
