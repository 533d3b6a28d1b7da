"""Drives the proof of one board. All searching is done by tasks, so the driver needs no tables."""

from __future__ import annotations

import math
import time
from functools import partial
from typing import Any

from .. import _native
from .._errors import StoppedError
from . import _tasks
from ._pool import Backlog, Pool
from ._run import KILLED, LOG, drive

GRACE_SECONDS = 0.3
"""Tasks keep the time limit themselves. This is how long they have to hand in what they did."""
MOST_LOSSES = 3
"""The tasks in a row that Dask may give up on."""


class Prover:
    def __init__(self, proof: _native.Proof, pool: Pool, keywords: dict[str, Any], deadline: float) -> None:
        self._proof, self._pool, self._keywords, self._deadline = proof, pool, keywords, deadline
        self._backlog: Backlog[str] = Backlog()
        self._planned_bound: int | None = None
        self._is_planning = self._is_beaming = False
        self._beam_owed: int | None = None
        self._losses = 0
        self._cause: str | None = None

    def run(self) -> str:
        """The result's JSON."""
        try:
            drive(self._pool, self._advance, self._proof.save)
        except StoppedError as error:
            self._cause = str(error)
        return self._proof.result(self._cause)

    def _advance(self) -> bool:
        if self._proof.is_proved or self._cause:
            return False
        if (left := self._deadline - time.monotonic()) <= 0:
            return len(self._pool) > 0 and left > -GRACE_SECONDS
        keywords = self._keywords if math.isinf(left) else {**self._keywords, "time_limit": left}
        if self._planned_bound != self._proof.lower_bound:
            self._plan(keywords)
            return True
        # The beam goes first: it may find a solution that makes the whole iteration needless.
        if self._beam_owed and not self._is_beaming and self._pool.has_room:
            work = partial(_tasks.beam, keywords, self._proof.ledger(), self._beam_owed)
            self._is_beaming, self._beam_owed = True, None
            self._pool.submit(work, self.on_beam, self._on_beam_lost)
        while self._backlog and self._pool.has_room:
            units = self._backlog.take(self._pool)
            work_on_units = partial(_tasks.units, keywords, units, 2 * self._pool.task_seconds)
            self._pool.submit(work_on_units, partial(self.on_units, units), partial(self._on_loss, units))
        return True

    def _plan(self, keywords: dict[str, Any]) -> None:
        if not self._is_planning:
            self._is_planning = True
            work = partial(_tasks.plan, keywords, self._proof.begin_plan())
            self._pool.submit(work, self.on_plan, partial(self._on_loss, []))

    def on_plan(self, plan: tuple[str, int | None, str | None], seconds: float) -> None:
        ledger, expected, self._cause = plan
        self._proof.end_plan(ledger)
        self._is_planning, self._losses = False, 0
        self._beam_owed = expected or self._beam_owed
        if units := self._proof.units():
            self._backlog, self._planned_bound = Backlog(units), self._proof.lower_bound
            LOG.info("taquin: at least %d moves; %d units are open", self._planned_bound, len(units))

    def on_beam(self, beam: str, seconds: float) -> None:
        self._is_beaming = False
        self._proof.merge_beam(beam)

    def on_units(self, units: list[str], reports: list[str], seconds: float) -> None:
        self._losses = 0
        self._backlog.measure(len(reports), sum(map(self._proof.merge, reports)))
        self._backlog.put_back(units[len(reports) :])

    def _on_beam_lost(self) -> None:
        self._is_beaming = False

    def _on_loss(self, units: list[str]) -> None:
        self._is_planning = False
        self._backlog.put_back(units)
        self._losses += 1
        if self._losses > max(MOST_LOSSES, self._pool.threads):
            self._cause = KILLED
