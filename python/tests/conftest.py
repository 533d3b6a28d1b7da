import json
import os
import signal
import subprocess
import sys

import pytest


@pytest.fixture(scope="session", autouse=True)
def _own_cache(tmp_path_factory):
    os.environ["TAQUIN_CACHE"] = str(tmp_path_factory.mktemp("cache"))


@pytest.fixture(scope="session", autouse=True)
def _ctrl_c_is_heard():
    """A shell starts a job in the background with SIGINT ignored, and endless work would then never end."""
    signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(scope="session")
def command_line():
    """Runs the program with --json, and returns its objects."""

    def run(*words):
        ended = subprocess.run(
            [sys.executable, "-m", "taquin", *words, "--json"], capture_output=True, text=True
        )
        return [json.loads(line) for line in ended.stdout.splitlines()]

    return run
