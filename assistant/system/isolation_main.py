"""The child's side of `isolation.py`: answers calls until its standard input ends."""

from __future__ import annotations

import contextlib
import errno
import gc
import importlib
import math
import os
import pickle
import signal
import sys
import traceback
from typing import Any

from corpus.errors import GraphmedicError

OUT_OF_MEMORY = 3
SECONDS_TO_TIDY = 3
_DISK_FAULTS = (errno.ENOSPC, errno.EDQUOT, errno.EROFS, errno.EFBIG)
_PR_SET_PDEATHSIG = 1
# Imports and graphs make many objects and little garbage.
_OBJECTS_A_COLLECTION = 50_000


def serve(parent: int) -> None:
    # Native libraries print to standard output, so results leave by a private copy of it.
    calls, answers = os.fdopen(0, "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    _end_with(parent)
    gc.set_threshold(_OBJECTS_A_COLLECTION)
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    try:
        while calls.peek():
            function, seconds, megabytes, arguments = pickle.load(calls)
            _limit_memory(megabytes)
            _end_after(math.ceil(seconds) + 2 * SECONDS_TO_TIDY)
            pickle.dump(pickle.dumps(_outcome(function, arguments)), answers)
            answers.flush()
            _end_after(0)
            # Graphs are full of cycles, and keep their weights until they are collected.
            gc.collect()
            gc.freeze()  # What is left is imports, which the next collection need not walk.
    except MemoryError:
        os._exit(OUT_OF_MEMORY)
    except Exception:
        traceback.print_exc()
        os._exit(1)
    # Tearing down a large graph takes as long as building it.
    os._exit(0)


def _outcome(function: str, arguments: bytes) -> Any:
    module, _, name = function.partition(":")
    try:
        return getattr(importlib.import_module(module), name)(*pickle.loads(arguments))
    except GraphmedicError as error:
        return error
    except OSError as error:
        if error.errno not in _DISK_FAULTS:
            raise
        return error


def _end_with(parent: int) -> None:
    if sys.platform == "linux":
        import ctypes

        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, int(signal.SIGTERM))
        if os.getppid() != parent:
            os._exit(1)


def _end_after(seconds: int) -> None:
    """A parent that is killed takes its time limit with it. Signals reach native code too."""
    if sys.platform != "win32":
        signal.alarm(seconds)


def _limit_memory(megabytes: int) -> None:
    """The data limit, unlike the address-space one, does not count a mapped file."""
    with contextlib.suppress(ImportError, ValueError, OSError):
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        ceiling = resource.getrlimit(resource.RLIMIT_DATA)[1]
        resource.setrlimit(resource.RLIMIT_DATA, (megabytes << 20, ceiling))
