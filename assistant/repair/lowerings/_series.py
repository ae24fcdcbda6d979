"""Polynomials that stand for a function."""

from __future__ import annotations

from collections.abc import Callable, Sequence

import numpy as np

from assistant.repair.engine.terms import Term


def polynomial(x: Term, coefficients: Sequence[float]) -> Term:
    result = x * coefficients[-1]
    for coefficient in coefficients[-2:0:-1]:
        result = (result + coefficient) * x
    return result + coefficients[0]


def fitted(function: Callable[[float], float], end: float, degree: int) -> list[float]:
    """Coefficients of the Chebyshev interpolant on [0, end]."""
    series = np.polynomial.Chebyshev.interpolate(np.vectorize(function), degree, (0, end))
    return list(map(float, series.convert(kind=np.polynomial.Polynomial).coef))
