"""What came of handing one model to a real converter, whose own word is not believed."""

from __future__ import annotations

import math
import re
import signal
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

import numpy as np

from assistant.numerics.comparison import difference, limit
from assistant.system.worker import Outcome
from assistant.toolchains import vendor_modules
from assistant.toolchains.installations import Installation
from assistant.toolchains.layers import Layer

Verdict = Literal["converted", "refused", "crashed", "wrong numbers"]


@dataclass(frozen=True)
class Trial:
    verdict: Verdict
    converter: str
    version: str
    reason: str = ""
    """The decisive line of a failure, or why the numbers were not compared."""
    log: str = ""
    error: float | None = None
    """As `numerics.comparison.difference` gives it. None: nothing was compared."""
    timed_out: bool = False
    """The verdict is then `crashed`, and says little about the model."""
    caveats: tuple[str, ...] = ()
    """Lines of the log that foretell trouble on the device although the host run passed."""
    layers: tuple[Layer, ...] = ()
    """Where each layer runs, if the converter says."""
    built: bool = False
    """Set with the verdict `crashed` where the conversion went well, and the simulator failed."""
    near_miss: bool = False
    """The numbers are wrong, but within twice the limit."""

    @property
    def ok(self) -> bool:
        return self.verdict == "converted"

    @property
    def is_complete(self) -> bool:
        """It got to the end, so its time is that of a whole build. An early crash's is not."""
        return self.verdict in ("converted", "wrong numbers")

    @property
    def has_a_message(self) -> bool:
        return self.verdict == "refused" or self.built

    @property
    def cpu_layers(self) -> tuple[Layer, ...]:
        return tuple(layer for layer in self.layers if layer.on_cpu)


_SHARED_WORDS = 0.8


def same_failure(
    whole: Trial, part: Trial, names: Collection[str], operators: Collection[str]
) -> bool:
    """Messages may differ in the model's `names` and in numbers, and may list fewer operators."""
    if whole.verdict != part.verdict or whole.timed_out != part.timed_out:
        return False
    if not whole.has_a_message:
        return whole.verdict == "wrong numbers" or whole.reason == part.reason
    ignored = {word for name in names for word in _words(name)} | {*operators, "token"}
    before, after = _words(whole.reason), _words(part.reason)
    blamed, now_blamed = before.intersection(operators), after.intersection(operators)
    if not now_blamed <= blamed or (blamed and not now_blamed):
        return False
    before, after = before - ignored, after - ignored
    return len(before & after) >= _SHARED_WORDS * len(before | after)


def _words(text: str) -> set[str]:
    return set(re.findall(r"[A-Za-z]{2,}", re.sub(r"(?<!\S)\S*graphmedic-\S*", "", text)))


_REASON_CHARACTERS = 400
_NEAR = 2


def judge(
    installation: Installation,
    outcome: Outcome,
    folder: Path,
    note: str,
    run_rounded: Callable[[], object],
) -> Trial:
    """`note` says why `folder` holds no expected outputs, if it holds none.

    `run_rounded` adds the outputs from which the model's own noise is read.
    """
    adapter, log = installation.adapter, outcome.log
    caveats = (found[0] for pattern in adapter.caveats for found in re.finditer(pattern, log))
    reader = vendor_modules("layers").get(f"{adapter.toolchain}.layers")
    trial = Trial(
        "converted",
        adapter.label,
        installation.version,
        log=log,
        caveats=(*dict.fromkeys(caveats),),
        layers=tuple(reader.read(log)) if reader else (),
    )
    if outcome.timed_out:
        return replace(trial, verdict="crashed", reason="no result in time", timed_out=True)
    if outcome.result is None:
        return replace(trial, verdict="crashed", reason=_death(outcome.status))
    if "failure" in outcome.result:
        raised = f"{outcome.result['kind']}: {outcome.result['failure']}".removesuffix(": ")
        reason = _decisive_line(adapter.reasons, log) or raised
        if outcome.result["stage"] == "run":
            reason = f"the result does not run: {_shorten(reason)}"
            verdict: Verdict = "crashed" if adapter.simulates else "refused"
            return replace(trial, verdict=verdict, reason=reason, built=adapter.simulates)
        return replace(trial, verdict="refused", reason=_shorten(reason))
    if not (folder / "expected.npz").exists():
        return replace(trial, reason=f"not compared: {note}")
    if not (folder / "actual.npz").exists():
        said = folder / "not_run.txt"
        why = said.read_text("utf-8") if said.exists() else "the result runs only on the device"
        return replace(trial, reason=f"not compared: {why}")
    expected = _arrays(folder / "expected.npz")
    errors = _differences(expected, _arrays(folder / "actual.npz"))
    if math.inf in errors:
        reason = "the outputs differ in size or are not finite"
        return replace(trial, verdict="wrong numbers", reason=reason, error=math.inf)
    noises = [0.0] * len(errors)
    if max(errors, default=0) > adapter.tolerance:
        run_rounded()
        noises = _differences(expected, _arrays(folder / "rounded.npz"))
    limits = (limit(adapter.tolerance, noise, adapter.precision) for noise in noises)
    if missed := [(e / most, e, most) for e, most in zip(errors, limits, strict=True) if e > most]:
        times, error, most = max(missed)
        reason = f"the outputs differ: relative error {error:.2g}, limit {most:.2g}"
        trial = replace(trial, reason=reason, error=error, near_miss=times <= _NEAR)
        return replace(trial, verdict="wrong numbers")
    return replace(trial, error=max(errors, default=0.0))


def _differences(expected: list[np.ndarray], actual: list[np.ndarray]) -> list[float]:
    if len(expected) != len(actual):
        return [math.inf] * len(expected)
    return [difference(*pair, converted=True) for pair in zip(expected, actual, strict=True)]


def _arrays(path: Path) -> list[np.ndarray]:
    try:
        with np.load(path) as saved:
            return [saved[name] for name in saved.files]
    except (FileNotFoundError, ValueError):  # Arrays of objects are pickles, which are never read.
        return []


def _death(status: int) -> str:
    number = -status if status < 0 else status - 128
    if number in signal.valid_signals():
        return f"killed by {signal.Signals(number).name}"
    return f"ended with status {status} and no result"


def _decisive_line(patterns: Sequence[str], log: str) -> str:
    found = next(filter(None, (re.search(pattern, log, re.M) for pattern in patterns)), None)
    return found[found.lastindex or 0] if found else ""


def _shorten(text: str) -> str:
    text, half = " ".join(text.split()), _REASON_CHARACTERS // 2
    return text if len(text) <= _REASON_CHARACTERS else f"{text[:half]} ... {text[-half:]}"
