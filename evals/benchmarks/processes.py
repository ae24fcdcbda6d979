"""The time and peak memory of a cold Python process."""

from __future__ import annotations

import os
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

import app

# A process inherits the peak memory of the one that starts it, so a small one stands between.
_STARTER = """
import resource, subprocess, sys, time
start = time.perf_counter()
subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL)
print(time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""


class Cost(NamedTuple):
    seconds: float
    megabytes: float
    """The peak resident memory of the process, or of its largest child."""


def python_cost(*arguments: str | Path) -> Cost:
    command = [sys.executable, "-c", _STARTER, sys.executable, *arguments]
    environment = os.environ | {"PYTHONDONTWRITEBYTECODE": ""}
    done = subprocess.run(command, env=environment, capture_output=True, check=True)
    seconds, kilobytes = map(float, done.stdout.split())
    return Cost(seconds, kilobytes / 1024)


def graphmedic_cost(*arguments: str | Path) -> Cost:
    return python_cost(app.__file__, *arguments)
