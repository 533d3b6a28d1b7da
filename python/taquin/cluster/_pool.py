"""The tasks in flight, and the queue that they are cut from."""

from __future__ import annotations

import asyncio
import time
import uuid
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from queue import Empty, SimpleQueue
from typing import Any, Generic, TypeVar

from distributed import Client, Future, KilledWorker, Scheduler

from ._run import LOG

T = TypeVar("T")

POLL_SECONDS = 0.1
CENSUS_SECONDS = 1.0
FETCH_SECONDS = 3.0
TASK_SECONDS = 3.0
"""Long enough that Dask's overhead hardly counts, and short enough that losing a task does not."""
TAIL_SECONDS = 0.3
"""Dask spends about a tenth of this on each task, so shorter ones lose more than they even out."""
TASKS_A_SECOND = 50
"""Tasks grow longer on a cluster that would finish more, so that the driver keeps up."""

NO_WORKERS = "the cluster has no workers"
ALL_PAUSED = "every worker is paused, as Dask does with one that is short of memory"


@dataclass
class _Task:
    work: partial[Any]
    future: Future[Any]
    on_result: Callable[[Any, float], None]
    on_loss: Callable[[], None]
    submitted: float


class Pool:
    """Keeps at most one task for each of the cluster's threads. So none waits behind a long one."""

    def __init__(self, client: Client) -> None:
        self._client = client
        self._tasks: dict[str, _Task] = {}
        self._ended: SimpleQueue[str] = SimpleQueue()
        self._counted = -CENSUS_SECONDS
        self._lack: str | None = None
        # When a task last ended, or the lack of workers began or ended.
        self._changed = time.monotonic()
        self.threads = 1
        self._count_threads()

    def __len__(self) -> int:
        return len(self._tasks)

    @property
    def has_room(self) -> bool:
        return len(self._tasks) < self.threads

    @property
    def task_seconds(self) -> float:
        return max(TASK_SECONDS, self.threads / TASKS_A_SECOND)

    @property
    def paused_seconds(self) -> float:
        """For how long every worker has been paused, and none has handed anything in."""
        return time.monotonic() - self._changed if self._lack == ALL_PAUSED else 0.0

    def submit(
        self, work: partial[T], on_result: Callable[[T, float], None], on_loss: Callable[[], None]
    ) -> None:
        """`on_result` also gets the task's seconds. `on_loss` hears that Dask has given up on it.

        Dask itself sends a lost worker's tasks to others, until `allowed-failures` is exceeded.
        """
        key, submitted = f"taquin-{work.func.__name__}-{uuid.uuid4().hex}", time.monotonic()
        with self._connection():
            future = self._client.submit(work, key=key, pure=False)
        self._tasks[key] = _Task(work, future, on_result, on_loss, submitted)
        future.add_done_callback(lambda _: self._ended.put(key))

    def wait(self) -> None:
        """Waits a moment for a task to end, and calls its handler. What a task raised is raised here."""
        self._count_threads()
        try:
            key = self._ended.get(timeout=POLL_SECONDS)
        except Empty:
            return
        if (task := self._tasks.get(key)) is None:
            return  # It was taken back from a paused worker.
        # A task may raise the very errors that Dask uses for troubles of its own.
        has_raised = task.future.status == "error"
        try:
            with self._connection():
                result = task.future.result(timeout=FETCH_SECONDS)
        except asyncio.TimeoutError:
            if has_raised:
                raise
            # Its worker died with the result, so it is being run again.
            self._ended.put(key)
        except KilledWorker:
            self._tasks.pop(key).future.release()
            task.on_loss()
        except CancelledError as error:
            if has_raised:
                raise
            raise ConnectionError(f"the scheduler is gone, or cancelled the work: {error}") from error
        else:
            self._tasks.pop(key).future.release()
            self._changed = time.monotonic()
            task.on_result(result, self._changed - task.submitted)

    def cancel(self) -> None:
        """Gives up every task. Those that are running notice, and stop."""
        while self._tasks:
            with suppress(RuntimeError):  # The client's loop may be closed.
                self._tasks.popitem()[1].future.release()

    @contextmanager
    def _connection(self) -> Iterator[None]:
        """Dask has no one error for a client that is closed."""
        try:
            yield
        except Exception as error:
            if self._client.status == "running":
                raise
            raise ConnectionError("the client is closed, or has lost its scheduler") from error

    def _count_threads(self) -> None:
        if time.monotonic() - self._counted < CENSUS_SECONDS:
            return
        with self._connection():
            threads, workers, held_up = self._client.run_on_scheduler(_census)
        self._counted = time.monotonic()
        lack = None if threads else ALL_PAUSED if workers else NO_WORKERS
        if lack != self._lack:
            self._lack, self._changed = lack, self._counted
            if lack:
                LOG.warning("taquin: %s. Waiting for one to %s", lack, "resume" if workers else "join")
        # One task waits at the scheduler even so, which makes an adaptive cluster start a worker.
        self.threads = max(threads, 1)
        for key in self._tasks.keys() & held_up if threads else ():
            task = self._tasks.pop(key)
            task.future.release()
            self.submit(task.work, task.on_result, task.on_loss)


def _census(dask_scheduler: Scheduler) -> tuple[int, int, list[Any]]:
    """The threads that take work, the number of workers, and the tasks that a paused one has not begun."""
    workers, running = dask_scheduler.workers.values(), dask_scheduler.running
    paused = [worker for worker in workers if worker not in running]
    held_up = [task.key for worker in paused for task in worker.processing if task not in worker.executing]
    return sum(worker.nthreads for worker in running), len(workers), held_up


class Backlog(Generic[T]):
    """Items in their turn. It cuts them into tasks of about the right time, going by the last task."""

    def __init__(self, items: Iterable[T] = ()) -> None:
        self._items = deque(items)
        self._most = 1
        self._item_seconds = TASK_SECONDS

    def __len__(self) -> int:
        return len(self._items)

    def take(self, pool: Pool) -> list[T]:
        fitting = int(pool.task_seconds / self._item_seconds)
        # Tasks shrink towards the end, so that the threads finish together.
        share = max(len(self._items) // (2 * pool.threads), int(TAIL_SECONDS / self._item_seconds))
        count = max(1, min(fitting, share, self._most, len(self._items)))
        return [self._items.popleft() for _ in range(count)]

    def put_back(self, items: list[T]) -> None:
        self._items.extendleft(reversed(items))

    def measure(self, items: int, seconds: float) -> None:
        if items:
            self._item_seconds = max(seconds / items, 1e-6)
            self._most = max(self._most, 8 * items)
