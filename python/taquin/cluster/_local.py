from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

import dask.config
from dask.system import CPU_COUNT
from distributed import Client, LocalCluster

LOOPBACK = "127.0.0.1"
UNPROFILED = {"distributed.worker.profile.enabled": False}
"""Dask's profiler cannot see into native code, and takes time from it."""


@contextmanager
def local_client(*, threads: int | None = None) -> Iterator[Client]:
    """A client of a new cluster that listens only on loopback, and is closed afterwards.

    Its one worker has `threads` threads, or one for each core. It runs in this process, so that it shares
    the tables, and a script needs no `if __name__ == "__main__"`.
    """
    # Each node has an HTTP server even without a dashboard. By default it may be on every interface.
    any_port = f"{LOOPBACK}:0"
    with dask.config.set(UNPROFILED):
        cluster = LocalCluster(
            n_workers=1,
            threads_per_worker=threads or CPU_COUNT,
            processes=False,
            protocol="tcp://",
            host=LOOPBACK,
            dashboard_address=None,
            worker_dashboard_address=any_port,
            scheduler_kwargs={"dashboard": False, "dashboard_address": any_port},
            # Dask would count this process's other data as the worker's, and pause it for good.
            memory_limit=None,
        )
    with cluster, Client(cluster, set_as_default=False) as client:
        yield client
