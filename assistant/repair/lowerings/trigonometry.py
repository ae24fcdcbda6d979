"""Trigonometric and hyperbolic functions, and the error function, from plainer ones."""

from __future__ import annotations

import math
from collections.abc import Callable

import numpy as np

from assistant.repair.engine.builder import Builder
from assistant.repair.engine.terms import Call, Term, need
from assistant.repair.lowerings._series import fitted, polynomial
from corpus.language import Phrase

ORDER = 30
DESCRIPTION = Phrase(
    "Replaced {op} by an identity that is exact to float32 rounding.",
    "把 {op} 替换为精确到 float32 舍入误差的恒等式。",
)
Formula = Callable[[Builder, Term], Term]


def _atan(b: Builder, x: Term) -> Term:
    size = b.Abs(x)
    small = b.Min(size, 1) / b.Max(size, 1)
    ratio = fitted(lambda square: math.atan(square**0.5) / square**0.5, 1, 8)
    angle = small * polynomial(small * small, ratio)
    return b.Where(size > 1, math.pi / 2 - angle, angle) * b.Sign(x)


def _erf(b: Builder, x: Term) -> Term:
    """Past 4 it is 1 in float32. The polynomial's variable is scaled to keep float16 in range."""
    scaled = b.Clip(x, -4, 4) * 0.25
    grid = np.linspace(1e-3, 1, 400)
    values = np.array([math.erf(4 * point) for point in grid])
    wanted, slopes = np.arctanh(values), np.maximum(1 - values**2, 1e-6)
    powers = grid[:, None] ** np.arange(1, 15, 2)
    fit = np.linalg.lstsq(powers * slopes[:, None], wanted * slopes, rcond=None)[0]
    return b.Tanh(scaled * polynomial(scaled * scaled, fit.tolist()))


def _cathetus(b: Builder, x: Term) -> Term:
    return b.Sqrt((1 - x) * (1 + x))


def _sinh(b: Builder, x: Term) -> Term:
    # The difference of two exponentials would lose small values.
    return b.Tanh(x) * _cosh(b, x)


def _cosh(b: Builder, x: Term) -> Term:
    return (b.Exp(x) + b.Exp(-x)) * 0.5


def _log1p(b: Builder, x: Term) -> Term:
    series = x * polynomial(x, [1, -1 / 2, 1 / 3, -1 / 4, 1 / 5])
    return b.Where(b.Abs(x) < 0.05, series, b.Log(x + 1))


def _asinh(b: Builder, x: Term) -> Term:
    size = b.Abs(x)
    return _log1p(b, size + size * (size / (1 + b.Sqrt(size * size + 1)))) * b.Sign(x)


OPERATORS: dict[str, Formula] = {
    "Sin": lambda b, x: b.Cos(x - math.pi / 2),
    "Cos": lambda b, x: b.Sin(x + math.pi / 2),
    "Tan": lambda b, x: b.Sin(x) / b.Cos(x),
    "Atan": _atan,
    "Asin": lambda b, x: b.Atan(x / (1 + _cathetus(b, x))) * 2,
    "Acos": lambda b, x: b.Atan(b.Sqrt(1 - x) / b.Sqrt(1 + x)) * 2,
    "Sinh": _sinh,
    "Cosh": _cosh,
    "Tanh": lambda b, x: b.Sigmoid(x * 2) * 2 - 1,
    "Asinh": _asinh,
    "Acosh": lambda b, x: b.Log(x + b.Sqrt(x - 1) * b.Sqrt(x + 1)),
    "Atanh": lambda b, x: (_log1p(b, x) - _log1p(b, -x)) * 0.5,
    "Erf": _erf,
    "Log1p": _log1p,
    "Expm1": lambda b, x: b.Tanh(x * 0.5) * (b.Exp(x) + 1),
}


def lower(b: Builder, call: Call) -> Term:
    need(call.x.dtype in (np.float32, np.float16), "the formula is not exact to float64")
    return OPERATORS[call.op](b, call.x)
