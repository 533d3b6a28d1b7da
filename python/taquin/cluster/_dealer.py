"""Deals a batch out to the workers. Each puzzle is solved on one thread."""

from __future__ import annotations

import math
from functools import partial
from typing import Any

from .. import _native
from . import _tasks
from ._pool import ALL_PAUSED, Backlog, Pool
from ._run import KILLED, drive

PATIENCE_SECONDS = 10.0
"""How long past a puzzle's time limit every worker may be paused. Dask may free memory in that time."""


class Dealer:
    def __init__(self, puzzles: _native.Puzzles, keywords: dict[str, Any]) -> None:
        self._puzzles, self._keywords = puzzles, keywords
        known = puzzles.known()
        self._results = {index: result for index, result in enumerate(known) if result is not None}
        self._backlog = Backlog(index for index, result in enumerate(known) if result is None)
        # The puzzles of a task that killed its workers go alone, so that only the guilty one is given up.
        self._suspects: list[int] = []
        self._count = len(known)

    @property
    def is_done(self) -> bool:
        return len(self._results) == self._count

    def results(self) -> list[str]:
        return [self._results[index] for index in range(self._count)]

    def run(self, pool: Pool) -> None:
        drive(pool, partial(self._advance, pool), self._puzzles.save)

    def _advance(self, pool: Pool) -> bool:
        if pool.paused_seconds > self._keywords.get("time_limit", math.inf) + PATIENCE_SECONDS:
            for index in set(range(self._count)) - self._results.keys():
                self._results[index] = self._puzzles.given_up(index, ALL_PAUSED)
            return False
        while (self._suspects or self._backlog) and pool.has_room:
            is_suspect = bool(self._suspects)
            indices = [self._suspects.pop()] if is_suspect else self._backlog.take(pool)
            following = len(self._backlog) // pool.threads
            parcels = [self._puzzles.pack(index, following) for index in indices]
            work = partial(_tasks.puzzles, self._keywords, parcels, 2 * pool.task_seconds)
            pool.submit(work, partial(self._on_results, indices), partial(self._on_loss, indices, is_suspect))
        return not self.is_done

    def _on_results(self, indices: list[int], answers: list[tuple[str, str]], seconds: float) -> None:
        for index, (result, progress) in zip(indices, answers, strict=False):
            self._puzzles.keep(index, progress)
            self._results[index] = result
        self._backlog.measure(len(answers), seconds)
        self._backlog.put_back(indices[len(answers) :])

    def _on_loss(self, indices: list[int], was_suspect: bool) -> None:
        if was_suspect:
            self._results[indices[0]] = self._puzzles.given_up(indices[0], KILLED)
        else:
            self._suspects += indices
