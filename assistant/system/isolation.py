"""Run functions on untrusted input in a child process, with limits on time and memory."""

from __future__ import annotations

import contextlib
import os
import pickle
import signal
import subprocess
import sys
import tempfile
import threading
from pathlib import Path
from typing import IO, Any, Self

from assistant.system.isolation_main import OUT_OF_MEMORY, SECONDS_TO_TIDY
from assistant.system.limits import ModelLimits
from corpus.errors import GraphmedicError
from corpus.telemetry import SILENCED

# Started with -P, so that a stray onnx.py in the user's folder is not imported.
_START = (
    "import sys; sys.path.insert(0, sys.argv[1]); "
    "from assistant.system.isolation_main import serve; serve(int(sys.argv[2]))"
)
_SECONDS_TO_ANSWER = 10


class IsolationError(GraphmedicError):
    """The child crashed, or passed a limit."""


class Child:
    """An interpreter that is kept between calls, since its imports cost more than most calls do.

    The limits hold for each call, and default to the settings `model_seconds` and
    `model_megabytes`. Messages start with `doing` ("Inspecting m.onnx").
    """

    def __init__(
        self, doing: str, seconds: float | None = None, megabytes: int | None = None
    ) -> None:
        if seconds is None or megabytes is None:
            limits = ModelLimits.load(model_seconds=seconds, model_megabytes=megabytes)
            seconds, megabytes = limits.model_seconds, limits.model_megabytes
        self.doing, self.seconds, self.megabytes = doing, seconds, megabytes
        self._running: tuple[subprocess.Popen[bytes], IO[bytes]] | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    def call(self, function: str, *arguments: Any, more_seconds: float = 0) -> Any:
        """Call `"package.module:function"`, which only the child imports.

        Arguments and the result are pickled. A `GraphmedicError` is raised again here; any other
        end raises `IsolationError`, and the next call gets a new child.
        """
        seconds = self.seconds + more_seconds
        job = function, seconds, self.megabytes, pickle.dumps(arguments)
        outcome = pickle.loads(self._answer(pickle.dumps(job), seconds))
        if isinstance(outcome, GraphmedicError):
            raise outcome
        if isinstance(outcome, OSError):
            raise IsolationError(
                f"{self.doing} could not write a file: {outcome.strerror}. "
                "Free some space beside the output and in the temporary folder (TMPDIR)."
            )
        return outcome

    def stop(self) -> None:
        if self._running:
            (process, errors), self._running = self._running, None
            with contextlib.suppress(OSError), errors, process:
                _end(process)

    def _answer(self, job: bytes, seconds: float) -> bytes:
        process, errors = self._running = self._running or self._started()
        assert process.stdin and process.stdout
        errors.seek(0)
        errors.truncate()
        expired = threading.Event()

        def expire() -> None:
            expired.set()
            _end(process)

        timer = threading.Timer(seconds, expire)
        timer.start()
        try:
            process.stdin.write(job)
            process.stdin.flush()
            return bytes(pickle.load(process.stdout))
        except (OSError, EOFError, pickle.UnpicklingError):
            status = process.wait()
        finally:
            timer.cancel()
        errors.seek(0)
        said = errors.read().decode(errors="replace").strip()
        self.stop()
        if expired.is_set():
            raise IsolationError(
                f"{self.doing} took more than {seconds:g} seconds and was stopped. "
                "Raise GRAPHMEDIC_MODEL_SECONDS to allow more."
            )
        raise IsolationError(f"{self.doing} {_how_it_ended(status, said, self.megabytes)}")

    def _started(self) -> tuple[subprocess.Popen[bytes], IO[bytes]]:
        root = str(Path(__file__).parents[2])
        try:
            errors = tempfile.TemporaryFile()  # noqa: SIM115  It lives as long as the process.
            process = subprocess.Popen(
                [sys.executable, "-P", "-c", _START, root, str(os.getpid())],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=errors,
                # OpenBLAS reserves memory for a thread on every core, which counts as data.
                env=os.environ | SILENCED | {"OPENBLAS_NUM_THREADS": "1"},
                # Ctrl-C reaches the parent alone, so a server that is stopped can finish its work.
                start_new_session=True,
            )
        except OSError as error:
            raise IsolationError(
                f"{self.doing} could not start: {error.strerror}. "
                "Free some memory, and some space in the temporary folder (TMPDIR)."
            ) from None
        return process, errors


def run_isolated(
    function: str,
    *arguments: Any,
    doing: str,
    seconds: float | None = None,
    megabytes: int | None = None,
) -> Any:
    """`Child.call`, for one call."""
    with Child(doing, seconds, megabytes) as child:
        return child.call(function, *arguments)


def _end(process: subprocess.Popen[bytes]) -> None:
    try:
        process.terminate()
        with contextlib.suppress(subprocess.TimeoutExpired):
            process.wait(SECONDS_TO_TIDY)
    finally:
        process.kill()


def _how_it_ended(status: int, said: str, megabytes: int) -> str:
    last_line = said.rpartition("\n")[2][:300]
    signs = ("bad_alloc", "MemoryError", "Memory allocation", "failed to map segment")
    if status == OUT_OF_MEMORY or any(sign in said[-2000:] for sign in signs):
        return (
            f"needed more than {megabytes} MB of memory and was stopped. "
            "Raise GRAPHMEDIC_MODEL_MEGABYTES to allow more."
        )
    if status == -getattr(signal, "SIGKILL", 9):
        return "was killed, most likely because the machine ran out of memory. Free some and retry."
    if status == -signal.SIGTERM:
        return "was stopped before it finished. Try again."
    reason = signal.strsignal(-status) if status < 0 else last_line
    return (
        f"crashed ({reason or f'exit status {status}'}). "
        "The file may be damaged: export or copy it again."
    )


def output_of(command: tuple[str, ...]) -> str:
    """What an installed program says of itself; empty where it is absent or hangs."""
    try:
        done = subprocess.run(
            command,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=_SECONDS_TO_ANSWER,
            check=False,
        )
    except (OSError, subprocess.TimeoutExpired):
        return ""
    return (done.stdout + done.stderr).decode(errors="replace")
